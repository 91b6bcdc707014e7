import type { Catalog, IgnoreEntry } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  assertIgnore,
  checkOptions,
  compareText,
  ignores,
} from "@capture-schemas/schema-core/internal";
import { withMendingAliases } from "./aliases/mending.ts";
import { promptTokens, type Tokens, toolTokens } from "./tokens.ts";
import { setAside } from "./accept.ts";
import { rated } from "./ids.ts";
import { asSent, membershipWithDeferred } from "./findings/deferred.ts";
import type { Change, Rated, ToolFinding } from "./change.ts";
import { matchPasses, metByCallers } from "./match-passes.ts";
import { matchByFile, matchByName } from "./match-tools.ts";
import { passFindings } from "./findings/passes.ts";
import { withParameterRenames } from "./renames/parameters.ts";
import { type Bump, bumpFor, diffRules, levels } from "./rules.ts";
import { serverFindings, systemPromptFindings, type Uncompared, uncomparedIn } from "./findings/server.ts";
import { summarise, type SummaryEntry } from "./summary/entries.ts";
import { toolFindings } from "./findings/tool.ts";
import { createSession } from "../schema/workspace.ts";

/** Settings for `diffCatalogs`. */
export type DiffOptions = {
  /** The changes to set aside: by rule, by `RULE:TOOL`, or by the id of a change or of an entry in the summary. */
  readonly ignore?: readonly IgnoreEntry[] | undefined;
  /** The changes, by rule or by `RULE:TOOL`, that only an id in `ignore` sets aside. */
  readonly forbid?: readonly string[] | undefined;
};

/** What `diffCatalogs` found. */
export type CatalogDiff = {
  /** One for each tool and change, the worst first, then by tool and path. */
  readonly changes: readonly Change[];
  /** The changes that `ignore` set aside. */
  readonly ignored: readonly Change[];
  /** `changes` as reports print them: each thing said once, with what hurts most first. */
  readonly summary: readonly SummaryEntry[];
  /** The entries for the ignored breaks, which release notes must still tell of. */
  readonly acceptedBreaks: readonly SummaryEntry[];
  /** The step in version that all the changes call for, the ignored ones included. */
  readonly bump: Bump;
  /** Roughly what each catalog costs in a request. */
  readonly tokens: Tokens;
  /** Roughly what an agent's system prompt costs, if both catalogs have one. */
  readonly systemPromptTokens?: Tokens;
  /** What only one catalog records, so that it was left out: all of a server but its tools, or some of its lists. */
  readonly uncompared?: readonly Uncompared[];
  /** Present if a catalog came from a folder with no lock, so that only input schemas were compared. */
  readonly schemasOnly?: true;
};

/** Says how each tool changed in meaning and how much that matters, with a witness for a break that rejects a value. */
export function diffCatalogs(before: Catalog, after: Catalog, options: DiffOptions = {}): CatalogDiff {
  checkOptions("diffCatalogs", options, { ignore: "any", forbid: "any" });
  assertCatalog(before, "The old catalog");
  assertCatalog(after, "The new catalog");
  const { ignore = [], forbid = [] } = options;
  for (const entries of [ignore, forbid]) assertIgnore(entries, "diff", diffRules);
  const schemasOnly = Boolean(before.schemasOnly || after.schemasOnly);
  const session = createSession();

  const matching = schemasOnly ? matchByFile(before, after) : matchByName(before.tools, after.tools);
  const { findings: cameAndWent, renames } = membershipWithDeferred(matching, before, after);
  const passes = matchPasses(before, after);
  const matched = [...matching.pairs, ...renames];
  const found = [
    ...cameAndWent,
    ...(schemasOnly ? matched : metByCallers(matched, passes)).flatMap(([old, next]) =>
      toolFindings(session, asSent(old), asSent(next)).map((finding) => ({ ...finding, tool: next.name })),
    ),
    ...(schemasOnly ? [] : passFindings(session, before, after, passes, renames)),
    ...serverFindings(before, after, passes),
    ...systemPromptFindings(before, after),
  ];
  const uncompared = schemasOnly ? [] : uncomparedIn(before, after, passes);

  const all = rated(withMendingAliases(withParameterRenames(session, withoutEchoes(found)), after)).sort(
    (a, b) =>
      levels.indexOf(a.level) - levels.indexOf(b.level) ||
      compareText(a.tool, b.tool) ||
      compareText(a.path, b.path) ||
      compareText(a.message, b.message),
  );
  const systemPromptTokens = promptTokens(before, after);
  const isForbidden = (change: Rated): boolean => forbid.some((entry) => ignores(entry, change));
  const { kept, ignored } = setAside(all, ignore, isForbidden);
  return {
    changes: kept.map(published),
    ignored: ignored.map(published),
    summary: summarise(kept, isForbidden),
    acceptedBreaks: summarise(ignored.filter(({ level }) => level === "breaking")),
    bump: bumpFor(all),
    tokens: toolTokens(before, after, matching),
    ...(systemPromptTokens && { systemPromptTokens }),
    ...(uncompared.length > 0 && { uncompared }),
    ...(schemasOnly && { schemasOnly }),
  };
}

/** A pass with its own definition repeats the changes that it shares with the catalog's. */
function withoutEchoes(findings: readonly ToolFinding[]): ToolFinding[] {
  const identity = ({ subject, tool, rule, path, message, after }: ToolFinding): string =>
    JSON.stringify([subject, tool, rule, path, message, after]);
  const general = findings.filter(({ pass }) => pass === undefined);
  const known = new Set(general.length < findings.length ? general.map(identity) : []);
  return findings.filter((finding) => finding.pass === undefined || !known.has(identity(finding)));
}

function published({
  where: _where,
  values: _values,
  variants: _variants,
  shared: _shared,
  plainRule: _plainRule,
  alias: _alias,
  edit: _edit,
  story: _story,
  property: _property,
  clause: _clause,
  text: _text,
  ...change
}: Rated): Change {
  return change;
}
