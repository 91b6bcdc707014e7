import { isJsonObject } from "@capture-schemas/schema-core/internal";
import type { Refusal } from "../profile.ts";
import { demands, plainVoice } from "../sentences.ts";
import { mayHaveType } from "../source/merge.ts";
import { isAnything, isNote, pick, refPrefix, type Source, without } from "../source/source.ts";
import { asText, converted, wrapped } from "./conversions.ts";
import { common, type Place, type Plan, type Shape } from "./shape.ts";

/** The property that holds JSON text where a plain string would be a value of its own. */
export const textKey = "__json__";

/** The last resort: a string that holds the value as JSON. Its description says all that the schema said. */
export function textShape(
  plan: Plan,
  source: Source,
  { path }: Place,
  rule?: Refusal,
  reason?: string,
): Shape {
  const takesStrings = mayHaveType(source, "string", plan.definitions);
  const container = source.type === "object" || source.type === "array" ? source.type : undefined;
  const shape = converted(
    source,
    { kind: "value", ...common({ type: "string" }, { type: "string" }) },
    asText(takesStrings, container ? `an ${container}` : "a value that its description allows"),
  );
  const constraints = pick(source, (keyword) => !isNote(keyword));
  shape.told.push(
    isAnything(source)
      ? 'Any JSON value, written as text, so a string needs its quotes: "\\"a\\"".'
      : `A JSON ${container ?? "value"}, written as text.`,
  );
  const rest = container ? without(constraints, "type") : constraints;
  // Words would drop the descriptions further in.
  const words = /"description":/.test(JSON.stringify(rest))
    ? `follow the schema ${schemaText(rest, plan.cite)}`
    : demands(rest, { ...plainVoice, cite: plan.cite });
  plan.spend(words.length);
  if (words !== "be anything") shape.told.push(`It must ${words}.`);
  if (reason) plan.say(rule, path, `Takes the value as JSON text, because ${reason}.`);
  return takesStrings ? wrapped(plan, shape, textKey) : shape;
}

/** A schema as JSON for a description, where a reference is only a name. */
export function schemaText(source: Source, cite: (ref: string) => void): string {
  return JSON.stringify(source, (_, value: unknown) => {
    if (!isJsonObject(value) || typeof value.$ref !== "string" || !value.$ref.startsWith(refPrefix))
      return value;
    cite(value.$ref);
    return { schema: value.$ref.slice(refPrefix.length), ...without(value, "$ref") };
  });
}
