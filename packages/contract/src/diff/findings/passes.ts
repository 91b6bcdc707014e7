import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { groupsByKey, isDeprecated } from "@capture-schemas/schema-core/internal";
import type { Finding, ToolFinding } from "../change.ts";
import { saidOfWhole } from "../clause.ts";
import { matchByName } from "../match-tools.ts";
import type { PassMatching } from "../match-passes.ts";
import { quoted } from "../wording.ts";
import { toolFindings } from "./tool.ts";
import type { Session } from "../../schema/workspace.ts";

const searchTool = /(?:^|\.)tool_?search(?:_tool\w*)?$/i;

/** Changes in which pass offers a tool, and in a pass's own definitions, for the tools that both catalogs have. */
export function passFindings(
  session: Session,
  before: Catalog,
  after: Catalog,
  { pairs, dropped, added }: PassMatching,
  renames: ReadonlyMap<Tool, Tool>,
): ToolFinding[] {
  const byName = (tools: readonly Tool[]): Map<string, Tool[]> => groupsByKey(tools, ({ name }) => name);
  const successors = new Map([...renames].map(([old, next]) => [old.name, next.name]));
  const newName = (name: string): string => successors.get(name) ?? name;
  const byNewName = (tools: readonly Tool[]): Map<string, Tool[]> =>
    byName(tools.map((tool) => ({ ...tool, name: newName(tool.name) })));
  const [oldTools, newTools] = [byNewName(before.tools), byName(after.tools)];
  const isShared = (name: string): boolean => oldTools.has(name) && newTools.has(name);
  const about = (pass: Pass, tools: Iterable<string>, finding: Omit<Finding, "path">): ToolFinding[] =>
    [...new Set(tools)].filter(isShared).map((tool) => ({ tool, path: "", ...finding, pass: pass.name }));
  const without = (names: readonly string[], others: readonly string[]): string[] => {
    const known = new Set(others);
    return names.filter((name) => !known.has(name));
  };
  // An agent with a search tool keeps other tools out of the request until the model asks for them.
  const hasSearch = ({ tools }: Pass): boolean => tools.some((name) => searchTool.test(name));
  const isAgent = (after.source?.kind ?? "agent") === "agent";
  const searchable = new Set(isAgent ? after.passes?.find((pass) => !hasSearch(pass))?.tools : []);
  const removals = (pass: Pass, old: Pass, next: Pass, complement?: string): ToolFinding[] => {
    const defers = hasSearch(next);
    const fateOf = (name: string): Omit<Finding, "path"> => {
      if (defers && searchable.has(name))
        return { rule: "tool-deferred", ...saidOfWhole("tool", "is now deferred") };
      const plainRule = "pass-tool-removed";
      return oldTools.get(name)?.every(isDeprecated)
        ? {
            rule: "deprecated-tool-removed",
            plainRule,
            ...saidOfWhole("deprecated tool", "is no longer offered", complement),
          }
        : { rule: plainRule, ...saidOfWhole("tool", "is no longer offered", complement) };
    };
    return without(old.tools.map(newName), next.tools).flatMap((name) => about(pass, [name], fateOf(name)));
  };
  const unmatched = (pass: Pass, side: "old" | "new"): ToolFinding[] =>
    about(
      pass,
      pass.variants.map(({ name }) => (side === "old" ? newName(name) : name)),
      {
        rule: "pass-definition-unmatched",
        message: `a pass that only the ${side} catalog has defines the tool differently`,
      },
    );

  const compare = ([old, next]: PassMatching["pairs"][number]): ToolFinding[] => {
    const [oldVariants, newVariants] = [byNewName(old.variants), byName(next.variants)];
    const [wasOffered, isOffered] = [new Set(old.tools.map(newName)), new Set(next.tools)];
    const redefined = [...new Set([...oldVariants.keys(), ...newVariants.keys()])]
      .filter((name) => wasOffered.has(name) && isOffered.has(name))
      .flatMap((tool) =>
        matchByName(
          oldVariants.get(tool) ?? oldTools.get(tool) ?? [],
          newVariants.get(tool) ?? newTools.get(tool) ?? [],
        )
          .pairs.flatMap(([a, b]) => toolFindings(session, a, b))
          .map((finding) => ({ ...finding, tool, pass: next.name })),
      );
    const formerly = old.name === next.name ? undefined : `as it was in the former pass ${quoted(old.name)}`;
    return [
      ...removals(next, old, next, formerly),
      ...about(next, without(next.tools, [...wasOffered]), {
        rule: "pass-tool-added",
        ...saidOfWhole("tool", "is now offered"),
      }),
      ...redefined,
    ];
  };
  return [
    ...pairs.flatMap(compare),
    ...dropped.flatMap(([old, fallback]) => [
      ...(fallback ? removals(old, old, fallback, "since its pass is gone") : []),
      ...unmatched(old, "old"),
    ]),
    ...added.flatMap((pass) => unmatched(pass, "new")),
  ];
}
