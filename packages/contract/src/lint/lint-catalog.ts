import type { Catalog, Finding, Tool } from "@capture-schemas/schema-core";
import {
  applyIgnore,
  assertCatalog,
  assertIgnore,
  checkOptions,
  compareText,
  entryText,
  findingId,
  isJsonObject,
  type Path,
  toPointer,
  valueAt,
} from "@capture-schemas/schema-core/internal";
import type { Problem } from "./check.ts";
import { type ChosenRequirement, chosenRequirements, type LintOptions, lintRules } from "./options.ts";
import { comparePaths, schemaNodes } from "./schema/nodes.ts";
import type { TargetName } from "./target.ts";

/** Something in a tool that one target refuses (an error), or changes or may refuse (a warning). */
export type LintFinding = Finding & {
  readonly tool: string;
  readonly target: TargetName;
  readonly severity: "error" | "warning";
  /** What to change. */
  readonly remedy: string;
  /** The address of the evidence for the rule. */
  readonly source: string;
  /** The first pass that has the fault, where it lies in a pass's own definition or set of tools. */
  readonly pass?: string;
};

/** The findings, by tool name and then by path. */
export type LintResult = {
  readonly findings: readonly LintFinding[];
  /** Those that an entry of `ignore` covers. */
  readonly ignored: readonly LintFinding[];
};

type Found = { tool: Tool; problem: Problem; requirement: ChosenRequirement; pass: string | undefined };

/** Finds what providers and clients will refuse in a catalog's tools, and says how to fix it. */
export function lintCatalog<Name extends string>(
  catalog: Catalog,
  options: LintOptions<Name> = {},
): LintResult {
  checkOptions("lintCatalog", options, { targets: "any", ignore: "any" });
  const requirements = chosenRequirements(options.targets);
  assertIgnore(options.ignore ?? [], "lint", lintRules);
  assertCatalog(catalog);
  const found = [...inTools(catalog, requirements), ...inRequests(catalog, requirements)].sort(
    (a, b) => compareText(a.tool.name, b.tool.name) || comparePaths(a.problem.path, b.problem.path),
  );
  const stored = new Set(options.ignore?.map(entryText));
  const findings = found.map((each) => toFinding(each, idOf(each, catalog, stored)));
  const { kept, ignored } = applyIgnore(withoutRepeats(findings), options.ignore);
  return { findings: kept, ignored };
}

/** The findings that fail a build. A warning never does. */
export function failingFindings(findings: readonly LintFinding[]): LintFinding[] {
  return findings.filter(({ severity }) => severity === "error");
}

function* inTools(catalog: Catalog, requirements: readonly ChosenRequirement[]): Generator<Found> {
  for (const { name: pass, variants } of [
    { name: undefined, variants: catalog.tools },
    ...(catalog.passes ?? []),
  ]) {
    for (const tool of variants) {
      const input = schemaNodes(tool.inputSchema, "inputSchema");
      const output = schemaNodes(tool.outputSchema, "outputSchema");
      const subject = { tool, catalog, input, output };
      for (const requirement of requirements) {
        if (!("inTool" in requirement.check)) continue;
        for (const problem of requirement.check.inTool(subject)) yield { tool, problem, requirement, pass };
      }
    }
  }
}

function* inRequests(catalog: Catalog, requirements: readonly ChosenRequirement[]): Generator<Found> {
  for (const { pass, tools } of requestsOf(catalog)) {
    for (const requirement of requirements) {
      if (!("inRequest" in requirement.check)) continue;
      for (const problem of requirement.check.inRequest(tools, catalog)) {
        yield { tool: problem.tool, problem, requirement, pass };
      }
    }
  }
}

/** The sets of tools that are sent together. Tools of different passes never meet in a request. */
function requestsOf(catalog: Catalog): { pass?: string; tools: readonly Tool[] }[] {
  // A limit is reported on the same tool in whichever order a source lists them.
  const tools = catalog.tools.toSorted((a, b) => compareText(a.name, b.name));
  const { passes = [] } = catalog;
  if (passes.length < 2) return [{ tools }];
  return passes.map((pass) => {
    const offered = new Set(pass.tools);
    const variants = new Map(pass.variants.map((tool) => [tool.name, tool]));
    return {
      pass: pass.name,
      tools: tools.filter(({ name }) => offered.has(name)).map((tool) => variants.get(tool.name) ?? tool),
    };
  });
}

/** A config may have stored an id that was made with the amount or the index in it. The finding then keeps that id. */
function idOf({ tool, problem, requirement, pass }: Found, { passes }: Catalog, stored: Set<string>): string {
  const { check, target } = requirement;
  const { path, values = plainValueAt(tool, problem), amount, isUnordered } = problem;
  const idAt = (place: Path, facts: readonly unknown[]): string =>
    findingId(check.rule, target, tool.name, toPointer(place), facts);
  const exact = idAt(path, amount === undefined ? values : [...values, amount]);
  if (stored.has(exact) || (amount === undefined && !isUnordered)) return exact;
  if ("inTool" in check) return idAt(isUnordered ? path.slice(0, -1) : path, values);
  // Which tool goes past a request's limit changes with the other tools.
  return findingId(check.rule, target, values, pass === passes?.[0]?.name ? null : (pass ?? null));
}

function toFinding({ tool, problem, requirement, pass }: Found, id: string): LintFinding {
  return {
    id,
    tool: tool.name,
    target: requirement.target,
    severity: requirement.severity,
    rule: requirement.check.rule,
    path: toPointer(problem.path),
    message: problem.message,
    remedy: problem.remedy,
    source: requirement.evidence.url,
    ...(pass !== undefined && { pass }),
  };
}

/** Schemas are left out of an id, so that rewording a description inside one does not change it. */
function plainValueAt(tool: Tool, { path }: Problem): unknown[] {
  return [valueAt(tool, path) ?? null].flat().filter((value) => !isJsonObject(value));
}

/** Drops the findings that a pass's own definition of a tool shares with the first definition. */
function withoutRepeats(findings: readonly LintFinding[]): LintFinding[] {
  let current: string | undefined;
  const seen = new Set<string>();
  return findings.filter(({ id, tool, message }) => {
    if (tool !== current) seen.clear();
    current = tool;
    const key = `${id} ${message}`;
    return !seen.has(key) && seen.add(key);
  });
}
