import { lintCatalog } from "@capture-schemas/contract";
import { sentRules } from "@capture-schemas/contract/internal";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { agentTargets } from "./experiment.ts";
import type { ToolPreview } from "./preview.ts";

/** A tool's changes, with each of lint's remedies at the first change that it prevents. */
export function withRemedies(
  changes: ToolPreview["changes"],
  tool: Tool,
  catalog: Catalog,
): ToolPreview["changes"] {
  const rules = changes.map(({ rule }) => sentRules[rule].foreseenBy);
  if (!rules.some(Boolean)) return changes;
  const { findings } = lintCatalog({ ...catalog, tools: [tool] }, { targets: agentTargets });
  return changes.map((change, index) => {
    const found = findings.find(({ rule }) => rules.indexOf(rule) === index);
    return found ? { ...change, remedy: `${found.message} ${found.remedy}` } : change;
  });
}
