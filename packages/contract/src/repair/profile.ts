import type { JsonSchema } from "@capture-schemas/schema-core";
import {
  groupsByKey,
  schemaKeywords,
  schemaMapKeywords,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { cached } from "../schema/sequences.ts";
import { type ChosenRequirement, chosenRequirements } from "../lint/options.ts";
import { subjectOfRule } from "../lint/rules.ts";
import { type Objection, objections, objectOf, toolTaking } from "./probe.ts";
import type { RepairOptions } from "./tool-repair.ts";

/** The id of the rule by which a target refuses something, or undefined if none does. */
export type Refusal = string | undefined;

type Requirements = readonly ChosenRequirement[];

type Feature =
  | "openObjects"
  | "optionalProperties"
  | "undeclaredRequired"
  | "maps"
  | "freeObjects"
  | "untyped"
  | "untypedEnums"
  | "anyType"
  | "loneNull"
  | "typeLists"
  | "missingItems"
  | "tuples"
  | "unionSiblings"
  | "refs"
  | "refParameters"
  | "refSiblings"
  | "bareObjects"
  | "untypedItems"
  | "emptyItems"
  | "rootWithoutProperties";

/**
 * What a set of targets takes. It is learnt by linting small schemas, so a target's list of checks is all that
 * there is to know about it, and a new target or check needs nothing here.
 */
export type Profile = {
  readonly requirements: Requirements;
  readonly refuses: Readonly<Record<Feature, Refusal>>;
  /** The targets take several schemas for one value, as under `allOf` or `if`. */
  readonly composes: boolean;
  /** Every target speaks OpenAPI, where null is `nullable: true`. */
  readonly hasNullable: boolean;
  /** The checks of a whole schema, such as its depth, that can be met by turning parts into JSON text or prose. */
  readonly wholeChecks: Requirements;
  /** The limits that count descriptions too, so that moving a keyword into prose does not help. */
  readonly byteChecks: Requirements;
  /** For a keyword with this value, in a schema of this type. The schemas inside it are not judged. */
  readonly keyword: (type: unknown, keyword: string, value: unknown, atRoot?: boolean) => Refusal;
  readonly propertyName: (name: string, atRoot: boolean) => Refusal;
};

const text = { type: "string" };

/** Every JSON value, for a target that wants types named. */
export const anyType: JsonSchema = {
  anyOf: [
    ...["string", "number", "boolean"].map((type) => ({ type })),
    { type: "object", additionalProperties: true },
    { type: "array", items: {} },
    { type: "null" },
  ],
};

const profiles = new Map<string, Profile>();

export function profileOf({ targets }: RepairOptions<string>): Profile {
  const requirements = chosenRequirements(targets);
  const names = new Set(requirements.map(({ target }) => target));
  // Validity costs most to check, and a tool that is rewritten anyway is spared it.
  const cost = ({ check }: ChosenRequirement): number => Number(check.rule === "invalid-schema");
  return cached(profiles, [...names].join(), () => learn(requirements.toSorted((a, b) => cost(a) - cost(b))));
}

function learn(requirements: Requirements): Profile {
  const refuses = refusedFeatures(requirements);
  const speaksOpenApi = (own: Requirements): boolean =>
    keywordRefusal(own, "string", "x-any", true) !== undefined &&
    !keywordRefusal(own, "string", "nullable", true);
  const naming = requirements.filter(({ check }) => check.rule === "property-name");
  const whole = requirements.filter(({ check }) => subjectOfRule(check.rule) === "whole schema");
  const byteChecks = whole.filter(
    (limit) => inParameter([limit], { ...text, description: "a ".repeat(1e5) })[0],
  );
  const ofValidSchemas = requirements.filter(({ check }) => check.rule !== "invalid-schema");
  const answers = new Map<string, string>();
  const remembered = (question: string, answer: () => Refusal): Refusal => {
    // A proxy may list ever new tools for months.
    if (answers.size > 5000) answers.clear();
    return cached(answers, question, () => answer() ?? "") || undefined;
  };
  return {
    requirements,
    refuses,
    composes: !(
      refuses.openObjects ??
      refuses.optionalProperties ??
      refuses.maps ??
      refuses.unionSiblings ??
      refuses.untypedItems
    ),
    hasNullable: [...groupsByKey(requirements, ({ target }) => target).values()].every(speaksOpenApi),
    wholeChecks: whole.filter((requirement) => !byteChecks.includes(requirement)),
    byteChecks,
    keyword(type, keyword, value, atRoot = false) {
      const sample = sampleOf(keyword, value);
      const question = `${String(type)} ${keyword} ${atRoot} ${JSON.stringify(sample)}`;
      return remembered(question, () => keywordRefusal(ofValidSchemas, type, keyword, sample, atRoot));
    },
    propertyName: (name, atRoot) =>
      // Nearly every name is this plain, and every target takes it.
      naming.length === 0 || /^[a-z][a-zA-Z\d_]{0,30}$/.test(name)
        ? undefined
        : remembered(`${atRoot} ${name}`, () => {
            const holder = objectOf({ [name]: text });
            return inRoot(naming, atRoot ? holder : objectOf({ p: holder }))[0]?.rule;
          }),
  };
}

/** A stand-in for a value whose particulars matter to no target, so that one answer serves many tools. */
function sampleOf(keyword: string, value: unknown): unknown {
  if (schemaMapKeywords.has(keyword)) return { q: text };
  if (schemaKeywords.has(keyword) && typeof value === "object")
    return Array.isArray(value) ? [text, text] : text;
  if (/^(default|example|title)$/.test(keyword)) return "a";
  if (/^(m..imum|exclusiveM..imum)$/.test(keyword)) return 1;
  const isPlainEnum =
    keyword === "enum" &&
    Array.isArray(value) &&
    value.length < 100 &&
    value.every((item) => typeof item === "string" && /^\w+$/.test(item));
  return keyword === "examples" || isPlainEnum ? ["a"] : value;
}

function inRoot(requirements: Requirements, root: JsonSchema): Objection[] {
  return [...objections(requirements, toolTaking(root))];
}

function inParameter(requirements: Requirements, p: JsonSchema, $defs?: JsonSchema): Objection[] {
  return inRoot(requirements, { ...objectOf({ p }), ...($defs && { $defs }) });
}

function keywordRefusal(
  requirements: Requirements,
  type: unknown,
  keyword: string,
  value: unknown,
  atRoot = false,
): Refusal {
  const schema = { ...(type !== undefined && { type }), [keyword]: value };
  const place = toPointer(["inputSchema", ...(atRoot ? [] : ["properties", "p"]), keyword]);
  return (atRoot ? inRoot(requirements, schema) : inParameter(requirements, schema)).find(
    ({ rule, path, values }) =>
      toPointer(path) === place || (rule === "dropped-keyword" && values?.includes(keyword)),
  )?.rule;
}

function refusedFeatures(requirements: Requirements): Record<Feature, Refusal> {
  const lint = (p: JsonSchema, $defs?: JsonSchema): Objection[] => inParameter(requirements, p, $defs);
  const keyOf = ({ rule, path, message }: Objection): string => `${rule} ${toPointer(path)} ${message}`;
  /** The first objection that a sample has and its plainer twin lacks. */
  const beyond = (plain: readonly Objection[], sample: readonly Objection[]): Refusal =>
    sample.find((objection) => !plain.map(keyOf).includes(keyOf(objection)))?.rule;
  const byRule = (rule: string, sample: readonly Objection[]): Refusal =>
    sample.find((found) => found.rule === rule)?.rule;

  const pair = objectOf({ q: text });
  const list = { type: "array", items: text };
  const ref = { $ref: "#/$defs/D" };
  const [ofText, ofPair, ofList] = [lint(text), lint(pair), lint(list)];
  const openObjects = byRule("open-object", ofPair);
  const maps = openObjects ?? beyond(ofPair, lint({ type: "object", additionalProperties: text }));
  return {
    openObjects,
    optionalProperties: beyond(ofPair, lint({ ...pair, required: [] })),
    undeclaredRequired: openObjects ?? beyond(ofPair, lint({ ...pair, required: ["q", "r"] })),
    maps,
    // Where undeclared keys cannot be described, a model sends none, even if lint lets the schema pass.
    freeObjects: maps ?? beyond(ofPair, lint({ type: "object", additionalProperties: true })),
    bareObjects: beyond(ofPair, lint({ type: "object", properties: {} })),
    untyped: beyond(ofText, lint({ description: "A." })) ?? maps,
    untypedItems: beyond(ofList, lint({ ...list, items: { description: "A." } })) ?? maps,
    emptyItems: beyond(ofList, lint({ ...list, items: {} })) ?? maps,
    untypedEnums: beyond(ofText, lint({ enum: ["a"] })) ?? maps,
    anyType: maps ?? beyond(ofText, lint(anyType)),
    loneNull: beyond(ofText, lint({ type: "null" })),
    typeLists: beyond(ofText, lint({ type: ["string", "null"] })),
    missingItems: beyond(ofList, lint({ type: "array" })),
    tuples: beyond(ofList, lint({ ...list, prefixItems: [text] })) ?? maps,
    unionSiblings: beyond(ofText, lint({ ...text, anyOf: [text, text] })),
    refs: beyond(ofPair, lint(objectOf({ q: ref }), { D: text })),
    refParameters: beyond(ofText, lint(ref, { D: { type: "boolean" } })),
    refSiblings: byRule(
      "ref-siblings",
      lint({ ...ref, description: "A.", title: "A", default: "a" }, { D: { ...text, description: "B." } }),
    ),
    rootWithoutProperties: byRule("root-properties", inRoot(requirements, { type: "object" })),
  };
}
