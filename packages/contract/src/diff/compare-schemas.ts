import type { JsonSchema } from "@capture-schemas/schema-core";
import { jsonEqual, ownValue, sortedJson } from "@capture-schemas/schema-core/internal";
import { orElse, plainSteps } from "../schema/effort.ts";
import { type Gap, sideOf } from "./inclusion/gap.ts";
import { createInclusion } from "./inclusion/inclusion.ts";
import { type NoteEdit, noteEdits, strayNoteEdits } from "./note-edits.ts";
import { jsonTypes } from "../schema/keywords.ts";
import { inventPart, type Part, reachable, readSchema } from "../schema/part.ts";
import { withoutIdleProperties } from "./schema/prune.ts";
import { type Schema, schemaOf, schemaOfPart, shapesOf } from "./schema/shape.ts";
import { take } from "../schema/sequences.ts";
import { validate } from "./validator.ts";
import { createWorkspace, type Session } from "../schema/workspace.ts";

/** Every difference in meaning between two schemas. It is the same for inputs and outputs. */
export type Comparison = {
  /** Where the old schema allows more than the new one: the old is the gaps' narrow side. */
  readonly narrowings: readonly Gap[];
  /** Where the new schema allows more: the new is the narrow side. */
  readonly widenings: readonly Gap[];
  readonly notes: readonly NoteEdit[];
  evidence(gap: Gap): Evidence;
};

/** What came of looking for a value that a gap's narrow schema accepts and its wide one refuses. */
export type Evidence = {
  /** Whether the wide schema refuses such a value, if need be with a part beside the gap taken on trust. */
  readonly isShown: boolean;
  /** The value, if nothing was taken on trust. */
  readonly witness?: unknown;
  /** What stood in the way of a witness, if that is known. It completes "… because". */
  readonly doubt?: string | undefined;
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
  const [oldSchema, newSchema] = withoutIdleProperties(before, after);
  const [oldRoot, newRoot] = [
    readSchema(workspace, oldSchema, pointer),
    readSchema(workspace, newSchema, pointer),
  ];

  const stage = <T>(work: () => T): T => {
    const result = work();
    workspace.budget.refill();
    return result;
  };
  const [old, next] = stage(() => [rootSchema(oldRoot, newRoot), rootSchema(newRoot, oldRoot)] as const);
  const narrowings = stage(() =>
    createInclusion({ heedsInvitations: pointer === "/inputSchema" }).gaps(old, next),
  );
  const widenings = stage(() => createInclusion().gaps(next, old));
  // An object that stops taking other keys is a gap if its author had invited them, and otherwise a note.
  const closed = new Set(
    narrowings.filter(({ topic }) => topic === "other keys").map(({ wide }) => wide.pointer),
  );
  const notes = stage(() => noteEdits(oldRoot, newRoot)).filter(
    ({ kind, pointer }) => kind !== "openness" || !closed.has(pointer),
  );
  const looksSame = narrowings.length + widenings.length + notes.length === 0;
  const isNarrowing = new Set(narrowings);
  return {
    narrowings,
    widenings,
    notes: looksSame
      ? stage(() => [
          ...strayNoteEdits(oldRoot, newRoot),
          ...undeclaredEdits(old, next),
          ...strandedEdits(oldRoot, newRoot),
        ])
      : notes,
    evidence: (gap) => (isNarrowing.has(gap) ? findEvidence(gap, old, next) : findEvidence(gap, next, old)),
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
  const pointer = gap.wide.pointer || gap.narrow.pointer || sideOf(next).pointer;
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

/** A lenient validator may find a target for a `$ref` where the specification finds none, so an edit to one counts. */
function strandedEdits(before: Part, after: Part): NoteEdit[] {
  const dangles = [...reachable(after)].some(({ unreadable }) => unreadable.has("$ref"));
  const isEdited = (keyword: string): boolean =>
    !jsonEqual(ownValue(before.raw, keyword), ownValue(after.raw, keyword));
  if (!dangles || !["$defs", "definitions"].some(isEdited)) return [];
  const keyword = "a `$ref` that leads nowhere may mean a definition that was edited";
  const [old, next] = [before, after].map(({ raw }) => [
    ownValue(raw, "$defs"),
    ownValue(raw, "definitions"),
  ]);
  return [{ kind: "undecided", keyword, where: [], pointer: after.pointer, before: old, after: next }];
}

function findEvidence(gap: Gap, narrow: Schema, wide: Schema): Evidence {
  const { workspace } = narrow;
  // However costly the earlier witnesses were, a plain one is found.
  workspace.budget.refill(10 * plainSteps);
  workspace.doubt = undefined;
  let onTrust: Evidence | undefined;
  const search = (): Evidence => {
    for (const value of take(gap.examples(), mostCandidates)) {
      if (validate(wide, value) !== false) continue;
      const isValid = validate(narrow, value);
      // Examples share their parts with each other and with the schemas.
      if (isValid) return { isShown: true, witness: JSON.parse(sortedJson(value)) };
      if (isValid === undefined) onTrust ??= { isShown: true, doubt: workspace.doubt };
    }
    return onTrust ?? { isShown: false, doubt: workspace.doubt };
  };
  return orElse(search, (doubt) => onTrust ?? { isShown: false, doubt });
}
