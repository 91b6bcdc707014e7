import { lintCatalog } from "@capture-schemas/contract";
import { type FoldedChange, sentRules } from "@capture-schemas/contract/internal";
import { repairCatalog } from "@capture-schemas/contract/repair";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { agentTargets } from "./experiment.ts";
import type { ToolPreview } from "./preview.ts";

/** Gives a function that adds to a tool's changes what lint and repair know of them. */
export function remedyFinder(
  served: Catalog,
): (changes: readonly FoldedChange[], tool: Tool) => ToolPreview["changes"] {
  let repaired: Set<string> | undefined;
  const isRepaired = (tool: string, path: string): boolean => {
    repaired ??= new Set(
      repairCatalog(served, { targets: agentTargets }).steps.map((step) => `${step.tool} ${step.path}`),
    );
    return repaired.has(`${tool} ${path}`);
  };
  return (changes, tool) => {
    const rules = changes.map(({ rule }) => sentRules[rule].foreseenBy);
    const warnings = rules.some(Boolean)
      ? lintCatalog({ ...served, tools: [tool] }, { targets: agentTargets }).findings
      : [];
    return changes.map((change, index) => {
      // Each of lint's remedies stands at the first change that it prevents.
      const found = warnings.find(({ rule }) => rules.indexOf(rule) === index);
      // A rewrite further up also cures a loss below it, but not lost text, nor what the agent adds by itself.
      const isNested = !sentRules[change.rule].byAgent && !change.path.endsWith("/description");
      const repairable = (change.places ?? [change]).every(({ path }) =>
        (isNested ? withAncestors(path) : [path]).some((place) => isRepaired(tool.name, place)),
      );
      return { ...change, ...(found && { remedy: `${found.message} ${found.remedy}` }), repairable };
    });
  };
}

function withAncestors(pointer: string): string[] {
  return pointer.split("/").map((_, index, steps) => steps.slice(0, index + 1).join("/"));
}
