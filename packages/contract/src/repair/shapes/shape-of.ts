import { isJsonObject, mapValues, schemaMapKeywords } from "@capture-schemas/schema-core/internal";
import { typesIn } from "../../schema/keywords.ts";
import { isPattern } from "../../schema/patterns.ts";
import { takes } from "../calls/validate.ts";
import { anyType } from "../profile.ts";
import { flatten } from "../source/merge.ts";
import {
  asSource,
  isAnything,
  isNote,
  isNothing,
  nothing,
  origin,
  pick,
  type Source,
  valuesIn,
  without,
} from "../source/source.ts";
import { arrayShape } from "./arrays.ts";
import { constrain, isApplicator, refusalOf } from "./constraints.ts";
import { objectShape } from "./objects.ts";
import { print } from "./print.ts";
import { common, drift, loosen, type Place, type Plan, type Shape } from "./shape.ts";
import { textShape } from "./text.ts";
import { isRuleOfObject, mergeUnions, unionKeyword, unionOf, unionShape } from "./unions.ts";
import { impliedTypes, labelsShape, ofType, scalarShape, valuesShape } from "./values.ts";

/** Decides how one schema is written for the targets. */
export function shapeOf(plan: Plan, source: Source, outer: Place): Shape {
  const place = { ...outer, path: source[origin] ?? outer.path, nesting: outer.nesting + 1 };
  plan.spend(30 + (source.description?.length ?? 0) + 10 * (source.enum?.length ?? 0));
  let shape =
    referenceShape(plan, source, place) ??
    composedShape(plan, source, place) ??
    mergedShape(plan, source, place);
  const { loneNull } = plan.profile.refuses;
  if (loneNull && !place.isBranch && isOnlyNull(shape))
    shape = Object.assign(labelsShape(plan, [null], place, loneNull), { notes: shape.notes });
  shape.notes ??= source;
  return shape;
}

function isOnlyNull(shape: Shape): boolean {
  return shape.kind === "union" ? shape.branches.every(isOnlyNull) : shape.keywords.type === "null";
}

function refusalOfRef({ profile: { refuses }, limits }: Plan, { isParameter }: Place): string | undefined {
  return refuses.refs ?? limits.inlinesFor ?? (isParameter ? refuses.refParameters : undefined);
}

function refusalOfUntyped(
  { profile: { refuses } }: Plan,
  source: Source,
  { isPartial, isItem }: Place,
): string | undefined {
  if (isPartial) return undefined;
  return !isItem
    ? refuses.untyped
    : Object.keys(source).length === 0
      ? refuses.emptyItems
      : refuses.untypedItems;
}

/** A reference that stays one. */
function referenceShape(plan: Plan, source: Source, place: Place): Shape | undefined {
  const { $ref } = source;
  if ($ref === undefined || place.isRoot || refusalOfRef(plan, place) || !isAnything(without(source, "$ref")))
    return undefined;
  const target = plan.definitions.get($ref);
  return isNothing(target) || target?.type === "null" ? undefined : plan.reference($ref);
}

const structure = new Set(["properties", "additionalProperties", "items", "prefixItems"]);

/** A schema with `allOf`, `if` or the like as it stands, if the targets take that and its parts keep their meaning. */
function composedShape(plan: Plan, source: Source, place: Place): Shape | undefined {
  if (!plan.profile.composes || isNothing(source)) return undefined;
  const keywords = Object.keys(source).filter((keyword) => isApplicator(keyword) && !structure.has(keyword));
  const own = without(source, ...keywords);
  const isTyping = (keyword: string): boolean => /^(anyOf|oneOf|allOf|\$ref)$/.test(keyword);
  const isBare = keywords.length === 1 && !source.allOf && keywords.every(isTyping) && isAnything(own);
  if (keywords.length === 0 || isBare || place.nesting > plan.limits.nesting) return undefined;
  if (!source.type && !keywords.some(isTyping) && refusalOfUntyped(plan, source, place)) return undefined;
  const { refSiblings, missingItems } = plan.profile.refuses;
  const isRefused = (keyword: string): unknown =>
    keyword === "$ref"
      ? place.isRoot || refSiblings || refusalOfRef(plan, place)
      : // Added "items" would leave no item unevaluated.
        (keyword === "unevaluatedItems" && missingItems) || refusalOf(plan, source, keyword, place);
  if (keywords.some(isRefused) || !Object.keys(source.patternProperties ?? {}).every(isPattern))
    return undefined;

  const stepsBefore = plan.changes.length;
  const shape = mergedShape(plan, own, { ...place, isPartial: true });
  let isKept = shape.kind !== "union" && shape.drift !== drift.recoded && !isNothing(shape.source);
  const part = (child: unknown): unknown => {
    if (!isJsonObject(child) || !isKept) return child;
    if (isNothing(child)) return false;
    const inner = plan.shape(child, { ...place, isRoot: false, isParameter: false, isPartial: true });
    isKept = inner.drift === drift.exact && !isNothing(inner.source);
    return isKept && print(inner, plan);
  };
  for (const keyword of keywords) {
    const value = source[keyword];
    if (keyword === "$ref") isKept &&= plan.reference(String(value)).drift === drift.exact;
    shape.keywords[keyword] = schemaMapKeywords.has(keyword)
      ? mapValues(asSource(value), part)
      : Array.isArray(value)
        ? value.map(part)
        : part(value);
  }
  if (isKept) return { ...shape, source };
  plan.changes.length = stepsBefore;
  return undefined;
}

