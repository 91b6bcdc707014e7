import type { CatalogRepair } from "@capture-schemas/contract/repair";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import {
  countText,
  estimateTokens,
  fromPointer,
  groupBy,
  plural,
} from "@capture-schemas/schema-core/internal";
import type { Block, Text } from "../../output/document.ts";
import { toolBlocks } from "../../output/tool-rows.ts";
import { mergeTargets } from "../lint/group.ts";

type Entry = {
  readonly tool: string;
  readonly rule: string;
  readonly path: string;
  readonly message: string;
};

// A rule's heading has the whole count, so a few kinds of step say enough.
const mostKinds = 4;

/** What was mended, then what was lost and what remains, so that those stand just above the totals. */
export function repairBlocks({ tools: before }: Catalog, { tools, steps, findings }: CatalogRepair): Block[] {
  const lossy = steps.filter((step) => step.lossy);
  const faults = mergeTargets(findings);
  const errors = faults.filter(({ severity }) => severity === "error");
  const warnings = faults.filter(({ severity }) => severity === "warning");

  const [was, is] = [tokens(before), tokens(tools)];
  const totals = [
    steps.length === 0
      ? `Nothing was changed in ${plural(tools.length, "tool")}.`
      : `Repaired ${toolCount(steps)} of ${plural(tools.length, "tool")}, with ${lossy.length === 0 ? "nothing lost" : plural(lossy.length, "loss", "losses")}.`,
    ...(faults.length > 0
      ? [`Lint still finds ${plural(errors.length, "error")} and ${plural(warnings.length, "warning")}.`]
      : []),
    ...(was === is ? [] : [`The tools cost about ${plural(is, "token")}, from ${countText(was)}.`]),
  ];
  return [
    ...sections(
      { tone: "good", text: "mended" },
      steps.filter((step) => !step.lossy),
      examples,
    ),
    ...sections({ tone: "warning", text: "warning" }, warnings, examples),
    ...sections({ tone: "warning", text: "lossy" }, lossy),
    ...sections({ tone: "bad", text: "error" }, errors),
    { lines: [totals.join(" ")] },
  ];
}

function sections(label: Text, entries: readonly Entry[], choose = (all: readonly Entry[]) => all): Block[] {
  return groupBy(entries, ({ rule }) => [rule]).map((group) => {
    const places = `${plural(group.length, "place")} in ${plural(toolCount(group), "tool")}`;
    const rows = choose(group).map(({ tool, path, message }) => ({ tool, details: [path, message] }));
    return {
      section: [label, ` ${group[0].rule}: ${places}${rows.length < group.length ? ", such as" : ""}`],
      blocks: toolBlocks(["Tool", "Path", "Change"], rows),
    };
  });
}

/** One example for each keyword that the paths end in. All properties count as one. */
function examples(entries: readonly Entry[]): readonly Entry[] {
  if (entries.length <= mostKinds) return entries;
  const kinds = groupBy(entries, ({ path }) => {
    const [parent, last] = fromPointer(path).slice(-2);
    return [parent === "properties" ? parent : last];
  });
  return kinds.slice(0, mostKinds).map(([first]) => first);
}

function toolCount(entries: readonly Entry[]): number {
  return new Set(entries.map(({ tool }) => tool)).size;
}

function tokens(tools: readonly Tool[]): number {
  return tools.reduce((total, tool) => total + estimateTokens(tool), 0);
}
