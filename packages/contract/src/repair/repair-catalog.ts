import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { assertCatalog, checkOptions, groupsByKey } from "@capture-schemas/schema-core/internal";
import { cached } from "../schema/sequences.ts";
import { lintCatalog, type LintFinding } from "../lint/lint-catalog.ts";
import { isMended, subjectOfRule } from "../lint/rules.ts";
import type { TargetName } from "../lint/target.ts";
import { mendTool } from "./mend-tool.ts";
import { fitName } from "./names.ts";
import { type Objection, passes, thingsToMend } from "./probe.ts";
import { type Profile, profileOf } from "./profile.ts";
import type { RepairOptions, RepairStep, ToolRepair } from "./tool-repair.ts";

/** What a catalog is repaired for. */
export type CatalogRepairOptions<Name extends string = TargetName> = RepairOptions<Name> & {
  /** The catalog is one page of several. Every new name then ends in a hash, so that it is on no other page. */
  readonly partial?: boolean | undefined;
  /** With false, every tool keeps its name, for a client that maps names itself. */
  readonly rename?: boolean | undefined;
  /** The revision of MCP that the client speaks. What only older clients refuse is then left as it is. */
  readonly revision?: string | undefined;
};

/** A repaired catalog. */
export type CatalogRepair = {
  /** In the order of the originals. */
  readonly tools: readonly Tool[];
  readonly steps: readonly RepairStep[];
  /** What lint still finds, under the tools' new names. */
  readonly findings: readonly LintFinding[];
  /** Each tool's repair, by the name that a model calls. */
  readonly repairs: ReadonlyMap<string, ToolRepair>;
};

/** Rewrites a tool so that the targets take it, and gives the mappings between its arguments and the original's. */
export function repairTool<Name extends string>(tool: Tool, options: RepairOptions<Name> = {}): ToolRepair {
  checkOptions("repairTool", options, { targets: "list" });
  const [repair] = repairCatalog({ tools: [tool] }, options).repairs.values();
  if (!repair) throw new Error("A catalog of one tool has one repair.");
  return repair;
}

/** Repairs tools that are sent together. A name that passes is never changed, and no new name is another tool's. */
export function repairCatalog<Name extends string>(
  catalog: Catalog,
  options: CatalogRepairOptions<Name> = {},
): CatalogRepair {
  checkOptions("repairCatalog", options, {
    targets: "list",
    partial: "flag",
    rename: "flag",
    revision: "text",
  });
  const profile = profileOf(options);
  assertCatalog(catalog);
  const { partial, rename = true, revision = "" } = options;
  const requirements = profile.requirements.filter(({ liftedIn }) => !liftedIn || revision < liftedIn);
  const found = objectionsIn(catalog, requirements);
  const names = rename ? newNames(catalog, found, profile, partial) : new Map<string, string>();
  const mended = catalog.tools.map((tool) =>
    mendTool(tool, names.get(tool.name) ?? tool.name, found.get(tool) ?? [], profile),
  );

  const tools = mended.map(({ tool }) => tool);
  // The findings are made on demand, since linting again takes as long as repairing.
  let findings: readonly LintFinding[] | undefined;
  let findingsByTool: ReadonlyMap<string, readonly LintFinding[]> | undefined;
  const remaining = (): readonly LintFinding[] =>
    (findings ??= lintCatalog({ ...catalog, tools, passes: [] }, { targets: options.targets }).findings);
  const repairs = new Map<string, ToolRepair>();
  for (const repair of mended) {
    cached(repairs, repair.tool.name, () => ({
      ...repair,
      get findings() {
        return (findingsByTool ??= groupsByKey(remaining(), ({ tool }) => tool)).get(repair.tool.name) ?? [];
      },
    }));
  }
  return {
    tools,
    steps: mended.flatMap(({ steps }) => steps),
    get findings() {
      return remaining();
    },
    repairs,
  };
}

function objectionsIn(catalog: Catalog, requirements: Profile["requirements"]): Map<Tool, Objection[]> {
  const found = new Map(catalog.tools.map((tool) => [tool, thingsToMend(requirements, tool, catalog)]));
  for (const { check, severity } of requirements) {
    if (!("inRequest" in check) || !isMended({ rule: check.rule, severity })) continue;
    for (const { tool, path, message } of check.inRequest(catalog.tools, catalog))
      found.get(tool)?.push({ rule: check.rule, path, message });
  }
  return found;
}

function newNames(
  catalog: Catalog,
  found: ReadonlyMap<Tool, readonly Objection[]>,
  { requirements }: Profile,
  isPartial = false,
): Map<string, string> {
  const isAboutName = (rule: string): boolean => subjectOfRule(rule) === "name";
  const naming = requirements.filter(({ check }) => isAboutName(check.rule));
  const fits = (name: string): boolean => passes(naming, { name }, catalog);
  const refused = new Set(
    catalog.tools
      .filter((tool) => found.get(tool)?.some(({ rule }) => isAboutName(rule)))
      .map(({ name }) => name),
  );
  const taken = new Set(catalog.tools.map(({ name }) => name));
  const rules = { passes: fits, isTaken: (name: string) => taken.has(name), noun: "tool" };

  // If two tools would get the same name, both get a hash, so that the names do not depend on the list's order.
  const rivals = groupsByKey(refused, (name) => fitName(name, rules, isPartial));
  const names = new Map<string, string>();
  for (const [wanted, group] of rivals) {
    for (const original of group) {
      const name = group.length === 1 && !taken.has(wanted) ? wanted : fitName(original, rules, true);
      if (!fits(name)) continue;
      taken.add(name);
      names.set(original, name);
    }
  }
  return names;
}
