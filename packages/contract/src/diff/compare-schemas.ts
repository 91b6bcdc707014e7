import type { JsonSchema } from "@capture-schemas/schema-core";
import { sortedJson } from "@capture-schemas/schema-core/internal";
import { orElse } from "./effort.ts";
import type { Gap } from "./inclusion/gap.ts";
import { createInclusion } from "./inclusion/inclusion.ts";
import { type NoteEdit, noteEdits, strayNoteEdits } from "./note-edits.ts";
import { jsonTypes } from "./schema/keywords.ts";
import { inventPart, type Part, readSchema } from "./schema/part.ts";
import { type Schema, schemaOf, schemaOfPart, shapesOf } from "./schema/shape.ts";
import { take } from "./sequences.ts";
import { ajvAllows } from "./validator.ts";
import { createWorkspace, type Session } from "./workspace.ts";

/** Every difference in meaning between two schemas. It is the same for inputs and outputs. */
export type Comparison = {
  /** Where the old schema allows more than the new one: the old is the gaps' narrow side. */
  readonly narrowings: readonly Gap[];
  /** Where the new schema allows more: the new is the narrow side. */
  readonly widenings: readonly Gap[];
  readonly notes: readonly NoteEdit[];
  /** A value that Ajv accepts under a gap's narrow schema and refuses under its wide one, or undefined. */
  witness(gap: Gap): unknown;
};

const mostCandidates = 48;

/** `pointer` is the schemas' place in their tool. */
export function compareSchemas(
  session: Session,
  before: JsonSchema | boolean,
  after: JsonSchema | boolean,
  pointer: string,
): Comparison {
  const workspace = createWorkspace(session);
  const [oldRoot, newRoot] = [readSchema(workspace, before, pointer), readSchema(workspace, after, pointer)];

  const stage = <T>(work: () => T): T => {
    const result = work();
    workspace.budget.refill();
    return result;
  };
  const [old, next] = stage(() => [rootSchema(oldRoot, newRoot), rootSchema(newRoot, oldRoot)] as const);
  const narrowings = stage(() => createInclusion().gaps(old, next));
  const widenings = stage(() => createInclusion().gaps(next, old));
  const notes = stage(() => noteEdits(oldRoot, newRoot));
  const looksSame = narrowings.length + widenings.length + notes.length === 0;
  const isNarrowing = new Set(narrowings);
  return {
    narrowings,
    widenings,
    notes: looksSame
      ? stage(() => [...strayNoteEdits(oldRoot, newRoot), ...undeclaredEdits(old, next)])
      : notes,
    witness: (gap) => (isNarrowing.has(gap) ? findWitness(gap, old, next) : findWitness(gap, next, old)),
  };
}

/** Arguments are always an object, so an input schema does not change by starting or ceasing to say so. */
function rootSchema(root: Part, other: Part): Schema {
  const typesOf = (part: Part): Set<string> => new Set(shapesOf(schemaOfPart(part)).map(({ type }) => type));
  const isUnsaid = (): boolean =>
    typesOf(root).size === jsonTypes.length && [...typesOf(other)].join() === "object";
  if (root.pointer !== "/inputSchema" || root.assertions.type || !orElse(isUnsaid, () => false))
    return schemaOfPart(root);
  return schemaOf(root.workspace, [inventPart(root.workspace, { type: "object" }, root.pointer), root]);
}

/** A difference that only a value with undeclared properties shows. It is more than a respelling. */
function undeclaredEdits(old: Schema, next: Schema): NoteEdit[] {
  const exact = createInclusion().exact();
  const [before, after] = [exact.gaps(old, next), exact.gaps(next, old)].map((gaps) =>
    gaps.find(
      ({ where, topic }) => where.includes("values") || where.includes("keys") || topic === "other keys",
    ),
  );
  const gap = before ?? after;
  if (!gap) return [];
  const end = gap.where.findIndex((step) => step === "values" || step === "keys");
  const where = end < 0 ? gap.where : gap.where.slice(0, end);
  const pointer = gap.wide.pointer || gap.narrow.pointer;
  return [
    {
      kind: "openness",
      keyword: "additionalProperties",
      where,
      pointer,
      before: gap === before,
      after: gap !== before,
    },
  ];
}

function findWitness(gap: Gap, narrow: Schema, wide: Schema): unknown {
  return orElse(
    () => {
      for (const value of take(gap.examples(), mostCandidates)) {
        if (ajvAllows(wide, value) !== false || ajvAllows(narrow, value) !== true) continue;
        // Examples share their parts with each other and with the schemas.
        const copy: unknown = JSON.parse(sortedJson(value));
        return copy;
      }
      return undefined;
    },
    () => undefined,
  );
}
