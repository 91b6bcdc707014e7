import { groupsByKey } from "@capture-schemas/schema-core/internal";
import { typeOf, typeOfKeyword, typesIn } from "../../schema/keywords.ts";
import { takes } from "../calls/validate.ts";
import { freeName } from "../names.ts";
import type { Refusal } from "../profile.ts";
import { demand, plainVoice } from "../sentences.ts";
import { broadType, hasType, isNote, nothing, pick, type Source, without } from "../source/source.ts";
import { constrain, refusalOf } from "./constraints.ts";
import { asLabels, converted } from "./conversions.ts";
import { common, loosen, type Place, type Plan, type Shape } from "./shape.ts";
import { unionOf } from "./unions.ts";

export function scalarShape(plan: Plan, source: Source, place: Place, done?: readonly string[]): Shape {
  const keywords = source.type === undefined ? {} : { type: source.type };
  return constrain(plan, { kind: "value", ...common(source, keywords) }, source, place, done);
}

/** For a schema with `enum` or `const`. */
export function valuesShape(plan: Plan, source: Source, listed: readonly unknown[], place: Place): Shape {
  const { refuses } = plan.profile;
  const rules = without(source, "enum");
  const values = listed.filter((value) => takes(rules, value, plan));
  if (values.length === 0) return { kind: "value", ...common(nothing) };
  const keyword = source.const === undefined ? "enum" : "const";
  const groups = groupsByKey(values, typeOf);
  const isStructured = groups.has("object") || groups.has("array");
  const isTooLong = values.length > plan.limits.enumSize;

  const typeRule =
    source.type === undefined
      ? place.isPartial
        ? undefined
        : refuses.untypedEnums
      : Array.isArray(source.type)
        ? refuses.typeLists
        : undefined;
  const rule = isTooLong
    ? "schema-size"
    : (refusalOf(plan, source, keyword, place) ??
      typeRule ??
      (isStructured
        ? (refuses.freeObjects ??
          (source.type === undefined ? undefined : (refuses.missingItems ?? refuses.bareObjects)))
        : undefined));
  if (!rule) return scalarShape(plan, source, place);

  const say = (message: string): void => plan.say(rule, [...place.path, keyword], message);
  const typed = (group: readonly unknown[]): Source => {
    const isWhole = group.every((value) => hasType(value, "integer")) && !typesIn(source)?.includes("number");
    // The values that are left already meet every other constraint.
    const notes = pick(source, (key) => key === "format" && groups.size === 1);
    return {
      ...notes,
      type: isWhole ? "integer" : typeOf(group[0]),
      ...(keyword === "const" ? { const: group[0] } : { enum: group }),
    };
  };
  const fits = (group: readonly unknown[]): boolean =>
    !isTooLong && !plan.profile.keyword(typed(group).type, "enum", group);
  const branchOf = (group: readonly unknown[]): Shape => {
    const part = typed(group);
    if (part.type === "null" || (part.type === "boolean" && group.length === 2))
      return scalarShape(plan, { type: part.type }, place);
    if (!isTooLong) return scalarShape(plan, part, place);
    const shape = scalarShape(plan, part, place, [keyword]);
    shape.told.push(`Must ${demand(part, keyword, plainVoice)}.`);
    loosen(shape);
    return shape;
  };

  const others = values.filter((value) => value !== null);
  const strings = groups.get("string") ?? [];
  const needsLabels =
    isStructured ||
    (groups.has("number") && !fits(groups.get("number") ?? [])) ||
    (strings.length > 0 && !fits(strings) && fits(strings.map((value) => spelling(plan, value))));
  if (needsLabels && others.some((value) => Number.isInteger(value) && !Number.isSafeInteger(value))) {
    const message = "Dropped the values, since a number among them is too long to be written exactly.";
    plan.changes.push({ rule, path: [...place.path, keyword], message, lossy: true });
    const shape = plan.shape({ type: [...groups.keys()] }, place);
    loosen(shape);
    return shape;
  }
  const labelled = needsLabels ? labelsShape(plan, others, place, rule) : undefined;
  const branches = labelled
    ? [labelled, ...(groups.has("null") ? [branchOf([null])] : [])]
    : Array.from(groups.values(), branchOf);
  if (isTooLong) say("Moved the values into the description.");
  else if (!labelled && branches.length > 1) say("Wrote a branch for each type of value.");
  else if (!labelled && typeRule) say("Named the type of the values.");
  return unionOf(plan, source, branches, "anyOf");
}

/** A value as a string that an enum may hold, if the nearest such string is one. */
function spelling({ profile }: Plan, value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  if (!profile.keyword("string", "enum", [text])) return text;
  return text.replaceAll('"', "'").replaceAll("\n", " ") || "(empty)";
}

/** Values that an enum may not hold, each under a string that spells it. No label is another of the values. */
export function labelsShape(plan: Plan, values: readonly unknown[], place: Place, rule: Refusal): Shape {
  const taken = new Set(values);
  const meanings: string[] = [];
  const labels = values.map((value) => {
    const spelled = spelling(plan, value);
    if (spelled === value) return spelled;
    const wanted = taken.has(spelled) ? `${spelled} (${typeOf(value)})` : spelled;
    const label = freeName(wanted, (other) => taken.has(other));
    taken.add(label);
    if (typeof value === "string")
      meanings.push(`${JSON.stringify(label)} stands for ${JSON.stringify(value)}.`);
    return label;
  });
  plan.say(rule, place.path, "Takes each value as a string that spells it.");
  const inner = valuesShape(plan, { type: "string", enum: labels }, labels, place);
  return { ...converted({ enum: values }, inner, asLabels(values, labels)), told: meanings };
}

/** The types that an untyped schema's keywords are about. */
export function impliedTypes(source: Source): string[] {
  const types = new Set(Object.keys(source).flatMap((keyword) => typeOfKeyword.get(keyword) ?? []));
  if (types.size > 0 || typeof source.format !== "string") return [...types];
  return [
    /^u?int\d*$/.test(source.format)
      ? "integer"
      : /^(float|double)$/.test(source.format)
        ? "number"
        : "string",
  ];
}

/** The part of a schema that is about one of its types. */
export function ofType(source: Source, type: string): Source {
  const broad = broadType(type);
  const applies = (keyword: string): boolean =>
    keyword === "format"
      ? broad === impliedBroad(source)
      : !isNote(keyword) && (typeOfKeyword.get(keyword) ?? broad) === broad;
  return { ...pick(source, (keyword) => type !== "null" && applies(keyword)), type };
}

function impliedBroad({ format }: Source): string {
  return impliedTypes({ format })[0] === "string" ? "string" : "number";
}
