import { isJsonObject, jsonEqual, sortedJson } from "@capture-schemas/schema-core/internal";
import { typeOf } from "./keywords.ts";
import type { Part } from "./part.ts";
import { derived } from "./sequences.ts";
import { hasFormat } from "./formats.ts";
import { matches } from "./patterns.ts";
import type { Verdict } from "./verdict.ts";

const listedTexts = derived(
  ({ assertions }: Part) => new Set(assertions.enum?.map((value) => sortedJson(value))),
);
const isWithin = (size: number, min = 0, max = Infinity): boolean => size >= min && size <= max;

/** Whether a value meets those keywords of a part that have no subschema. */
export function meetsAssertions(part: Part, value: unknown): Verdict {
  const { assertions: rules, workspace } = part;
  const type = typeOf(value);
  if (rules.type?.some((name) => name === type || (name === "integer" && Number.isInteger(value))) === false)
    return false;
  if ("const" in rules && !jsonEqual(rules.const, value)) return false;
  if (rules.enum && !listedTexts(part).has(sortedJson(value))) return false;

  if (typeof value === "number") {
    // Validators divide in binary, and a witness has to convince them.
    const quotient = rules.multipleOf === undefined ? 0 : value / rules.multipleOf;
    return (
      isWithin(value, rules.minimum ?? -Infinity, rules.maximum) &&
      value > (rules.exclusiveMinimum ?? -Infinity) &&
      value < (rules.exclusiveMaximum ?? Infinity) &&
      Number.isInteger(quotient) &&
      (rules.format === undefined || hasFormat(workspace, rules.format, value))
    );
  }
  if (typeof value === "string") {
    workspace.budget.spend(value.length >> 6);
    return (
      isWithin(Array.from(value).length, rules.minLength, rules.maxLength) &&
      (rules.format === undefined || hasFormat(workspace, rules.format, value)) &&
      (rules.pattern === undefined || matches(workspace, rules.pattern, value))
    );
  }
  if (Array.isArray(value)) {
    return (
      isWithin(value.length, rules.minItems, rules.maxItems) &&
      (!rules.uniqueItems || new Set(value.map((item) => sortedJson(item))).size === value.length)
    );
  }
  if (!isJsonObject(value)) return true;
  const has = (name: string): boolean => Object.hasOwn(value, name);
  return (
    isWithin(Object.keys(value).length, rules.minProperties, rules.maxProperties) &&
    (rules.required ?? []).every(has) &&
    Object.entries(rules.dependentRequired ?? {}).every(([name, others]) => !has(name) || others.every(has))
  );
}
