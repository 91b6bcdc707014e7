import { isJsonObject, type JsonObject, sortedJson } from "@capture-schemas/schema-core/internal";
import { orElse } from "../schema/effort.ts";
import { mayConcern, typeOf } from "../schema/keywords.ts";
import type { Part } from "../schema/part.ts";
import { isPlain, type Schema, shapesOfType } from "./schema/shape.ts";
import { cached } from "../schema/sequences.ts";
import { matches } from "../schema/patterns.ts";
import { quoted } from "./wording.ts";
import { meetsAssertions } from "../schema/assertions.ts";
import { countWithin, every, not, type Verdict } from "../schema/verdict.ts";

/** Stands in an example for a value that could not be worked out. A schema that constrains it is in doubt. */
export const unknownValue: JsonObject = Object.freeze({});

// Twice the limit on input, since a level may also take a `$ref`, and well within the stack.
const deepestNesting = 512;

/** Whether a schema allows a value. It takes a short cut through the schema's shapes, which suits long lists. */
export function allows(schema: Schema, value: unknown): Verdict {
  const { budget } = schema.workspace;
  const ofType =
    value === unknownValue
      ? undefined
      : orElse(
          () => shapesOfType(schema, typeOf(value)),
          () => undefined,
        );
  if (!ofType) return validate(schema, value);
  budget.spend(1 + (ofType.length >> 3));
  const key = ofType.some(({ values }) => values) ? sortedJson(value) : "";
  const shapes = ofType.filter(({ values }) => values?.has(key) ?? true);
  return shapes.length > 0 && (shapes.some(isPlain) || validate(schema, value));
}

/** Validates a value against the keywords as they are written, with no help from the rest of the comparison. */
export function validate({ parts }: Schema, value: unknown): Verdict {
  const validation = new Validation();
  return every(parts, (part) => validation.check(part, value));
}

function inDoubt({ workspace }: Part, reason: string): undefined {
  workspace.doubt = reason;
  return undefined;
}

class Validation {
  // References can reach one definition in countless ways, or without end.
  readonly #verdicts = new Map<Part, Map<unknown, Verdict>>();
  #depth = 0;

  check(part: Part, value: unknown): Verdict {
    if (typeof part.raw === "boolean") return part.raw;
    part.workspace.budget.spend();
    if (value === unknownValue) return inDoubt(part, "no value was found for another part of it");
    if (this.#depth >= deepestNesting) return inDoubt(part, "its references nest too deeply");
    this.#depth++;
    const verdict = every(this.#keywords(part, value), (own) => own);
    this.#depth--;
    return verdict;
  }

  *#keywords(part: Part, value: unknown): Generator<Verdict> {
    const { single, lists } = part;
    const check = (member: Part | undefined): Verdict => !member || this.check(member, value);
    yield meetsAssertions(part, value);
    for (const keyword of part.unreadable.keys()) {
      if (mayConcern(keyword, typeOf(value))) yield inDoubt(part, `a ${quoted(keyword)} cannot be read`);
    }
    if (single.$ref) yield this.#once(single.$ref, value);
    if (lists.allOf) yield every(lists.allOf, check);
    if (lists.anyOf) yield not(every(lists.anyOf, (member) => not(check(member))));
    if (lists.oneOf) yield countWithin(lists.oneOf.map(check), 1, 1);
    if (single.not) yield not(check(single.not));
    if (single.if) {
      const isMet = check(single.if);
      if (isMet !== undefined) yield check(isMet ? single.then : single.else);
      else if (!check(single.then) || !check(single.else)) yield undefined;
    }
    if (Array.isArray(value)) yield* this.#items(part, value);
    else if (isJsonObject(value)) yield* this.#properties(part, value);
  }

  #once(part: Part, value: unknown): Verdict {
    const known = cached(this.#verdicts, part, () => new Map());
    if (!known.has(value)) known.set(value, undefined).set(value, this.check(part, value));
    return known.get(value);
  }

  *#items({ single, lists, assertions, unreadable }: Part, items: readonly unknown[]): Generator<Verdict> {
    const rest = unreadable.has("prefixItems") ? undefined : (single.items ?? single.unevaluatedItems);
    for (const [index, item] of items.entries()) {
      const schema = lists.prefixItems?.[index] ?? rest;
      if (schema) yield this.check(schema, item);
    }
    const { contains } = single;
    if (!contains) return;
    const { minContains = 1, maxContains = Infinity } = assertions;
    const verdict = countWithin(
      items.map((item) => this.check(contains, item)),
      minContains,
      maxContains,
    );
    // Ajv passes over `contains` in an empty tuple, so that makes a poor witness.
    yield items.length === 0 && lists.prefixItems ? verdict || undefined : verdict;
  }

  *#properties(part: Part, object: JsonObject): Generator<Verdict> {
    const { single, maps, workspace } = part;
    for (const [key, value] of Object.entries(object)) {
      const [named, dependent] = [maps.properties?.get(key), maps.dependentSchemas?.get(key)];
      if (named) yield this.check(named, value);
      if (dependent) yield this.check(dependent, object);
      if (single.propertyNames) yield this.check(single.propertyNames, key);
      for (const [pattern, schema] of maps.patternProperties ?? []) {
        yield this.#unless(not(matches(workspace, pattern, key)), schema, value);
      }
      if (single.additionalProperties) {
        yield this.#unless(declares(part, key), single.additionalProperties, value);
      } else if (single.unevaluatedProperties) {
        yield this.#unless(this.#evaluates(part, object, key), single.unevaluatedProperties, value);
      }
    }
  }

  #unless(isExempt: Verdict, part: Part, value: unknown): Verdict {
    if (isExempt === true) return true;
    const verdict = this.check(part, value);
    return isExempt === false || verdict ? verdict : undefined;
  }

  /** Whether a part, or one inside it that the object passes, has a schema for a key. */
  #evaluates(top: Part, object: JsonObject, key: string): Verdict {
    const applied = new Map<Part, Verdict>([[top, true]]);
    let verdict: Verdict = false;
    for (const [part, isSure] of applied) {
      const { single, lists, maps, unreadable } = part;
      const takesAll = part !== top && (single.additionalProperties ?? single.unevaluatedProperties);
      const own = Boolean(takesAll) || declares(part, key);
      if (own && isSure) return true;
      if (own !== false || unreadable.size > 0) verdict = undefined;

      const add = (member: Part | undefined, applies: Verdict): void => {
        if (member && applies !== false && !applied.get(member)) applied.set(member, isSure && applies);
      };
      for (const member of [single.$ref, ...(lists.allOf ?? [])]) add(member, true);
      for (const member of [...(lists.anyOf ?? []), ...(lists.oneOf ?? [])])
        add(member, this.check(member, object));
      for (const [name, member] of maps.dependentSchemas ?? []) add(member, Object.hasOwn(object, name));
      if (!single.if) continue;
      const isMet = this.check(single.if, object);
      // Validators disagree on the keys of a condition that fails, or that has no consequence.
      add(single.if, isMet && (single.then ?? single.else) ? true : undefined);
      add(single.then, isMet);
      add(single.else, not(isMet));
    }
    return verdict;
  }
}

/** Whether a part's own `properties` or `patternProperties` take a key. */
function declares({ maps, unreadable, workspace }: Part, key: string): Verdict {
  if (maps.properties?.has(key)) return true;
  if (unreadable.has("properties") || unreadable.has("patternProperties")) return undefined;
  return not(every(maps.patternProperties?.keys() ?? [], (pattern) => not(matches(workspace, pattern, key))));
}
