import { takes } from "../calls/validate.ts";
import { fitName, freeName } from "../names.ts";
import { allOf, anyOf } from "../source/merge.ts";
import {
  anything,
  isAnything,
  isNothing,
  nothing,
  origin,
  pick,
  type Source,
  without,
} from "../source/source.ts";
import { constrain } from "./constraints.ts";
import { asPairs, converted } from "./conversions.ts";
import { declaredProperties, openness, withKeysDeclared } from "./declarations.ts";
import {
  common,
  drift,
  type Field,
  inside,
  leftOut,
  loosen,
  type ObjectShape,
  type Place,
  type Plan,
  type Shape,
} from "./shape.ts";
import { textShape } from "./text.ts";

export function objectShape(plan: Plan, source: Source, place: Place): Shape {
  const { refuses } = plan.profile;
  const closed = refuses.maps && !place.isPartial ? withKeysDeclared(plan, source) : undefined;
  if (closed) {
    plan.say(refuses.maps, place.path, "Declared a property for each key that the map may have.");
    const shape = objectShape(plan, closed, place);
    loosen(shape);
    return shape;
  }
  const declared = declaredProperties(plan, source, place);
  const patterns = Object.values(source.patternProperties ?? {});
  const stated = source.additionalProperties ?? source.unevaluatedProperties;
  const others = patterns.length > 0 ? anyOf([...patterns, stated ?? nothing]) : stated;
  // Where one target demands what another refuses, the object is closed, and the other's finding remains.
  const canClose =
    refuses.openObjects !== undefined ||
    !plan.profile.keyword("object", "additionalProperties", false, place.isRoot);

  if (declared.size === 0 && !place.isRoot && !place.isPartial) {
    const isFree = others === undefined || isAnything(others);
    if (isFree ? refuses.freeObjects : isNothing(others) && !canClose && refuses.freeObjects) {
      return textShape(plan, source, place, refuses.freeObjects, "the object declares no properties");
    }
    if (others && !isFree && !isNothing(others) && refuses.maps)
      return pairsShape(plan, source, others, place);
  }

  const fields = fieldsOf(plan, source, declared, place);
  const isRenamed = [...fields.values()].some(({ name, shownName }) => name !== shownName);
  const takesOthers = others !== undefined && !isNothing(others);
  // An undeclared key could be mistaken for a new name.
  const mapRule =
    refuses.maps ??
    (place.isRoot && takesOthers
      ? plan.profile.keyword("object", "additionalProperties", true, true)
      : undefined);
  const rest =
    takesOthers && (mapRule || isRenamed)
      ? restField(plan, source, others, fields, place, mapRule)
      : undefined;
  const kept =
    takesOthers && !rest && !isAnything(others)
      ? plan.shape(others, { ...inside(place, 1), isParameter: false, isItem: true })
      : undefined;
  const parts = [...fields.values(), ...(rest ? [rest] : [])];
  const shape: ObjectShape = {
    kind: "object",
    ...common(source, { type: "object" }, [kept, ...parts.map((field) => field.shape)]),
    fields,
    others: kept,
    rest,
  };
  if (rest || isRenamed || parts.some(({ absence }) => absence !== undefined)) shape.drift = drift.recoded;
  if (fields.size < declared.size || patterns.length > 0) loosen(shape);

  if (takesOthers && !rest) {
    if (!kept) shape.keywords.additionalProperties = true;
  } else if (others === undefined && fields.size === 0 && !place.isRoot && refuses.bareObjects) {
    shape.keywords.additionalProperties = true;
    plan.say(refuses.bareObjects, place.path, "Said that the object takes any property.");
  } else if (others === undefined ? refuses.openObjects : canClose) {
    shape.keywords.additionalProperties = false;
    if (others === undefined) {
      loosen(shape);
      plan.say(refuses.openObjects, place.path, "Closed the object to properties that it does not declare.");
    }
  } else if (isNothing(others)) {
    loosen(shape);
    const rule = plan.profile.keyword("object", "additionalProperties", false);
    plan.say(
      rule,
      [...place.path, "additionalProperties"],
      'Dropped "additionalProperties". Undeclared properties are still refused.',
    );
  }
  const isToldOfKeys = patterns.length > 0 && !rest;
  const done = [
    "properties",
    "required",
    ...(isToldOfKeys ? [] : openness),
    ...(rest ? ["propertyNames"] : []),
  ];
  return constrain(plan, shape, source, place, done);
}

