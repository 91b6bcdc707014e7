import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { isAssertion, typesIn } from "../../schema/keywords.ts";
import { readSchema } from "../../schema/part.ts";
import { cached, memoized } from "../../schema/sequences.ts";
import { isPattern, matches } from "../../schema/patterns.ts";
import { meetsAssertions } from "../../schema/assertions.ts";
import { createSession, createWorkspace, type Workspace } from "../../schema/workspace.ts";
import {
  anything,
  asSource,
  type Definitions,
  hasType,
  isNothing,
  propertyOf,
  type Source,
  valuesIn,
} from "../source/source.ts";
import { withDoubles } from "./exact-json.ts";
import { distance, type Fault, isOfWrongKind, unknownTag } from "./faults.ts";

export type Scope = {
  readonly definitions: Definitions;
  /** The formats that are asserted. Any other is the server's to judge. */
  readonly formats?: Pick<ReadonlySet<string>, "has">;
};

type Run = Scope & {
  /** Only the verdict is wanted, so a list is read no further than its first fault. */
  readonly stopsEarly?: boolean;
  /** The verdicts on definitions, without which unions of recursive schemas would take exponential time. */
  seen?: Map<unknown, Map<string, readonly Fault[]>>;
};

/**
 * Each place where a value fails a schema. It shares the checks of single keywords with diff, but has its own walk,
 * since a message to a model needs the place of every fault, and whatever is in doubt must pass.
 */
export function faultsOf(schema: Source, value: unknown, { definitions, formats }: Scope): readonly Fault[] {
  return check(schema, withDoubles(value), { definitions, formats });
}

export function takes(schema: Source, value: unknown, { definitions, formats }: Scope): boolean {
  return passes(schema, withDoubles(value), { definitions, formats, stopsEarly: true });
}

/** The schemas that an object's own keywords apply to one of its keys. */
export function schemasOfKey(schema: Source, key: string): Source[] {
  const declared = propertyOf(schema, key);
  const found = declared === undefined ? [] : [declared];
  for (const [pattern, child] of Object.entries(schema.patternProperties ?? {})) {
    const isMatch = isPattern(pattern) ? matches(workspaceOf(schema), pattern, key) : undefined;
    if (isMatch !== false) found.push(isMatch ? child : anything);
  }
  return found.length === 0 && schema.additionalProperties !== undefined
    ? [schema.additionalProperties]
    : found;
}

/** The workspace has no limit on steps, but still stops a pattern that backtracks. */
const workspaceOf = memoized<Source, Workspace>(() => {
  const workspace = createWorkspace(createSession());
  workspace.budget.refill(Infinity);
  return workspace;
});

const assertionsOf = memoized((schema: Source) =>
  Object.keys(schema)
    .filter((keyword) => isAssertion(keyword) && !/^(type|multipleOf)$|required|Contains/i.test(keyword))
    .map((keyword) => ({
      keyword,
      part: readSchema(workspaceOf(schema), { [keyword]: schema[keyword] }, ""),
    })),
);

const allFormats = { has: () => true };

function isMultiple(value: number, step: number): boolean {
  // 0.3 / 0.1 is not quite 3 in doubles.
  const quotient = value / step;
  return Math.abs(quotient - Math.round(quotient)) <= 4 * Number.EPSILON * Math.abs(quotient);
}

const passes = (schema: Source, value: unknown, run: Run): boolean => check(schema, value, run).length === 0;

/** The first keyword that refuses the value as a whole. A second mostly repeats it, as a pattern repeats a format. */
function brokenKeyword(schema: Source, value: unknown, run: Run): string | undefined {
  const { multipleOf, not, propertyNames, contains, minContains = 1, maxContains = Infinity } = schema;
  const broken = assertionsOf(schema).find(
    ({ keyword, part }) =>
      (keyword !== "format" || run.formats?.has(String(schema.format))) &&
      meetsAssertions(part, value) === false,
  );
  if (broken) return broken.keyword;
  if (not && passes(not, value, run)) return "not";
  if (multipleOf && typeof value === "number" && !isMultiple(value, Number(multipleOf))) return "multipleOf";
  if (propertyNames && isJsonObject(value) && !keysOf(value).every((key) => passes(propertyNames, key, run)))
    return "propertyNames";
  if (!contains || !Array.isArray(value)) return undefined;
  const count = value.filter((item) => passes(contains, item, run)).length;
  return count < Number(minContains) || count > Number(maxContains) ? "contains" : undefined;
}

const has = (object: JsonObject, key: string): boolean =>
  Object.hasOwn(object, key) && object[key] !== undefined;
const keysOf = (object: JsonObject): string[] =>
  Object.keys(object).filter((key) => object[key] !== undefined);

