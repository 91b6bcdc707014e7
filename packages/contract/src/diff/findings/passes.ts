import type { Catalog, Pass, Tool } from "@capture-schemas/schema-core";
import { aliasesOf, groupsByKey, isDeprecated } from "@capture-schemas/schema-core/internal";
import { distinct } from "../../schema/sequences.ts";
import type { Session } from "../../schema/workspace.ts";
import type { Finding, ToolFinding } from "../change.ts";
import { saidOfWhole } from "../clause.ts";
import type { PassMatching } from "../match-passes.ts";
import { matchByName } from "../match-tools.ts";
import { quoted } from "../wording.ts";
import { hasSearch } from "./deferred.ts";
import { lostAlias } from "./membership.ts";
import { toolFindings } from "./tool.ts";

/** The tools of both catalogs, each under the name that it has in the new one. */
type Tools = {
  readonly olds: ReadonlyMap<string, readonly Tool[]>;
  readonly news: ReadonlyMap<string, readonly Tool[]>;
  readonly newName: (name: string) => string;
  /** The tools that an agent sends when it has no search tool. */
  readonly searchable: ReadonlySet<string>;
};

/** Changes in which pass offers a tool, and in a pass's own definitions, for the tools that both catalogs have. */
export function passFindings(
  session: Session,
  before: Catalog,
  after: Catalog,
  { pairs, dropped, added }: PassMatching,
  renames: ReadonlyMap<Tool, Tool>,
): ToolFinding[] {
  const successors = new Map([...renames].map(([old, next]) => [old.name, next.name]));
  const newName = (name: string): string => successors.get(name) ?? name;
  const isAgent = after.source ? after.source.kind === "agent" : !after.server;
  const tools: Tools = {
    olds: groupsByKey(before.tools, ({ name }) => newName(name)),
    news: groupsByKey(after.tools, ({ name }) => name),
    newName,
    searchable: new Set(isAgent ? after.passes?.find((pass) => !hasSearch(pass))?.tools : []),
  };
  const inPass = ({ name: pass }: Pass, findings: readonly ToolFinding[]): ToolFinding[] =>
    findings
      .filter(({ tool }) => tools.olds.has(tool) && tools.news.has(tool))
      .map((finding) => ({ ...finding, pass }));
  return [
    ...pairs.flatMap(([old, next]) => {
      const formerly =
        old.name === next.name ? undefined : `as it was in the former pass ${quoted(old.name)}`;
      return inPass(next, [
        ...removals(tools, old, next, formerly),
        ...additions(tools, old, next),
        ...redefinitions(session, tools, old, next),
      ]);
    }),
    ...dropped.flatMap(([old, fallback]) =>
      inPass(old, [
        ...(fallback ? removals(tools, old, fallback, "since its pass is gone") : []),
        ...unmatched(
          old.variants.map(({ name }) => newName(name)),
          "old",
        ),
      ]),
    ),
    ...added.flatMap((pass) =>
      inPass(
        pass,
        unmatched(
          pass.variants.map(({ name }) => name),
          "new",
        ),
      ),
    ),
  ];
}

function removals({ olds, newName, searchable }: Tools, old: Pass, next: Pass, why?: string): ToolFinding[] {
  const [offered, defers] = [new Set(next.tools), hasSearch(next)];
  const fateOf = (name: string): Omit<Finding, "path"> => {
    if (defers && searchable.has(name))
      return { rule: "tool-deferred", ...saidOfWhole("tool", "is now deferred") };
    const plainRule = "pass-tool-removed";
    return olds.get(name)?.every(isDeprecated)
      ? {
          rule: "deprecated-tool-removed",
          plainRule,
          ...saidOfWhole("deprecated tool", "is no longer offered", why),
        }
      : { rule: plainRule, ...saidOfWhole("tool", "is no longer offered", why) };
  };
  return distinct(old.tools.map(newName))
    .filter((tool) => !offered.has(tool))
    .map((tool) => ({ tool, path: "", ...fateOf(tool) }));
}

function additions({ newName }: Tools, old: Pass, next: Pass): ToolFinding[] {
  const offered = new Set(old.tools.map(newName));
  return distinct(next.tools)
    .filter((tool) => !offered.has(tool))
    .map((tool) => ({ tool, path: "", rule: "pass-tool-added", ...saidOfWhole("tool", "is now offered") }));
}

/** The changes to each tool that the pass defines in its own way, before or after. */
function redefinitions(
  session: Session,
  { olds, news, newName }: Tools,
  old: Pass,
  next: Pass,
): ToolFinding[] {
  const oldVariants = groupsByKey(old.variants, ({ name }) => newName(name));
  const newVariants = groupsByKey(next.variants, ({ name }) => name);
  const [wasOffered, isOffered] = [new Set(old.tools.map(newName)), new Set(next.tools)];
  const namesOf = (tools: readonly Tool[] = []): string[] =>
    tools.flatMap((tool) => [tool.name, ...aliasesOf(tool).formerly]);
  return distinct([...oldVariants.keys(), ...newVariants.keys()])
    .filter((tool) => wasOffered.has(tool) && isOffered.has(tool))
    .flatMap((tool) => {
      const [was, is] = [
        oldVariants.get(tool) ?? olds.get(tool) ?? [],
        newVariants.get(tool) ?? news.get(tool) ?? [],
      ];
      const { pairs } = matchByName(
        was.map((each) => ({ ...each, name: tool })),
        is,
      );
      // A name that the catalog's definition has lost too is reported for the catalog.
      const lostNames = distinct(namesOf(was)).filter(
        (name) =>
          !namesOf(is).includes(name) &&
          (namesOf(news.get(tool)).includes(name) || !namesOf(olds.get(tool)).includes(name)),
      );
      return [...pairs.flatMap(([a, b]) => toolFindings(session, a, b)), ...lostNames.map(lostAlias)].map(
        (finding) => ({ ...finding, tool }),
      );
    });
}

function unmatched(tools: readonly string[], side: "old" | "new"): ToolFinding[] {
  const message = `a pass that only the ${side} catalog has defines the tool differently`;
  return distinct(tools).map((tool) => ({ tool, path: "", rule: "pass-definition-unmatched", message }));
}
