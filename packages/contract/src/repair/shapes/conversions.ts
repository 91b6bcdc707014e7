import { assertJson, isJsonObject, jsonEqual, ownValue } from "@capture-schemas/schema-core/internal";
import { parseExact, stringifyExact, withDoubles } from "../calls/exact-json.ts";
import { demand, plainVoice } from "../sentences.ts";
import { type Conversion, common, drift, type Plan, type Shape } from "./shape.ts";
import type { Source } from "../source/source.ts";

export function converted(source: Source, inner: Shape, conversion: Conversion): Shape {
  return { kind: "converted", ...common(source), drift: drift.recoded, inner, conversion };
}

/** The value that a text spells, within the limit of nesting, or else the text. */
export function parsedOrSame(text: unknown): unknown {
  if (typeof text !== "string") return text;
  try {
    const value = parseExact(text);
    assertJson(withDoubles(value), "The text");
    return value;
  } catch {
    return text;
  }
}

/** With `takesStrings`, plain words are taken for a string that lacks its quotes. */
export function asText(takesStrings: boolean, noun: string): Conversion {
  return {
    id: "text",
    to: stringifyExact,
    from(text, complain) {
      const value = parsedOrSame(text);
      if (typeof text === "string" && value === text && (!takesStrings || /^\s*[[{"]/.test(text)))
        complain(`must be ${noun}, and the text is not the JSON of one`);
      return value;
    },
  };
}

export function asLabels(values: readonly unknown[], labels: readonly string[]): Conversion {
  const byLabel = new Map<unknown, unknown>(labels.map((label, index) => [label, values[index]]));
  return {
    id: JSON.stringify(values),
    to: (value) => labels[values.findIndex((other) => jsonEqual(value, other))] ?? value,
    from(label, complain) {
      // A copy, since a handler may change its arguments.
      if (byLabel.has(label)) return structuredClone(byLabel.get(label));
      if (typeof label === "string" && !values.includes(label))
        complain(`must ${demand({ enum: labels }, "enum", plainVoice)}`, true);
      return label;
    },
  };
}

export const asPairs: Conversion = {
  id: "pairs",
  to: (map) => (isJsonObject(map) ? Object.entries(map).map(([key, value]) => ({ key, value })) : map),
  from(pairs, complain) {
    if (!Array.isArray(pairs)) return pairs;
    const map = new Map<string, unknown>();
    for (const pair of pairs) {
      const [key, value] = [ownValue(pair, "key"), ownValue(pair, "value")];
      if (typeof key !== "string" || value === undefined)
        complain('must have a text "key" and a "value" in each item');
      else if (map.has(key)) complain(`must not have the key ${JSON.stringify(key)} twice`);
      else map.set(key, value);
    }
    return Object.fromEntries(map);
  },
  placeOf(key, pairs) {
    const index = Array.isArray(pairs) ? pairs.findIndex((pair) => ownValue(pair, "key") === key) : -1;
    return index < 0 ? [key] : [index, "value"];
  },
};

export const moreItems = "more_items";

export const itemName = (index: number): string => `item_${index + 1}`;

export function asPositions(length: number): Conversion {
  const names = Array.from({ length }, (_, index) => itemName(index));
  return {
    id: `positions ${length}`,
    to(items) {
      if (!Array.isArray(items)) return items;
      const fields = Object.fromEntries(items.slice(0, length).map((item, index) => [itemName(index), item]));
      return items.length > length ? { ...fields, [moreItems]: items.slice(length) } : fields;
    },
    from(fields, complain) {
      if (!isJsonObject(fields)) return fields;
      const { [moreItems]: more = [], ...others } = fields;
      for (const key of Object.keys(others))
        if (!names.includes(key)) complain(`must not have ${JSON.stringify(key)}`);
      const items = [...names.map((name) => fields[name]), ...[more].flat()];
      const given = items.slice(0, items.findLastIndex((item) => item !== undefined) + 1);
      if (given.includes(undefined))
        complain(`must have "${itemName(given.indexOf(undefined))}", since a later item is given`);
      return given;
    },
    placeOf: (index) =>
      Number(index) < length ? [itemName(Number(index))] : [moreItems, Number(index) - length],
  };
}

/** The same values, each in an object under `key`. */
export function wrapped(plan: Plan, shape: Shape, key: string): Shape {
  const fields = new Map([[key, { name: key, shownName: key, shape, isRequired: true }]]);
  const keywords = {
    type: "object",
    ...(plan.profile.refuses.openObjects && { additionalProperties: false }),
  };
  const wrapper: Shape = { kind: "object", ...common({ type: "object" }, keywords, [shape]), fields };
  return { ...converted(shape.source, wrapper, asWrapped(key)), wrapperKey: key };
}

function asWrapped(key: string): Conversion {
  return {
    id: `wrapped ${key}`,
    to: (value) => ({ [key]: value }),
    from: (wrapper) => (isWrapped(wrapper, key) ? ownValue(wrapper, key) : wrapper),
    placeOf: (step) => [key, step],
  };
}

export function isWrapped(value: unknown, key: string): boolean {
  return ownValue(value, key) !== undefined && Object.keys(Object(value)).length === 1;
}