function check(schema: Source, value: unknown, run: Run): readonly Fault[] {
  if (typesIn(schema)?.some((type) => hasType(value, type)) === false && !(value === null && schema.nullable))
    return [{ path: [], keyword: "type", schema }];
  const keyword = brokenKeyword(schema, value, run);
  const faults: Fault[] = keyword ? [{ path: [], keyword, schema }] : [];
  const add = (child: unknown, part: unknown, step?: string | number): void => {
    if (child === undefined) return;
    for (const fault of check(asSource(child), part, run))
      faults.push(step === undefined ? fault : { ...fault, path: [step, ...fault.path] });
  };

  const { $ref } = schema;
  if ($ref !== undefined) {
    const verdicts = cached((run.seen ??= new Map()), value, () => new Map<string, readonly Fault[]>());
    faults.push(
      ...cached<string, readonly Fault[]>(verdicts, $ref, () =>
        check(asSource(run.definitions.get($ref)), value, run),
      ).slice(0, 100),
    );
  }
  if (schema.allOf) for (const part of schema.allOf) add(part, value);
  if (schema.anyOf) faults.push(...unionFaults(schema, "anyOf", value, run));
  if (schema.oneOf) faults.push(...unionFaults(schema, "oneOf", value, run));
  if (schema.if) add(passes(schema.if, value, run) ? schema.then : schema.else, value);

  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      if (run.stopsEarly && faults.length > 0) break;
      add(schema.prefixItems?.[index] ?? schema.items ?? unevaluated(schema, value, index, run), item, index);
    }
  } else if (isJsonObject(value)) {
    const require = (names: readonly string[] = []): void => {
      for (const name of names)
        if (!has(value, name)) faults.push({ path: [name], keyword: "required", schema });
    };
    require(schema.required);
    for (const key of keysOf(value)) {
      const children = schemasOfKey(schema, key);
      for (const child of children) add(child, value[key], key);
      if (children.length === 0) add(unevaluated(schema, value, key, run), value[key], key);
      if (schema.dependentRequired && has(schema.dependentRequired, key))
        require(schema.dependentRequired[key]);
      if (schema.dependentSchemas && has(schema.dependentSchemas, key))
        add(schema.dependentSchemas[key], value);
    }
  }
  return faults;
}

/** The faults of the branch that was plainly meant, or else of the union as a whole. */
function unionFaults(schema: Source, keyword: "anyOf" | "oneOf", value: unknown, run: Run): readonly Fault[] {
  const failures: (readonly Fault[])[] = [];
  const branches = schema[keyword] ?? [];
  for (const branch of branches) {
    const faults = check(branch, value, run);
    if (faults.length > 0) failures.push(faults);
    else if (keyword === "anyOf") return [];
  }
  const fitting = branches.length - failures.length;
  if (fitting === 1) return [];
  // Branches may differ only in formats, which are mostly not asserted.
  const asserting = { definitions: run.definitions, formats: allFormats };
  if (
    fitting > 1 &&
    run.formats !== allFormats &&
    branches.filter((branch) => passes(branch, value, asserting)).length === 1
  )
    return [];
  const tag = fitting === 0 ? unknownTag(failures) : missingTag(branches, value, run);
  if (tag) return [tag];
  const [nearest, next] = failures.sort((a, b) => distance(a) - distance(b));
  const isMeant = fitting === 0 && nearest && (!next || distance(nearest) < distance(next));
  if (isMeant) return nearest.slice(0, 100);
  return [{ path: [], keyword, schema, fitsNoKind: fitting === 0 && nearest?.some(isOfWrongKind) }];
}

/** Where a value fits several branches because it leaves out the tag that tells them apart. */
function missingTag(branches: readonly Source[], value: unknown, { definitions }: Scope): Fault | undefined {
  if (!isJsonObject(value)) return undefined;
  const flat = branches.map((branch) => definitions.get(branch.$ref ?? "") ?? branch);
  const tagsAt = (key: string): (readonly unknown[] | undefined)[] =>
    flat.map((branch) => valuesIn(propertyOf(branch, key) ?? anything));
  const key = Object.keys(flat[0]?.properties ?? {}).find(
    (name) => !has(value, name) && tagsAt(name).every((values) => values?.length === 1),
  );
  return key === undefined
    ? undefined
    : { path: [key], keyword: "enum", schema: { enum: tagsAt(key).flat() } };
}

/** The schema for a key or an index that nothing beside `unevaluatedProperties` or `unevaluatedItems` covers. */
function unevaluated(
  schema: Source,
  value: JsonObject | unknown[],
  step: string | number,
  run: Run,
): Source | undefined {
  const keyword = typeof step === "string" ? "unevaluatedProperties" : "unevaluatedItems";
  if (schema[keyword] === undefined) return undefined;
  const covers = (part: Source): boolean => {
    const isOwn =
      typeof step === "string"
        ? schemasOfKey(part, step).length > 0
        : (part.prefixItems?.[step] ?? part.items) !== undefined ||
          (part.contains !== undefined && passes(part.contains, Reflect.get(value, step), run));
    if (isOwn || (part !== schema && part[keyword] !== undefined && !isNothing(part[keyword]))) return true;
    const condition = part.if && (passes(part.if, value, run) ? [part.if, part.then] : [part.else]);
    const dependents = Object.entries(part.dependentSchemas ?? {}).filter(([key]) =>
      Object.hasOwn(value, key),
    );
    const matching = [...(part.anyOf ?? []), ...(part.oneOf ?? [])].filter((branch) =>
      passes(branch, value, run),
    );
    return [
      run.definitions.get(part.$ref ?? ""),
      part.allOf,
      matching,
      condition,
      dependents.map(([, child]) => child),
    ]
      .flat()
      .some((inner) => inner && covers(inner));
  };
  return covers(schema) ? undefined : schema[keyword];
}
