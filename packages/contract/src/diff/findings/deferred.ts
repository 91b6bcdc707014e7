import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { deferredKey, deferredNames, isSearchTool } from "@capture-schemas/schema-core/internal";
import type { ToolFinding } from "../change.ts";
import { saidOfWhole } from "../clause.ts";
import type { Matching } from "../match-tools.ts";
import { membership } from "./membership.ts";

/** An agent with a search tool keeps other tools out of the request until the model asks for them. */
export const hasSearch = ({ tools }: Pick<Pass, "tools">): boolean => tools.some(isSearchTool);

/** The names of the tools that wait behind a search, or nothing if there may be some that the catalog does not name. */
function waitingIn({ tools, passes, source }: Catalog): ReadonlySet<string> | undefined {
  const named = new Set(tools.flatMap(deferredNames));
  const alwaysSearches = (passes ?? [{ tools: tools.map(({ name }) => name) }]).every(hasSearch);
  return source?.kind === "agent" && alwaysSearches && named.size === 0 ? undefined : named;
}

/** `membership`, with the tools that an agent only names counted as present. */
export function membershipWithDeferred(
  matching: Matching,
  before: Catalog,
  after: Catalog,
): ReturnType<typeof membership> {
  const [waited, waits] = [waitingIn(before), waitingIn(after)];
  const [hidden, revealed] = [
    matching.removed.filter(({ name }) => waits?.has(name)),
    matching.added.filter(({ name }) => waited?.has(name)),
  ];
  const { findings, renames } = membership({
    ...matching,
    removed: matching.removed.filter((tool) => !hidden.includes(tool)),
    added: matching.added.filter((tool) => !revealed.includes(tool)),
  });
  const onlyIn = (names: Iterable<string>, other: Catalog, waiting: ReadonlySet<string>): string[] =>
    [...names].filter((name) => !waiting.has(name) && !other.tools.some((tool) => tool.name === name));
  const about = (names: readonly string[], finding: Omit<ToolFinding, "tool" | "path">): ToolFinding[] =>
    names.map((tool) => ({ tool, path: "", ...finding }));
  const nameOf = ({ name }: Tool): string => name;
  const unsure = saidOfWhole("tool", "may be gone", "or only deferred");
  return {
    renames,
    findings: [
      ...findings.map((each) => (!waits && each.rule === "tool-removed" ? { ...each, ...unsure } : each)),
      ...about(hidden.map(nameOf), { rule: "tool-deferred", ...saidOfWhole("tool", "is now deferred") }),
      ...about(revealed.map(nameOf), { rule: "tool-added", message: "the tool is no longer deferred" }),
      ...(waited && waits
        ? [
            ...about(onlyIn(waited, after, waits), {
              rule: "tool-removed",
              ...saidOfWhole("deferred tool", "is gone"),
            }),
            ...about(onlyIn(waits, before, waited), {
              rule: "tool-added",
              ...saidOfWhole("deferred tool", "is new"),
            }),
          ]
        : []),
    ],
  };
}

/** A search tool without our note of what waits behind it, which is no part of its definition. */
export function asSent(tool: Tool): Tool {
  if (deferredNames(tool).length === 0) return tool;
  const { _meta: meta, ...rest } = tool;
  const { [deferredKey]: _names, ...others } = Object(meta);
  return Object.keys(others).length > 0 ? { ...rest, _meta: others } : rest;
}