function mergedShape(plan: Plan, written: Source, outer: Place): Shape {
  const { limits, profile } = plan;
  const inlined = new Set<string>();
  const source =
    written.$ref === undefined && !written.allOf ? written : flatten(written, plan.definitions, inlined);
  if (isNothing(source)) return { kind: "value", ...common(nothing) };
  const place = inlined.size === 0 ? outer : { ...outer, inlined: [...outer.inlined, ...inlined] };
  const refRule = refusalOfRef(plan, place) ?? profile.refuses.refSiblings;

  const isObject = source.properties !== undefined || typesIn(source)?.includes("object");
  const isTooDeep = isObject && place.depth >= limits.depth;
  const repeats = Math.max(
    0,
    ...Array.from(inlined, (ref) => outer.inlined.filter((other) => other === ref).length),
  );
  if (
    !place.isRoot &&
    (repeats >= limits.repeats ||
      isTooDeep ||
      (place.nesting > limits.nesting && Object.keys(source).some(isApplicator)))
  ) {
    const reason =
      repeats >= limits.repeats
        ? "the schema contains itself"
        : `the schema would be too ${isTooDeep ? "deep" : "large"}`;
    const rule = isTooDeep ? limits.inlinesFor : refRule;
    const shape = textShape(plan, written, place, rule, reason);
    return Object.assign(shape, { notes: written });
  }
  if (written.$ref !== undefined)
    plan.say(refRule, [...place.path, "$ref"], "Wrote the definition out in place of the reference.");
  if (written.allOf && written.allOf[0]?.[origin] !== written[origin]) {
    plan.say(
      refusalOf(plan, written, "allOf", place),
      [...place.path, "allOf"],
      'Merged the parts of "allOf".',
    );
  }
  if (source !== written) plan.spend((source.description?.length ?? 0) + 10 * (source.enum?.length ?? 0));
  const shape = flatShape(plan, source, { ...place, path: source[origin] ?? place.path });
  shape.notes = source;
  return shape;
}

function flatShape(plan: Plan, source: Source, place: Place): Shape {
  const values = valuesIn(source);
  if (values && !place.isRoot) return valuesShape(plan, source, values, place);
  const keyword = unionKeyword(source);
  if (!keyword) return typedShape(plan, source, place);
  if (!place.isRoot && !isRuleOfObject(plan, source, keyword))
    return unionShape(plan, source, keyword, place);
  const rule = refusalOf(plan, source, keyword, place) ?? plan.profile.refuses.unionSiblings;
  plan.say(
    rule,
    [...place.path, keyword],
    `Merged the branches of "${keyword}" into one object, and put the choice into the description.`,
  );
  const shape = objectShape(plan, mergeUnions(plan, source), place);
  loosen(shape);
  return { ...shape, source: { ...source, type: "object" } };
}

function typedShape(plan: Plan, source: Source, place: Place): Shape {
  const { refuses } = plan.profile;
  const { type } = source;
  if (type === "object") return objectShape(plan, source, place);
  if (type === "array") return arrayShape(plan, source, place);
  if (typeof type === "string") return scalarShape(plan, source, place);

  const types = type ?? impliedTypes(source);
  const rule = refusalOfUntyped(plan, source, place);
  const say = (refusal: string | undefined, message: string): void =>
    plan.say(refusal, [...place.path, "type"], message);
  if (types.length === 0) {
    if (!rule) return scalarShape(plan, source, place);
    if (refuses.anyType) return textShape(plan, source, place, rule, "it may have any type");
    say(rule, "Listed every type, since the value may have any.");
    return constrain(plan, { kind: "value", ...common(source, structuredClone(anyType)) }, source, place);
  }
  const live = types.filter((name) => name !== "null" || takes(source, null, plan));
  const branches = live.map((name) => typedShape(plan, ofType(source, name), place));
  const [only] = branches;
  if (type === undefined && !rule && branches.length === 1 && only && only.kind !== "converted") {
    delete only.keywords.type;
    return { ...only, source };
  }
  const union = unionOf(
    plan,
    { ...pick(source, (keyword) => !isNote(keyword)), type: types },
    branches,
    "type",
  );
  if (type === undefined) {
    say(rule, "Named the type that the other keywords imply.");
    loosen(union);
  } else if (refuses.typeLists)
    say(
      refuses.typeLists,
      `Wrote the list of types as ${plan.profile.hasNullable ? '"nullable" or ' : ""}"anyOf".`,
    );
  return union;
}
