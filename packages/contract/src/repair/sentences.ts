import { plural } from "@capture-schemas/schema-core/internal";
import { typesIn } from "../schema/keywords.ts";
import { list } from "../schema/wording.ts";
import {
  anything,
  asSource,
  isAnything,
  isNote,
  isNothing,
  propertyOf,
  refPrefix,
  type Source,
  valuesIn,
  without,
} from "./source/source.ts";

export type Voice = {
  /** The name under which the model sees a property of the value. */
  readonly nameOf: (name: string) => string;
  /** Hears of each definition that the words refer to. */
  readonly cite?: (ref: string) => void;
};

export const plainVoice: Voice = { nameOf: (name) => name };

const json = (value: unknown): string => JSON.stringify(value);

const typeNouns: Readonly<Record<string, string>> = {
  integer: "an integer",
  object: "an object",
  array: "a list",
  null: "null",
};

const typeNoun = (type: string): string => typeNouns[type] ?? `a ${type}`;

/** The words for formats whose name alone would mislead. They are empty for a format that refuses nothing. */
const formatDemands = new Map([
  ["date-time", "be in the date-time format (such as YYYY-MM-DDThh:mm:ssZ)"],
  ["time", "be in the time format (such as hh:mm:ssZ)"],
  ["date", "be in the date format (YYYY-MM-DD)"],
  ["duration", "be in the duration format of ISO 8601"],
  ["byte", "be encoded as base64"],
  ["int32", "be in the int32 range"],
  ["int64", "be in the int64 range"],
  ...["float", "double", "password"].map((name) => [name, ""] as const),
]);

