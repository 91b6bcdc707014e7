import type { Tool } from "@capture-schemas/schema-core";
import { aliasesOf, isDeprecated, isNamelessBuiltIn } from "@capture-schemas/schema-core/internal";
import { aliasesPath, claimedOnce } from "../aliases/published.ts";
import type { Finding, ToolFinding } from "../change.ts";
import { saidOfWhole } from "../clause.ts";
import type { Matching } from "../match-tools.ts";
import { toolRenames } from "../renames/traits.ts";
import { quoted } from "../wording.ts";

/** Which tools came and went, and which of those that went live on under another name. */
export function membership({ pairs, removed, added }: Matching): {
  findings: ToolFinding[];
  renames: Map<Tool, Tool>;
} {
  const kept = new Set(pairs.flatMap(([old, next]) => [old.name, next.name]));
  const isUnique = ({ name }: Tool): boolean => !kept.has(name);
  const answering = toolsByAnyName([...pairs.map(([, next]) => next), ...added]);
  const aliased = new Map(
    removed.filter(isUnique).flatMap((old) => {
      const heir = answering.get(old.name);
      return heir ? [[old, heir] as const] : [];
    }),
  );
  const heirs = new Set(aliased.values());
  // A tool that was deprecated is retired on purpose, whatever comes in its place.
  const guessed = toolRenames(
    removed.filter((old) => isUnique(old) && !aliased.has(old) && !isDeprecated(old)),
    added.filter((next) => isUnique(next) && !heirs.has(next)),
    [...pairs.flat(), ...removed, ...added],
  );
  const renames = new Map([...aliased, ...guessed]);
  const successors = new Set(renames.values());

  const fateOf = (old: Tool): Omit<Finding, "path"> => {
    const renamedTo = renames.get(old)?.name;
    if (renamedTo === undefined) {
      if (!isUnique(old)) return { rule: "tool-removed", message: "one of the tools of this name is gone" };
      return isDeprecated(old)
        ? {
            rule: "deprecated-tool-removed",
            plainRule: "tool-removed",
            ...saidOfWhole("deprecated tool", "is gone"),
          }
        : { rule: "tool-removed", ...saidOfWhole("tool", "is gone") };
    }
    const name = quoted(renamedTo);
    return aliased.has(old)
      ? {
          rule: "tool-aliased",
          message: `the tool is now called ${name}, with an alias for the old name`,
          renamedTo,
        }
      : { rule: "tool-renamed", message: `the tool is gone, probably renamed to ${name}`, renamedTo };
  };
  const went = removed.map((old) => ({ tool: old.name, path: "", ...fateOf(old) }));
  const came = added.flatMap((tool) => {
    const about = { tool: tool.name, path: "" };
    const finding: ToolFinding =
      isUnique(tool) || isNamelessBuiltIn(tool)
        ? { ...about, rule: "tool-added", ...saidOfWhole("tool", "is new") }
        : { ...about, rule: "tool-duplicated", message: "another tool now has this name too" };
    kept.add(tool.name);
    return successors.has(tool) ? [] : finding;
  });
  const answered = toolsByAnyName([...pairs.map(([old]) => old), ...removed]);
  return {
    findings: [...went, ...came, ...aliasFindings([...pairs, ...renames], answered, answering)],
    renames,
  };
}

/** The tool that a call of each name reaches. A listed name comes before an alias. */
function toolsByAnyName(tools: readonly Tool[]): Map<string, Tool> {
  const byAlias = claimedOnce(tools.map((tool) => [tool, aliasesOf(tool).formerly] as const));
  return new Map([...byAlias, ...tools.map((tool) => [tool.name, tool] as const)]);
}

/** The aliases of tools that came or went, other than those of a rename. */
function aliasFindings(
  pairs: readonly (readonly [Tool, Tool])[],
  before: ReadonlyMap<string, Tool>,
  after: ReadonlyMap<string, Tool>,
): ToolFinding[] {
  return pairs.flatMap(([old, next]) => {
    const lost = aliasesOf(old).formerly.filter(
      (name) => name !== old.name && before.get(name) === old && after.get(name) !== next,
    );
    const gained = aliasesOf(next).formerly.filter(
      (name) => !before.has(name) && name !== next.name && after.get(name) === next,
    );
    return [
      // An alias cannot mend the loss of a name that now leads elsewhere.
      ...lost.map((name) => ({
        ...lostAlias(name),
        tool: next.name,
        ...(after.has(name) && { alias: undefined }),
      })),
      ...gained.map((name): ToolFinding => ({
        tool: next.name,
        path: aliasesPath,
        values: [name],
        rule: "alias-added",
        message: `the tool now also answers to ${quoted(name)}`,
      })),
    ];
  });
}

export function lostAlias(name: string): Finding {
  const message = `the tool no longer answers to its old name ${quoted(name)}`;
  return { rule: "alias-removed", path: aliasesPath, values: [name], message, alias: { formerly: [name] } };
}
