import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, sortedJson } from "@capture-schemas/schema-core/internal";
import type { Ajv2020, ValidateFunction } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { loadAjv2020 } from "../../load-ajv.cjs";
import { orElse, Undecided } from "./effort.ts";
import { typeOf } from "./schema/keywords.ts";
import type { Part } from "./schema/part.ts";
import { isPlain, type Schema, shapesOfType } from "./schema/shape.ts";
import { cached } from "./sequences.ts";
import { toRegExp } from "./strings/patterns.ts";
import type { Session } from "./workspace.ts";

export type Compiler = { readonly ajv: Ajv2020; readonly compiled: Map<string, ValidateFunction | null> };

const longestUnguarded = 8000;

/** Whether a schema allows a value, or undefined if that cannot be told. Ajv is asked unless it is plain to see. */
export function allows(schema: Schema, value: unknown): boolean | undefined {
  const key = sortedJson(value);
  const ofType = shapesOfType(schema, typeOf(value));
  schema.workspace.budget.spend(1 + (ofType.length >> 3));
  const shapes = ofType.filter(({ values }) => values?.has(key) ?? true);
  return shapes.length > 0 && (shapes.some(isPlain) || ajvAllows(schema, value));
}

/** Ajv's verdict, or undefined if the schema is malformed where it matters or takes too long to run. */
export function ajvAllows({ workspace, parts }: Schema, value: unknown): boolean | undefined {
  const { session, budget, validated } = workspace;
  budget.spend(100);
  const schema = orElse<JsonSchema | undefined>(
    () => forAjv(parts, keysIn(value, new Set())),
    () => undefined,
  );
  if (!schema) return undefined;
  const text = JSON.stringify(schema);
  // Compiling is paid for once, whether or not another tool has already done it.
  budget.spend(text.length >> (validated.has(text) ? 5 : 1));
  validated.add(text);
  const validate = compile(session, schema, text);
  if (!validate) return undefined;
  const mayRunAway = /"(?:\$ref|pattern|patternProperties|format|uniqueItems)":/.test(text);
  // Ajv nests a block for each property, so a long validator can overflow the stack when it first runs.
  const isRisky = mayRunAway || text.length > longestUnguarded;
  return isRisky ? session.watchdog.run(validate, () => validate(value)) : validate(value);
}

function compile(session: Session, schema: JsonSchema, text: string): ValidateFunction | null {
  // An instance keeps all that it has compiled, so a long comparison starts a new one now and then.
  if (!session.compiler || session.compiler.compiled.size >= 500) {
    const ajv = new (loadAjv2020())({
      meta: false,
      validateSchema: false,
      strict: false,
      logger: false,
      messages: false,
      inlineRefs: false,
      ownProperties: true,
      formats: fullFormats,
      code: {
        optimize: false,
        regExp: Object.assign((source: string) => toRegExp(source), { code: "toRegExp" }),
      },
    });
    session.compiler = { ajv, compiled: new Map() };
  }
  const { ajv, compiled } = session.compiler;
  return cached(compiled, text, () => {
    try {
      return ajv.compile(schema);
    } catch {
      return null;
    }
  });
}

/** Goes through the shorter of the two, since either may have thousands of keys. */
function entriesAt(map: ReadonlyMap<string, Part>, keys: ReadonlySet<string>): [string, Part][] {
  return [...(keys.size < map.size ? keys : map.keys())].flatMap((key) => {
    const part = map.get(key);
    return part && keys.has(key) ? [[key, part]] : [];
  });
}

function keysIn(value: unknown, keys: Set<string>): Set<string> {
  if (isJsonObject(value)) for (const key of Object.keys(value)) keys.add(key);
  if (typeof value === "object" && value !== null)
    for (const item of Object.values(value)) keysIn(item, keys);
  return keys;
}

/**
 * The parts as one 2020-12 schema that judges a value with these keys as the original does. Properties that
 * the value lacks are left out, since compiling is nearly all of Ajv's cost.
 */
function forAjv(parts: readonly Part[], keys: ReadonlySet<string>): JsonSchema {
  const targets = new Map<Part, number>();
  const inlined = new Set<Part>();
  const write = (part: Part): JsonSchema | boolean => {
    if (typeof part.raw === "boolean") return part.raw;
    if (part.unreadable.size > 0) throw new Undecided();
    const { $ref, ...single } = part.single;
    const schema: Record<string, unknown> = { ...part.assertions };

    for (const [keyword, child] of Object.entries(single)) schema[keyword] = write(child);
    for (const [keyword, list] of Object.entries(part.lists)) schema[keyword] = list.map(write);
    // A first use is written in place, which spares Ajv a function and cannot grow without bound.
    if ($ref && inlined.size < 16 && !inlined.has($ref)) {
      inlined.add($ref);
      schema.allOf = [schema.allOf ?? [], write($ref)].flat();
    } else if ($ref) schema.$ref = `#/$defs/${cached(targets, $ref, () => targets.size)}`;
    for (const [keyword, map] of Object.entries(part.maps)) {
      const used = keyword === "patternProperties" ? [...map] : entriesAt(map, keys);
      // Ajv passes over a property of this name.
      if (used.some(([key]) => key === "__proto__")) throw new Undecided();
      schema[keyword] = Object.fromEntries(used.map(([key, child]) => [key, write(child)]));
    }
    return schema;
  };
  const allOf = parts.map(write);
  const $defs: Record<number, unknown> = {};
  for (const [target, index] of targets) $defs[index] = write(target);
  return { allOf, $defs };
}