/** What a keyword asks of a value, to follow "must". Undefined if it asks nothing, or another keyword says it. */
export function demand(schema: Source, keyword: string, voice: Voice): string | undefined {
  const value = schema[keyword];
  const inner = (child: unknown): string => demands(asSource(child), { ...voice, nameOf: plainVoice.nameOf });
  // A sentence about properties need not also say that the value is an object.
  const same = (part: Source = anything): string =>
    demands(part.type === "object" && part.properties ? without(part, "type") : part, voice);
  const name = (key: string): string => json(voice.nameOf(key));
  const each = <T>(
    record: Readonly<Record<string, T>> = {},
    word: (key: string, child: T) => string,
  ): string | undefined =>
    Object.entries(record)
      .map(([key, child]) => word(key, child))
      .join(", and ") || undefined;

  const [, end, unit = ""] = /^(min|max)(Length|Items|Properties)$/.exec(keyword) ?? [];
  if (end) {
    const noun = { Length: "character", Items: "item" }[unit] ?? "key";
    return end === "min" && value === 0
      ? undefined
      : `have at ${end === "min" ? "least" : "most"} ${plural(Number(value), noun)}`;
  }
  switch (keyword) {
    case "type":
      return `be ${list((typesIn(schema) ?? []).map(typeNoun), "or")}`;
    case "const":
    case "enum": {
      const values = (valuesIn(schema) ?? []).map(json);
      return values.length === 0
        ? "not be given"
        : `be ${values.length > 2 ? "one of " : ""}${list(values, "or")}`;
    }
    // zod gives every integer the bounds of a double, which tell a model nothing.
    case "minimum":
      return value === Number.MIN_SAFE_INTEGER && voice.cite ? undefined : `be at least ${json(value)}`;
    case "maximum":
      return value === Number.MAX_SAFE_INTEGER && voice.cite ? undefined : `be at most ${json(value)}`;
    case "exclusiveMinimum":
      return `be above ${json(value)}`;
    case "exclusiveMaximum":
      return `be below ${json(value)}`;
    case "multipleOf":
      return `be a multiple of ${json(value)}`;
    case "pattern":
      return `match the pattern \`${String(value)}\``;
    case "format":
      return (formatDemands.get(String(value)) ?? `be in the ${String(value)} format`) || undefined;
    case "contentEncoding":
      return `be encoded as ${String(value)}`;
    case "contentMediaType":
      return `hold ${String(value)}`;
    case "contentSchema":
      return `have content that must ${inner(value)}`;
    case "uniqueItems":
      return value ? "have no item twice" : undefined;
    case "contains": {
      const most = schema.maxContains === undefined ? "" : ` and at most ${json(schema.maxContains)}`;
      return `have at least ${json(schema.minContains ?? 1)}${most} of its items ${inner(value)}`;
    }
    case "prefixItems":
      return schema.prefixItems?.map((item, index) => `have item ${index + 1} ${inner(item)}`).join(", and ");
    case "items":
    case "unevaluatedItems":
      return others(
        asSource(value),
        schema.prefixItems || keyword !== "items" ? "further item" : "item",
        inner,
      );
    case "additionalProperties":
    case "unevaluatedProperties":
      return others(
        asSource(value),
        schema.properties || keyword !== "additionalProperties" ? "other property" : "value",
        inner,
      );
    case "propertyNames": {
      const names = without(asSource(value), "type");
      return isAnything(names) ? undefined : `have each key ${inner(names)}`;
    }
    case "required": {
      const names =
        schema.required?.filter((key) => !schema.properties || !Object.hasOwn(schema.properties, key)) ?? [];
      return names.length === 0 ? undefined : `have ${list(names.map(name), "and")}`;
    }
    case "properties":
      return each(schema.properties, (key, child) => {
        const isRequired = schema.required?.includes(key);
        if (isNothing(child)) return `not have ${name(key)}`;
        if (isAnything(child)) return `${isRequired ? "" : "optionally "}have ${name(key)}`;
        const words = inner(valuesIn(child) ? without(child, "type") : child);
        const what = /^be [^,]*$/.test(words) ? `as ${words.slice(3)}` : `(which must ${words})`;
        return `${isRequired ? "" : "optionally "}have ${name(key)} ${what}`;
      });
    case "patternProperties":
      return each(
        schema.patternProperties,
        (key, child) => `have each value whose key matches \`${key}\` ${inner(child)}`,
      );
    case "dependentRequired":
      return each(
        schema.dependentRequired,
        (key, names) => `have ${list(names.map(name), "and") || "nothing more"} whenever it has ${name(key)}`,
      );
    case "dependentSchemas":
      return each(schema.dependentSchemas, (key, child) => `${same(child)} whenever it has ${name(key)}`);
    case "allOf":
      return schema.allOf?.map((part) => same(part)).join(", and ");
    case "anyOf":
    case "oneOf": {
      const choices = (schema[keyword] ?? []).map((branch) => same(branch));
      const one = `${keyword === "anyOf" ? "at least" : "exactly"} one of`;
      if (choices.every((words) => /^have "[^"]*"$/.test(words)))
        return `have ${one} ${list(
          choices.map((words) => words.slice(5)),
          "and",
        )}`;
      if (keyword === "anyOf" && choices.every((words) => /^be (an? \w+|null)$/.test(words)))
        return `be ${list(
          [...new Set(choices)].map((words) => words.slice(3)),
          "or",
        )}`;
      return `do ${one} these: ${choices.map((words, index) => `(${index + 1}) ${words}`).join("; ")}`;
    }
    case "not":
      return isNothing(schema)
        ? "not be given"
        : `not ${same(schema.not).replace(/^(?=.*\band\b)/, "at once ")}`;
    case "if": {
      if (!schema.then && !schema.else) return undefined;
      const test = condition(asSource(value), voice);
      if (!schema.then) return `${same(schema.else)} unless ${test}`;
      return `${same(schema.then)} if ${test}${schema.else ? `, and otherwise ${same(schema.else)}` : ""}`;
    }
    case "$ref":
      voice.cite?.(String(value));
      return `follow the schema ${json(String(value).slice(refPrefix.length))}`;
    default:
      return undefined;
  }
}

/** A schema as a statement, to follow "if". */
function condition(schema: Source, voice: Voice): string {
  const stated = (words: string): string =>
    words.replace(
      /(^|, and )(be|have|match|hold|do|follow|not be|not)\b/g,
      (_, lead: string, verb: string) => lead + (thirdPerson[verb] ?? `${verb}s`),
    );
  const names = new Set([...Object.keys(schema.properties ?? {}), ...(schema.required ?? [])]);
  const tests = Array.from(names, (name) => {
    const property = propertyOf(schema, name) ?? anything;
    return `${json(voice.nameOf(name))} ${isAnything(property) ? "is given" : stated(demands(property, { ...voice, nameOf: plainVoice.nameOf }))}`;
  });
  const rest = names.size > 0 ? without(schema, "type", "properties", "required") : schema;
  return [
    ...tests,
    ...(names.size > 0 && isAnything(rest) ? [] : [`it ${stated(demands(rest, voice))}`]),
  ].join(" and ");
}

const thirdPerson: Readonly<Record<string, string>> = {
  be: "is",
  have: "has",
  match: "matches",
  do: "does",
  "not be": "is not",
  not: "does not",
};

function others(
  child: Source = anything,
  noun: string,
  words: (child: Source) => string,
): string | undefined {
  return isNothing(child)
    ? `have no ${noun}`
    : isAnything(child)
      ? undefined
      : `have each ${noun} ${words(child)}`;
}

/** All that a schema asks of a value, to follow "must". */
export function demands(schema: Source, voice: Voice): string {
  const all = Object.keys(schema).flatMap((keyword) =>
    isNote(keyword) ? [] : (demand(schema, keyword, voice) ?? []),
  );
  return joinDemands(all) || "be anything";
}

/** "be at least 1 and at most 9". */
export function joinDemands(unordered: readonly string[]): string {
  const rank = (words: string): number =>
    /^\w+ (at least|above) [-\d]/.test(words) ? 1 : /^\w+ (at most|below) [-\d]/.test(words) ? 2 : 0;
  const all = unordered.toSorted((a, b) => rank(a) - rank(b));
  const verbOf = (words = ""): string | undefined => /^(be|have) /.exec(words)?.[0];
  return all
    .map((words, index) => {
      const verb = verbOf(words);
      if (index === 0) return words;
      return verb && verb === verbOf(all[index - 1]) && !all[index - 1]?.includes(", ")
        ? ` and ${words.slice(verb.length)}`
        : `, and ${words}`;
    })
    .join("")
    .replace(/(at least [\d,]+) (character|item|key)s?(?= and at most [\d,]+ \2)/, "$1");
}

/** An author's text with sentences after it. */
export function withSentences(text: string | undefined, sentences: readonly string[]): string | undefined {
  if (sentences.length === 0) return text;
  const lead = text?.trimEnd() ?? "";
  const gap = lead === "" ? "" : lead.includes("\n") ? "\n" : /[.!?:。]$/.test(lead) ? " " : ". ";
  return lead + gap + sentences.join(" ");
}
