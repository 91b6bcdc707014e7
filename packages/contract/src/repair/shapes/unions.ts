import { jsonEqual, mapValues } from "@capture-schemas/schema-core/internal";
import { typesIn } from "../../schema/keywords.ts";
import { allOf, anyOf, flatten } from "../source/merge.ts";
import {
  isNote,
  isNothing,
  nothing,
  origin,
  pick,
  propertyOf,
  type Source,
  valuesIn,
  variantsOf,
  without,
} from "../source/source.ts";
import { refusalOf } from "./constraints.ts";
import { common, drift, type Place, type Plan, type Shape, type UnionShape } from "./shape.ts";

type Keyword = "anyOf" | "oneOf";

export function unionOf(
  plan: Plan,
  source: Source,
  all: readonly Shape[],
  spelling: UnionShape["spelling"],
): Shape {
  const branches = all.filter((branch) => !isNothing(branch.source));
  if (branches.length === 0) return { kind: "value", ...common(nothing) };
  const union: UnionShape = { kind: "union", ...common(source, {}, branches), branches, spelling };
  plan.unions.push(union);
  return union;
}

/** A union in which each branch says all about its values, with the keywords that stood beside it. */
export function unionShape(plan: Plan, source: Source, keyword: Keyword, place: Place): Shape {
  const shared = pick(source, (other) => other !== keyword && !isNote(other));
  const path = [...place.path, keyword];
  if (Object.keys(shared).length > 0)
    plan.say(
      plan.profile.refuses.unionSiblings,
      path,
      `Moved the keywords beside "${keyword}" into its branches.`,
    );
  const at = { ...place, isBranch: true };
  // These keywords see only the schemas inside their own, so the branch must go there.
  const isEnclosing = (shared.unevaluatedProperties ?? shared.unevaluatedItems) !== undefined;
  const withShared = (branch: Source): Source =>
    isEnclosing
      ? { ...shared, [origin]: branch[origin], allOf: [branch, ...(shared.allOf ?? [])] }
      : allOf([branch, shared]);
  const branches = (source[keyword] ?? []).map((branch) => plan.shape(withShared(branch), at));
  const rule = keyword === "oneOf" ? refusalOf(plan, without(source, "type"), keyword, place) : undefined;
  // A branch that takes more than it did could make a second match.
  const isChanged =
    keyword === "oneOf" && (rule !== undefined || branches.some((branch) => branch.drift !== drift.exact));
  const union = unionOf(plan, source, branches, isChanged ? "anyOf" : keyword);
  if (isChanged) {
    plan.say(rule ?? "unsupported-keyword", path, 'Wrote "oneOf" as "anyOf".');
    union.drift = Math.max(union.drift, drift.inexact);
  }
  return union;
}

/** Whether a union is a rule about one object, rather than a choice between kinds of value. */
export function isRuleOfObject(plan: Plan, source: Source, keyword: Keyword): boolean {
  if (source.type !== "object" && (source.type !== undefined || !source.properties)) return false;
  const branches = leavesOf(plan, { [keyword]: source[keyword] });
  const stands = (branch: Source): boolean =>
    isNothing(branch.additionalProperties) ||
    Object.values(branch.properties ?? {}).some((property) => valuesIn(property));
  // Under anyOf, a call may use the properties of several branches at once.
  return branches.every((branch) => !branch.properties) || (keyword === "anyOf" && !branches.every(stands));
}

export function unionKeyword({ anyOf: some, oneOf }: Source): Keyword | undefined {
  return some ? "anyOf" : oneOf ? "oneOf" : undefined;
}

/** One object with the properties of all branches. Each choice is left in `allOf`, for the description. */
export function mergeUnions(plan: Plan, source: Source): Source {
  const keyword = unionKeyword(source);
  if (!keyword) return source;
  const { object, choice } = mergeBranches(plan, source, keyword);
  const merged = mergeUnions(plan, object);
  return { ...merged, type: "object", allOf: [choice, ...(merged.allOf ?? [])] };
}

function mergeBranches(plan: Plan, source: Source, keyword: Keyword): { object: Source; choice: Source } {
  const branches = leavesOf(plan, { [keyword]: source[keyword] }).filter(
    (branch) => typesIn(branch)?.includes("object") ?? true,
  );
  const names = Object.fromEntries(branches.flatMap((branch) => Object.entries(branch.properties ?? {})));
  const variants = mapValues(names, (_, name) => variantsOf(branches, name));
  const properties = mapValues(variants, (found, name) => {
    const own = propertyOf(source, name);
    const isSettled = own && (found.length < branches.length || !typesIn(anyOfValues(found)));
    return isSettled ? {} : anyOfValues(found);
  });
  const required = branches[0]?.required?.filter((name) =>
    branches.every((branch) => branch.required?.includes(name)),
  );
  const others = branches.flatMap((branch) =>
    [
      branch.additionalProperties ?? branch.unevaluatedProperties ?? [],
      Object.values(branch.patternProperties ?? {}),
    ].flat(),
  );
  const open = anyOf(others);
  const merged = flatten(
    { allOf: [without(source, keyword), { properties, ...(required && { required }) }] },
    plan.definitions,
  );

  /** What the merged object does not say of a branch. */
  const remainder = (branch: Source): Source => {
    const own = mapValues(branch.properties ?? {}, (property, name) =>
      propertyOf(source, name) || variants[name]?.some((other) => !jsonEqual(other, property))
        ? property
        : {},
    );
    const isCommon = (name: string): boolean =>
      Object.keys(own[name] ?? {}).length === 0 &&
      variants[name]?.length === branches.length &&
      (required?.includes(name) || !branch.required?.includes(name));
    return {
      ...without(branch, "type", "properties", "required", "additionalProperties", "unevaluatedProperties"),
      properties: Object.fromEntries(Object.entries(own).filter(([name]) => !isCommon(name))),
      required:
        branch.required?.filter((name) => !required?.includes(name) || (name in own && !isCommon(name))) ??
        [],
    };
  };
  const isOpened = !isNothing(open) && !source.unevaluatedProperties;
  return {
    object: { ...(isOpened && { additionalProperties: open }), ...merged, [origin]: source[origin] },
    choice: { [keyword]: branches.map(remainder) },
  };
}

/** As `anyOf`, but tags such as `const: "a"` and `const: "b"` become one enum. */
function anyOfValues(sources: readonly Source[]): Source {
  const [first, ...others] = sources;
  const isTag = (source: Source): boolean =>
    valuesIn(source) !== undefined &&
    source.description === first?.description &&
    jsonEqual(source.type, first?.type);
  if (!first || others.length === 0 || !sources.every(isTag)) return anyOf(sources);
  const values = new Map(
    sources.flatMap((source) => valuesIn(source) ?? []).map((value) => [JSON.stringify(value), value]),
  );
  return {
    ...pick(first, (keyword) => keyword === "type" || keyword === "description"),
    enum: [...values.values()],
  };
}

/** The branches of a union and of the unions inside it, each with all that applies to it. */
function leavesOf(plan: Plan, source: Source): Source[] {
  plan.spend(30);
  const flat = flatten(source, plan.definitions);
  const keyword = unionKeyword(flat) ?? "anyOf";
  const shared = without(flat, keyword);
  return (
    flat[keyword]?.flatMap((branch) => leavesOf(plan, allOf([branch, shared]))) ??
    (isNothing(flat) ? [] : [flat])
  );
}
