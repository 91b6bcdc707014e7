// Agents prefix, cut, hash and merge names, each in its own way. So a first run tags every description, which shows
// the name that each tool gets, and a second run with the true descriptions is read by those names.
import type { Tool } from "@capture-schemas/schema-core";
import { groupsByKey } from "@capture-schemas/schema-core/internal";

/** Where a tool appears in a request: under which name, and after how many others of that name. */
export type Placement = { readonly name: string; readonly occurrence: number };

export function tagTools(tools: readonly Tool[]): Tool[] {
  return tools.map((tool, index) => ({ ...tool, description: `replayed${index}tool` }));
}

/** A tool to try on an agent. With `anyName`, it may be served under another name. */
export type Trial = { readonly tool: Tool; readonly anyName: boolean };

/** Tags what is tried while changing as little as can be: a missing description may be the very thing to try. */
export function tagTrials(trials: readonly Trial[]): Tool[] {
  return trials.map(({ tool, anyName }, index) => {
    const tag = `replayed${index}tool`;
    const text = typeof tool.description === "string" ? tool.description : "";
    return {
      ...tool,
      ...(anyName && { name: tag }),
      ...((text !== "" || !anyName) && { description: `${tag} ${text}` }),
    };
  });
}

/** The placement of each tagged tool that the agent sent, by its index in the catalog. */
export function readTags(sent: readonly Tool[]): Map<number, Placement> {
  const placements = new Map<number, Placement>();
  const counts = new Map<string, number>();
  for (const { name, description } of sent) {
    const occurrence = counts.get(name) ?? 0;
    counts.set(name, occurrence + 1);
    const [tag, ...others] = new Set(
      Array.from(`${name} ${String(description)}`.matchAll(/replayed(\d+)tool/g), ([, index]) =>
        Number(index),
      ),
    );
    // A search tool's description may mention them all.
    if (tag !== undefined && others.length === 0) placements.set(tag, { name, occurrence });
  }
  return placements;
}

/** A way to look tools up by placement. */
export function byPlacement(sent: readonly Tool[]): (placement: Placement | undefined) => Tool | undefined {
  const byName = groupsByKey(sent, ({ name }) => name);
  return (placement) => placement && byName.get(placement.name)?.[placement.occurrence];
}
