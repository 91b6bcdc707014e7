import { compareText, isJsonObject, plural, sortedJson } from "@capture-schemas/schema-core/internal";
import { code, type Inline, joined, phrasing, shownName } from "../markdown/nodes.ts";
import {
  allowedValues,
  hasProperties,
  keyword,
  keywords,
  optionsOf,
  requiredNames,
  type Shape,
} from "./shape.ts";
import { typeLabel } from "./type-label.ts";

const longestValue = 120;
// A format's own pattern, such as the one zod writes for a UUID, adds nothing to the format's name.
const longestPatternBesideFormat = 40;

const bounds = [
  ["minimum", "at least", "exclusiveMinimum", "above"],
  ["maximum", "at most", "exclusiveMaximum", "below"],
] as const;
const sizes = [
  ["minLength", "maxLength", "character"],
  ["minItems", "maxItems", "item"],
  ["minProperties", "maxProperties", "key"],
] as const;
// No short wording is true to these, so they are shown as they are written.
const verbatim = ["not", "if", "then", "else", "contains", "dependentSchemas"];

/** A JSON value as code, cut short where it is very long. */
export function valueCode(value: unknown): Inline {
  const json = sortedJson(value);
  return code(json.length > longestValue ? `${json.slice(0, longestValue)}…` : json);
}

/** What a value must satisfy beyond its type. It is empty where there is nothing to say. */
export function constraintSentence(shape: Shape): Inline[] {
  const [first, ...rest] = phrasing(joined(constraints(shape), "; "));
  if (first === undefined) return [];
  return [
    first.type === "text" ? first.value.replace(/^[a-z]/, (letter) => letter.toUpperCase()) : first,
    rest,
    ".",
  ];
}

function constraints(shape: Shape): Inline[] {
  return [
    ...valueRules(allowedValues(shape)),
    ...textRules(shape),
    ...numberRules(shape),
    ...sizeRules(shape),
    ...keyRules(shape),
    ...shape.unions.flatMap(unionRules),
    ...scoped("each item", shape.items),
    ...shape.tuple.flatMap((item, index) => scoped(`item ${index + 1}`, item)),
    ...scoped("each value", shape.values),
    ...verbatim.flatMap((name) => {
      const schema = keyword(shape, name);
      return schema === undefined ? [] : [[`${name} `, valueCode(schema)]];
    }),
  ];
}

function scoped(scope: string, shape: Shape | undefined): Inline[] {
  const rules = shape ? constraints(shape) : [];
  return rules.length > 0 ? [[`${scope}: `, joined(rules, " and ")]] : [];
}

function valueRules(values: readonly unknown[]): Inline[] {
  if (values.length === 0) return [];
  return [[values.length === 1 ? "always " : "one of ", joined(values.map(valueCode), ", ")]];
}

function textRules(shape: Shape): Inline[] {
  const rules: Inline[] = ["format", "contentEncoding", "contentMediaType"]
    .map((name) => keyword(shape, name))
    .filter((value) => typeof value === "string")
    .map((value) => ["format ", code(value)]);
  const patterns = keywords(shape, "pattern")
    .filter((pattern) => typeof pattern === "string")
    .filter((pattern) => rules.length === 0 || pattern.length <= longestPatternBesideFormat);
  return patterns.length > 0 ? [...rules, ["matches ", joined(patterns.map(code), " and ")]] : rules;
}

function numberRules(shape: Shape): Inline[] {
  const range = bounds.flatMap(([inclusiveName, inclusiveWords, exclusiveName, exclusiveWords]) => {
    // Draft 4 makes a bound exclusive with a flag beside it.
    const words = keyword(shape, exclusiveName) === true ? exclusiveWords : inclusiveWords;
    return [
      ...bound(words, tightest(shape, inclusiveName)),
      ...bound(exclusiveWords, tightest(shape, exclusiveName)),
    ];
  });
  const steps = numbersOf(shape, "multipleOf");
  if (steps.length > 0) range.push(`multiple of ${steps.join(" and ")}`);
  return range.length > 0 ? [range.join(", ")] : [];
}

function numbersOf(shape: Shape, name: string): number[] {
  return keywords(shape, name).filter((value) => typeof value === "number");
}

/** The limit that counts, where `allOf` or a `$ref` gives several. */
function tightest(shape: Shape, name: string): number | undefined {
  return numbersOf(shape, name)
    .sort((a, b) => a - b)
    .at(/min/i.test(name) ? -1 : 0);
}

function bound(words: string, limit: number | undefined): string[] {
  // zod bounds every integer by the safe range, which tells a reader nothing.
  return limit !== undefined && Math.abs(limit) !== Number.MAX_SAFE_INTEGER ? [`${words} ${limit}`] : [];
}

function sizeRules(shape: Shape): Inline[] {
  const rules = sizes.flatMap(([minName, maxName, noun]) => {
    const [min, max] = [tightest(shape, minName) ?? 0, tightest(shape, maxName)];
    if (max === undefined) return min > 0 ? `at least ${plural(min, noun)}` : [];
    if (min <= 0) return `at most ${plural(max, noun)}`;
    return `${min === max ? "exactly" : `${min} to`} ${plural(max, noun)}`;
  });
  return keyword(shape, "uniqueItems") === true ? [...rules, "no duplicates"] : rules;
}

function keyRules(shape: Shape): Inline[] {
  const names = keyword(shape, "propertyNames");
  const rules = isJsonObject(names) ? scoped("each key", { parts: [names], unions: [], tuple: [] }) : [];
  const dependencies = keyword(shape, "dependentRequired") ?? keyword(shape, "dependencies");
  if (!isJsonObject(dependencies)) return rules;
  for (const name of Object.keys(dependencies).sort(compareText)) {
    const needed = dependencies[name];
    rules.push([code(shownName(name)), " needs ", Array.isArray(needed) ? allOf(needed) : valueCode(needed)]);
  }
  return rules;
}

function unionRules(union: readonly Shape[]): Inline[] {
  const branches = union.filter((branch) => typeLabel(branch) !== "null");
  if (branches.every((branch) => allowedValues(branch).length > 0)) {
    return valueRules(branches.flatMap(allowedValues));
  }
  if (branches.every((branch) => !hasProperties(branch) && requiredNames(branch).size > 0)) {
    return [
      [
        "needs ",
        joined(
          branches.map((branch) => allOf([...requiredNames(branch)])),
          " or ",
        ),
      ],
    ];
  }
  if (branches.length === 1) return branches.flatMap(constraints);
  const options = new Set(optionsOf(union));
  const rules = branches
    .filter((branch) => !options.has(branch))
    .flatMap((branch) => scoped(`as ${typeLabel(branch)}`, branch));
  return rules.length > 0 ? [joined(rules, "; or ")] : [];
}

function allOf(names: readonly unknown[]): Inline {
  const shown = names.filter((name) => typeof name === "string").map((name) => code(shownName(name)));
  return joined(shown, " with ");
}
