import { type CatalogDiff, type Change, diffCatalogs } from "@capture-schemas/contract";
import { bumpFor } from "@capture-schemas/contract/internal";
import type { Catalog, IgnoreEntry } from "@capture-schemas/schema-core";
import { type Lineage, lineageTracer, toolsOnceNamed } from "./lineage.ts";
import type { Outcome } from "./series.ts";
import { type Baseline, type Comparable, onSharedPasses, type Unseen } from "./shared-passes.ts";

type Comparison = Comparable & { readonly diff: CatalogDiff };

/** A release that gave a catalog, and its comparison with the last such release. */
export type Step = {
  readonly version: string;
  readonly catalog: Catalog;
  readonly lineage: Lineage;
  readonly compared: Comparison | undefined;
};

export function stepsOf(outcomes: readonly Outcome[], ignore: readonly IgnoreEntry[]): Step[] {
  const trace = lineageTracer();
  let baseline: Baseline | undefined;
  return outcomes
    .filter((outcome) => "catalog" in outcome)
    .map(({ version, catalog }) => {
      const pair = baseline && onSharedPasses(baseline, catalog);
      baseline = { catalog, unseen: pair?.unseen ?? [] };
      const compared = pair && { ...pair, diff: diffCatalogs(pair.before, pair.after, { ignore }) };
      return { version, catalog, lineage: trace(catalog, compared?.diff), compared };
    });
}

/** The same steps with one tool alone. Whole catalogs are still compared, since a rename is judged among all tools. */
export function following(tool: string, steps: readonly Step[], ignore: readonly IgnoreEntry[]): Step[] {
  const wanted = toolsOnceNamed(
    tool,
    steps.map(({ lineage }) => lineage),
  );
  // A change may name a tool that its release no longer has, so each name keeps its last bearer.
  const bearers = new Map<string, number>();
  const isFollowed = (name: string): boolean => wanted.has(bearers.get(name) ?? -1);
  return steps.map(({ version, catalog, lineage, compared }) => {
    for (const [name, number] of lineage) bearers.set(name, number);
    const passes = catalog.passes?.map(({ name, tools, variants }) => ({
      name,
      tools: tools.filter(isFollowed),
      variants: variants.filter((variant) => isFollowed(variant.name)),
    }));
    return {
      version,
      catalog: { tools: catalog.tools.filter(({ name }) => isFollowed(name)), ...(passes && { passes }) },
      lineage: new Map([...lineage].filter(([name]) => isFollowed(name))),
      compared: compared && narrowed(compared, isFollowed, ignore),
    };
  });
}

function narrowed(
  { before, after, diff: whole, unseen, lastSeen, firstSeen }: Comparison,
  isFollowed: (name: string) => boolean,
  ignore: readonly IgnoreEntry[],
): Comparison {
  const isOwn = ({ tool, subject }: Change): boolean => subject === undefined && isFollowed(tool);
  const [changes, ignored] = [whole.changes.filter(isOwn), whole.ignored.filter(isOwn)];
  const others = whole.changes.filter((change) => !isOwn(change)).map(({ id }) => id);
  // An entry may speak of many tools at once, so the summary is worded anew.
  const summary =
    changes.length > 0 ? diffCatalogs(before, after, { ignore: [...ignore, ...others] }).summary : [];
  const diff = {
    ...whole,
    changes,
    ignored,
    summary,
    uncompared: [],
    bump: bumpFor([...changes, ...ignored]),
  };
  const own = (list: readonly Unseen[]): Unseen[] => list.filter(({ tool }) => isFollowed(tool.name));
  return { before, after, diff, unseen: own(unseen), lastSeen: own(lastSeen), firstSeen: own(firstSeen) };
}
