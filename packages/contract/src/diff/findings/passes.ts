import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { groupsByKey } from "@capture-schemas/schema-core/internal";
import type { ToolFinding } from "../change.ts";
import { saidOfWhole } from "../clause.ts";
import { matchByName } from "../match-tools.ts";
import type { DiffRule } from "../rules.ts";
import { toolFindings } from "./tool.ts";
import type { Session } from "../../schema/workspace.ts";

/** Changes in which pass offers a tool, and in a pass's own definitions, for the tools that both catalogs have. */
export function passFindings(
  session: Session,
  before: Catalog,
  after: Catalog,
  renames: ReadonlyMap<Tool, Tool>,
): ToolFinding[] {
  const byName = (tools: readonly Tool[]): Map<string, Tool[]> => groupsByKey(tools, ({ name }) => name);
  const successors = new Map([...renames].map(([old, next]) => [old.name, next.name]));
  const newName = (name: string): string => successors.get(name) ?? name;
  const byNewName = (tools: readonly Tool[]): Map<string, Tool[]> =>
    byName(tools.map((tool) => ({ ...tool, name: newName(tool.name) })));
  const [oldTools, newTools] = [byNewName(before.tools), byName(after.tools)];
  const isShared = (name: string): boolean => oldTools.has(name) && newTools.has(name);
  const passIn = ({ passes = [] }: Catalog, name: string): Pass | undefined =>
    passes.find((pass) => pass.name === name);
  const names = new Set([...(before.passes ?? []), ...(after.passes ?? [])].map(({ name }) => name));

  return [...names].flatMap((pass) => {
    const [old, next] = [passIn(before, pass), passIn(after, pass)];
    const [oldVariants, newVariants] = [byNewName(old?.variants ?? []), byName(next?.variants ?? [])];
    const varied = [...new Set([...oldVariants.keys(), ...newVariants.keys()])].filter(isShared);
    const about = (tools: readonly string[], rule: DiffRule, wording: { message: string }): ToolFinding[] =>
      tools.map((tool) => ({ tool, rule, path: "", ...wording, pass }));
    if (!old || !next) {
      const message = `a pass that only the ${old ? "old" : "new"} catalog has defines the tool differently`;
      return about(varied, "pass-definition-unmatched", { message });
    }

    const [wasOffered, isOffered] = [new Set(old.tools.map(newName)), new Set(next.tools)];
    const onlyIn = (a: Set<string>, b: Set<string>): string[] =>
      [...a].filter((name) => isShared(name) && !b.has(name));
    const redefined = varied
      .filter((name) => wasOffered.has(name) && isOffered.has(name))
      .flatMap((tool) =>
        matchByName(
          oldVariants.get(tool) ?? oldTools.get(tool) ?? [],
          newVariants.get(tool) ?? newTools.get(tool) ?? [],
        )
          .pairs.flatMap(([a, b]) => toolFindings(session, a, b))
          .map((finding) => ({ ...finding, tool, pass })),
      );
    return [
      ...about(
        onlyIn(wasOffered, isOffered),
        "pass-tool-removed",
        saidOfWhole("tool", "is no longer offered"),
      ),
      ...about(onlyIn(isOffered, wasOffered), "pass-tool-added", saidOfWhole("tool", "is now offered")),
      ...redefined,
    ];
  });
}
