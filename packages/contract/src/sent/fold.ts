import { findingId, groupBy, plural } from "@capture-schemas/schema-core/internal";
import { listed } from "../diff/wording.ts";
import type { PlacedChange } from "./compare-sent-tool.ts";
import type { SentChange } from "./sent-change.ts";

/** A change that may stand for several like ones in one tool. Its own path is then the first one's. */
export type FoldedChange = SentChange & { readonly places?: readonly Pick<SentChange, "path" | "message">[] };

type Group = readonly [PlacedChange, ...PlacedChange[]];

const fewestSame = 3;
const fewestAlike = 6;
const mostNamed = 3;

/** A tool's changes, with those that say the same of many places, or nearly the same of very many, said once. */
export function foldChanges(changes: readonly PlacedChange[]): FoldedChange[] {
  const order = new Map(changes.map((placed, index) => [placed, index]));
  const same = groupBy(changes, ({ change, fact }) => [change.rule, fact]);
  const rest = same.filter((group) => group.length < fewestSame).flat();
  // A path ends in the keyword concerned.
  const alike = groupBy(rest, ({ change }) => [change.rule, change.path.split("/").at(-1)]);
  const entries: (readonly [PlacedChange, FoldedChange])[] = [
    ...same.filter((group) => group.length >= fewestSame).map((group) => folded(group, sameMessage(group))),
    ...alike.flatMap((group) =>
      group.length >= fewestAlike
        ? [folded(group, `${group[0].change.message}, and the like for ${subjects(group.slice(1))}`)]
        : group.map((placed) => [placed, placed.change] as const),
    ),
  ];
  return entries.sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0)).map(([, change]) => change);
}

function folded(group: Group, message: string): readonly [PlacedChange, FoldedChange] {
  const changes = group.map(({ change }) => change);
  const id = findingId(group[0].change.rule, ...changes.map((change) => change.id));
  const places = changes.map(({ path, message }) => ({ path, message }));
  return [group[0], { ...group[0].change, id, message, places }];
}

function sameMessage(group: Group): string {
  const { rule, message } = group[0].change;
  if (rule === "description-lost")
    return `the model does not see ${plural(group.length, "description")}, of ${subjects(group)}`;
  if (rule === "parameter-lost")
    return `the model is not told about ${plural(group.length, "parameter")}: ${subjects(group)}`;
  return `${message}, and the same for ${subjects(group.slice(1))}`;
}

function subjects(group: readonly PlacedChange[]): string {
  const all = group.map(({ subject }) => subject);
  return listed(
    all.length > mostNamed + 1 ? [...all.slice(0, mostNamed), `${all.length - mostNamed} more`] : all,
    "and",
  );
}
