import { groupsByKey, isDeprecated, sortedJson } from "@capture-schemas/schema-core/internal";
import { orElse } from "../schema/effort.ts";
import { arrayLayoutOf } from "./schema/array-layout.ts";
import { annotationKeywords, jsonTypes } from "../schema/keywords.ts";
import { likeness, plainlyApart } from "./schema/likeness.ts";
import { objectLayoutOf } from "./schema/object-layout.ts";
import { type Part, pointerTo, reachable } from "../schema/part.ts";
import { type Schema, schemaOf, schemaOfPart, type Shape, shapesOf, shapesOfType } from "./schema/shape.ts";
import { asWritten } from "./schema/as-written.ts";
import { unchanged } from "./schema/unchanged.ts";
import { cached, uniqueBy } from "../schema/sequences.ts";
import type { Step } from "./wording.ts";

/** An edit that no declared value can show: to an annotation, an unknown keyword, or whether an object is closed. */
export type NoteEdit = {
  readonly keyword: string;
  readonly where: readonly Step[];
  /** In the new schema, or in the old one if the keyword is gone. */
  readonly pointer: string;
  readonly before: unknown;
  readonly after: unknown;
  readonly kind: "annotation" | "unknown" | "unreadable" | "openness" | "undecided";
  /** The edits at this place mark it deprecated. */
  readonly deprecates?: boolean;
};

type Note = { readonly keyword: string; readonly value: unknown; readonly part: Part };
type Pair = readonly [before: Schema, after: Schema, where: readonly Step[]];

function notesIn(parts: Iterable<Part>): Note[] {
  return [...new Set(parts)].flatMap((part) =>
    [...part.notes, ...part.unreadable].map(([keyword, value]) => ({ keyword, value, part })),
  );
}

const textOf = ({ keyword, value }: Note): string => sortedJson([keyword, value]);

/** Walks two schemas side by side. What only one of them has, such as a new parameter, is passed over. */
export function noteEdits(before: Part, after: Part): NoteEdit[] {
  const edits: NoteEdit[][] = [];
  const visited = new Map<Schema, Set<Schema>>();
  const pairs: Pair[] = [[schemaOfPart(before), schemaOfPart(after), []]];
  for (const [old, next, where] of pairs) {
    const partners = cached(visited, old, () => new Set());
    if (partners.has(next) || unchanged(old.parts, next.parts)) continue;
    partners.add(next);
    orElse(
      () => {
        old.workspace.budget.spend(1 + where.length);
        const matched = jsonTypes.flatMap((type) =>
          pairUp(shapesOfType(old, type), shapesOfType(next, type)),
        );
        const own = editsAt(old, next, matched, where);
        const deprecates =
          own.length > 0 && isDeprecated(asWritten(next.parts)) && !isDeprecated(asWritten(old.parts));
        edits.push(deprecates ? own.map((edit) => ({ ...edit, deprecates })) : own);
        for (const [a, b] of matched) for (const pair of innerPairs(a, b, where)) pairs.push(pair);
      },
      (reason) => {
        const pointer = next.parts[0]?.pointer ?? after.pointer;
        edits.push([
          { kind: "undecided", keyword: reason, where, pointer, before: undefined, after: undefined },
        ]);
      },
    );
  }
  return uniqueBy(edits.flat(), ({ kind, keyword, pointer }) => `${kind} ${keyword} ${pointer}`);
}

/** Notes that only one schema has anywhere. It finds what a rearrangement hid from the walk. */
export function strayNoteEdits(before: Part, after: Part): NoteEdit[] {
  return compareNotes(notesIn(reachable(before)), notesIn(reachable(after)), []);
}

/** Matches the variants of two unions one to one, the most alike first. */
function pairUp(before: readonly Shape[], after: readonly Shape[]): (readonly [Shape, Shape])[] {
  const isUnion = before.length + after.length > 2;
  const scored = before.flatMap((a) =>
    after
      .filter((b) => !isUnion || !plainlyApart(a, b))
      .map((b) => ({ a, b, score: isUnion ? likeness(a, b) : 0 })),
  );
  const taken = new Set<Shape>();
  return scored
    .sort((x, y) => y.score - x.score)
    .flatMap(({ a, b }) => {
      if (taken.has(a) || taken.has(b)) return [];
      taken.add(a).add(b);
      return [[a, b] as const];
    });
}