function fieldsOf(
  plan: Plan,
  source: Source,
  declared: ReadonlyMap<string, Source>,
  place: Place,
): Map<string, Field> {
  const fields = new Map<string, Field>();
  const taken = new Set(declared.keys());
  const required = new Set(source.required);
  const refusal = (name: string): string | undefined =>
    plan.profile.propertyName(name, place.isRoot ?? false);
  for (const [name, property] of declared) {
    const path = property[origin] ?? [...place.path, "properties", name];
    const shape = plan.shape(property, { ...inside(place, 1), path });
    if (isNothing(shape.source)) {
      // Unless its author forbade it, keywords that contradict each other have hidden a real parameter.
      const lossy = required.has(name) || !isNothing(property);
      plan.changes.push({
        rule: "boolean-schema",
        path,
        message: "Dropped the property, which takes no value.",
        lossy,
      });
      continue;
    }
    const rule = refusal(name);
    const shownName = rule
      ? fitName(name, {
          passes: (other) => !refusal(other),
          isTaken: (other) => taken.has(other),
          noun: "param",
        })
      : name;
    if (rule) {
      taken.add(shownName);
      plan.say(rule, path, `Renamed the property to "${shownName}".`);
      const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");
      if (letters(shownName) !== letters(name)) shape.told.push(`Stands for ${JSON.stringify(name)}.`);
    }
    const field = fieldOf(plan, name, shownName, shape, required.has(name));
    if (field.absence !== undefined) {
      plan.say(
        plan.profile.refuses.optionalProperties,
        path,
        `Made the property required, with ${JSON.stringify(field.absence)} for "left out".`,
      );
    }
    fields.set(name, field);
  }
  return fields;
}

function fieldOf(plan: Plan, name: string, shownName: string, shape: Shape, isRequired: boolean): Field {
  if (isRequired || !plan.profile.refuses.optionalProperties) return { name, shownName, shape, isRequired };
  return { name, shownName, shape, isRequired: true, absence: takesNull(shape, plan) ? leftOut : null };
}

/** Whether null has a meaning already, in the repaired schema or the original. */
export function takesNull(shape: Shape, plan: Plan): boolean {
  if (shape.kind === "union") return shape.branches.some((branch) => takesNull(branch, plan));
  if (shape.kind === "ref" && shape.definition.shape) return takesNull(shape.definition.shape, plan);
  return takes(shape.source, null, plan);
}

function restField(
  plan: Plan,
  source: Source,
  others: Source,
  fields: ReadonlyMap<string, Field>,
  place: Place,
  cause: string | undefined,
): Field {
  const names = new Set([...fields.values()].flatMap(({ name, shownName }) => [name, shownName]));
  const name = freeName(fields.size === 0 ? "entries" : "additional_properties", (other) => names.has(other));
  const map = {
    type: "object",
    ...pick(source, (keyword) => openness.includes(keyword) || keyword === "propertyNames"),
  };
  const at = {
    ...inside(place, 1),
    path: [...place.path, openness.find((keyword) => keyword in source) ?? ""],
  };
  const rule = plan.profile.refuses.maps;
  const shape = !rule
    ? plan.shape(map, at)
    : isAnything(others)
      ? textShape(plan, map, at)
      : pairsShape(plan, map, others, at);
  shape.told.unshift(fields.size === 0 ? "The arguments." : "Any other properties.");
  plan.say(cause, at.path, `Takes undeclared properties in a new property, "${name}".`);
  return fieldOf(plan, name, name, shape, false);
}

function pairsShape(plan: Plan, source: Source, value: Source, place: Place): Shape {
  const patterns = Object.keys(source.patternProperties ?? {});
  const stated = source.additionalProperties ?? source.unevaluatedProperties;
  const isOnePattern = patterns.length === 1 && isNothing(stated ?? nothing);
  const key = allOf([
    { type: "string" },
    source.propertyNames ?? anything,
    isOnePattern ? { pattern: patterns[0] } : anything,
  ]);
  const pair = {
    type: "object",
    properties: { key, value },
    required: ["key", "value"],
    ...(plan.profile.refuses.openObjects && { additionalProperties: nothing }),
  };
  plan.say(plan.profile.refuses.maps, place.path, "Takes the map as a list of keys and values.");
  const inner = plan.shape({ type: "array", items: pair }, place);
  const shape = converted(source, inner, asPairs);
  shape.told.push("A map, written as a list of entries with each key once.");
  const done = ["properties", "propertyNames", ...(patterns.length === 0 || isOnePattern ? openness : [])];
  return constrain(plan, shape, without(source, ...done), place);
}
