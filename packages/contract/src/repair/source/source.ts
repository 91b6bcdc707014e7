import {
  isJsonObject,
  mapValues,
  type Path,
  schemaKeywords,
  schemaMapKeywords,
} from "@capture-schemas/schema-core/internal";
import { typeOf, typeOfKeyword } from "../../schema/keywords.ts";

/** Where a schema stands in the original tool. As a symbol, it follows copies and stays out of JSON. */
export const origin: unique symbol = Symbol("origin");

type Sources = Readonly<Record<string, Source>>;

/** A valid 2020-12 schema with no `true` or `false` in it, whose references are all `#/$defs/NAME`. */
export type Source = {
  readonly [origin]?: Path | undefined;
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly description?: string;
  readonly properties?: Sources;
  readonly patternProperties?: Sources;
  readonly additionalProperties?: Source;
  readonly unevaluatedProperties?: Source;
  readonly propertyNames?: Source;
  readonly required?: readonly string[];
  readonly dependentRequired?: Readonly<Record<string, readonly string[]>>;
  readonly dependentSchemas?: Sources;
  readonly prefixItems?: readonly Source[];
  readonly items?: Source;
  readonly unevaluatedItems?: Source;
  readonly contains?: Source;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly allOf?: readonly Source[];
  readonly anyOf?: readonly Source[];
  readonly oneOf?: readonly Source[];
  readonly not?: Source;
  readonly if?: Source;
  readonly then?: Source;
  readonly else?: Source;
  readonly [keyword: string]: unknown;
};

/** Schemas by the `$ref` that leads to them. */
export type Definitions = ReadonlyMap<string, Source>;

export type Document = { readonly root: Source; readonly definitions: Definitions };

export const anything: Source = {};
export const nothing: Source = { not: anything };

export const refPrefix = "#/$defs/";

/** A document as one schema, with its definitions under `$defs`. */
export function asOneSchema({ root, definitions }: Document): Source {
  const entries = Array.from(definitions, ([ref, schema]) => [ref.slice(refPrefix.length), schema]);
  return entries.length === 0 ? root : { ...root, $defs: Object.fromEntries(entries) };
}

const general = new Set("$ref type enum const format allOf anyOf oneOf not if then else".split(" "));

/** Whether a keyword only informs, as `description`, `default` and vendors' keywords do. */
export function isNote(keyword: string): boolean {
  return !typeOfKeyword.has(keyword) && !general.has(keyword);
}

export function isAnything(source: Source): boolean {
  return Object.keys(source).every(isNote);
}

export function isNothing(source: Source | undefined): boolean {
  return source?.not !== undefined && isAnything(source.not);
}

export function valuesIn(source: Source): readonly unknown[] | undefined {
  return source.const === undefined ? source.enum : [source.const];
}

export function hasType(value: unknown, type: string): boolean {
  return type === "integer" ? Number.isInteger(value) : typeOf(value) === type;
}

export function broadType(type: string): string {
  return type === "integer" ? "number" : type;
}

export function pick(source: Source, keeps: (keyword: string) => boolean): Source {
  const picked: Record<string | symbol, unknown> = { [origin]: source[origin] };
  for (const keyword of Object.keys(source)) if (keeps(keyword)) picked[keyword] = source[keyword];
  return picked;
}

export function without(source: Source, ...keywords: readonly string[]): Source {
  return pick(source, (keyword) => !keywords.includes(keyword));
}

export function propertyOf({ properties }: Source, name: string): Source | undefined {
  return properties && Object.hasOwn(properties, name) ? properties[name] : undefined;
}

/** How each of several objects declares a property, if it does. */
export function variantsOf(objects: readonly Source[], name: string): Source[] {
  return objects.map((object) => propertyOf(object, name)).filter((variant) => variant !== undefined);
}

/** Takes JSON that is known to be a valid schema in this form. */
export function asSource(schema: unknown): Source {
  return isJsonObject(schema) ? schema : schema === false ? nothing : anything;
}

/** A plain copy in which each schema inside is mapped. Whether other keys are allowed is `true` or `false` again. */
export function mapSchemas(source: Source, map: (child: Source) => Source): Source {
  return mapValues(source, (value, keyword) => {
    const mapOne = (child: unknown): unknown => (isJsonObject(child) ? map(child) : child);
    if (keyword.endsWith("Properties") && (value === anything || value === nothing))
      return value === anything;
    if (schemaMapKeywords.has(keyword)) return mapValues(asSource(value), mapOne);
    if (!schemaKeywords.has(keyword)) return value;
    return Array.isArray(value) ? value.map(mapOne) : mapOne(value);
  });
}