function editsAt(
  old: Schema,
  next: Schema,
  matched: readonly (readonly [Shape, Shape])[],
  where: readonly Step[],
): NoteEdit[] {
  const everywhere = (schema: Schema): Set<string> =>
    new Set(notesIn([...schema.parts, ...shapesOf(schema).flatMap(({ parts }) => parts)]).map(textOf));
  const [inOld, inNext] = [everywhere(old), everywhere(next)];
  // An annotation that moved between a union and one of its members is still there.
  const onlyMoved = ({ kind, keyword, before, after }: NoteEdit): boolean =>
    kind === "annotation" &&
    (before === undefined
      ? inOld.has(sortedJson([keyword, after]))
      : after === undefined && inNext.has(sortedJson([keyword, before])));

  const places: readonly (readonly [Schema, Schema])[] = matched.length > 0 ? matched : [[old, next]];
  // The model reads the description of a new alternative too.
  const partners = new Set(matched.flatMap(([, b]) => b.parts));
  const inNewAlternatives = notesIn(
    matched.length > 0 ? shapesOf(next).flatMap(({ parts }) => parts) : [],
  ).filter((note) => note.keyword === "description" && !partners.has(note.part) && !inOld.has(textOf(note)));
  return [
    ...compareNotes([], inNewAlternatives, where),
    ...places
      .flatMap(([a, b]) => compareNotes(notesIn(a.parts), notesIn(b.parts), where))
      .filter((edit) => !onlyMoved(edit)),
    ...matched.flatMap(([a, b]) => opennessEdit(a, b, where)),
  ];
}

function compareNotes(before: readonly Note[], after: readonly Note[], where: readonly Step[]): NoteEdit[] {
  const missingFrom = (notes: readonly Note[], others: readonly Note[]): Map<string, Note[]> => {
    const texts = new Set(others.map(textOf));
    return groupsByKey(
      notes.filter((note) => !texts.has(textOf(note))),
      ({ keyword }) => keyword,
    );
  };
  const [lost, gained] = [missingFrom(before, after), missingFrom(after, before)];
  return [...new Map([...lost, ...gained])].flatMap(([keyword, notes]) =>
    notes.map(({ part }, index) => {
      const [old, next] = [lost.get(keyword)?.[index], gained.get(keyword)?.[index]];
      const isUnreadable = part.unreadable.has(keyword);
      const kind = isUnreadable ? "unreadable" : annotationKeywords.has(keyword) ? "annotation" : "unknown";
      return {
        kind,
        keyword,
        where,
        pointer: pointerTo(part, keyword),
        before: old?.value,
        after: next?.value,
      };
    }),
  );
}

function opennessEdit(a: Shape, b: Shape, where: readonly Step[]): NoteEdit[] {
  if (a.type !== "object") return [];
  const [old, next] = [objectLayoutOf(a), objectLayoutOf(b)];
  const closer = next.closedBy ?? old.closedBy;
  if (!closer || old.isMap || next.isMap || !old.closedBy === !next.closedBy) return [];
  const states = { before: !old.closedBy, after: !next.closedBy };
  return [{ kind: "openness", keyword: "additionalProperties", where, pointer: closer.pointer, ...states }];
}

function* innerPairs(a: Shape, b: Shape, where: readonly Step[]): Generator<Pair> {
  const under = (select: (part: Part) => Part | undefined, ...steps: Step[]): Pair[] => {
    const [old, next] = [a, b].map(({ workspace, parts }) =>
      schemaOf(
        workspace,
        parts.flatMap((part) => select(part) ?? []),
      ),
    );
    const isUsed = (schema: Schema): boolean => schema.parts.every(({ raw }) => raw !== false);
    return old && next && isUsed(old) && isUsed(next) ? [[old, next, [...where, ...steps]]] : [];
  };
  yield* under(({ single }) => single.not);
  if (a.type === "array") {
    const [old, next] = [arrayLayoutOf(a), arrayLayoutOf(b)];
    const rest = Math.max(old.tupleLength, next.tupleLength);
    for (let index = 0; index <= rest && index < Math.min(old.size.max, next.size.max); index++) {
      yield [old.item(index), next.item(index), [...where, index < rest ? { index } : "items"]];
    }
    yield* under(({ single }) => single.contains, "contains");
  } else if (a.type === "object") {
    const [old, next] = [objectLayoutOf(a), objectLayoutOf(b)];
    for (const property of next.declared.keys()) {
      if (old.names.has(property))
        yield [old.property(property), next.property(property), [...where, { property }]];
    }
    yield* under(({ single }) => single.additionalProperties ?? single.unevaluatedProperties, "values");
    yield* under(({ single }) => single.propertyNames, "keys");
    for (const pattern of next.patterns.filter((pattern) => old.patterns.includes(pattern))) {
      yield* under(({ maps }) => maps.patternProperties?.get(pattern), "values");
    }
  }
}
