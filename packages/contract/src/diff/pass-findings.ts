import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { groupsByKey } from "@capture-schemas/schema-core/internal";
import type { ToolFinding } from "./change.ts";
import { matchByName } from "./match-tools.ts";
import { toolFindings } from "./tool-findings.ts";
import { quoted } from "./wording.ts";
import type { Session } from "./workspace.ts";

/** Changes in which pass offers a tool, and in a pass's own definitions, for the tools that both catalogs have. */
export function passFindings(session: Session, before: Catalog, after: Catalog): ToolFinding[] {
  const byName = (tools: readonly Tool[]): Map<string, Tool[]> => groupsByKey(tools, ({ name }) => name);
  const [oldTools, newTools] = [byName(before.tools), byName(after.tools)];
  const isShared = (name: string): boolean => oldTools.has(name) && newTools.has(name);
  const passIn = ({ passes = [] }: Catalog, name: string): Pass | undefined =>
    passes.find((pass) => pass.name === name);
  const names = new Set([...(before.passes ?? []), ...(after.passes ?? [])].map(({ name }) => name));

  return [...names].flatMap((pass) => {
    const [old, next] = [passIn(before, pass), passIn(after, pass)];
    const [oldVariants, newVariants] = [byName(old?.variants ?? []), byName(next?.variants ?? [])];
    const varied = [...new Set([...oldVariants.keys(), ...newVariants.keys()])].filter(isShared);
    const about = (tools: readonly string[], rule: ToolFinding["rule"], message: string): ToolFinding[] =>
      tools.map((tool) => ({ tool, rule, path: "", message, pass }));
    if (!old || !next) {
      const message = `only the ${old ? "old" : "new"} catalog has the ${quoted(pass)} pass, which defines the tool differently`;
      return about(varied, "pass-definition-unmatched", message);
    }

    const [wasOffered, isOffered] = [new Set(old.tools), new Set(next.tools)];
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
      ...about(onlyIn(wasOffered, isOffered), "pass-tool-removed", "the tool is no longer offered"),
      ...about(onlyIn(isOffered, wasOffered), "pass-tool-added", "the tool is now offered"),
      ...redefined,
    ];
  });
}
