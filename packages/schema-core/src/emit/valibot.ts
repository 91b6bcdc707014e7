import { isJsonObject } from "../json.ts";
import { valueAt } from "../pointer.ts";
import { walkSchema } from "../schema-walk.ts";
import { checkLoss, type Draft, notJson, transformLoss, withLoss, withNotes } from "./draft.ts";

type Context = { jsonSchema: Draft; errors?: readonly string[] };
type ActionContext = Context & { valibotAction: { kind: string; type: string } };
type SchemaContext = Context & { valibotSchema: { type: string } };

const nonJsonTypes = /^(bigint|blob|date|file|function|instance|map|nan|promise|set|symbol|undefined|void)$/;

/** The draft of a Valibot schema. Left alone, its emitter throws on any check that JSON Schema cannot say. */
export function valibotDraft(emit: (libraryOptions: Record<string, unknown>) => Draft): Draft {
  const draft = emit({ overrideAction: noteCheck, overrideSchema: noteType });
  // For the input side the emitter stops short of a transform, so only a run past them can find them.
  const whole = emit({ typeMode: "ignore", errorMode: "ignore", overrideAction: markTransform });
  walkSchema(whole, (node, path) => {
    const twin = node["~transformed"] && valueAt(draft, path);
    if (isJsonObject(twin)) Object.assign(twin, withLoss(twin, transformLoss));
  });
  return draft;
}

function noteCheck({ valibotAction: { kind, type }, jsonSchema, errors }: ActionContext): Draft | undefined {
  return errors && withLoss(jsonSchema, kind === "transformation" ? transformLoss : checkLoss(type));
}

function noteType({ valibotSchema: { type }, jsonSchema, errors }: SchemaContext): Draft | undefined {
  if (nonJsonTypes.test(type)) return notJson(`a value of type ${type}`);
  const notes = errors?.map((message) => ({ message }));
  return notes && withNotes(jsonSchema, notes);
}

function markTransform({ valibotAction: { kind }, jsonSchema, errors }: ActionContext): Draft | undefined {
  return errors && kind === "transformation" ? { ...jsonSchema, "~transformed": true } : undefined;
}
