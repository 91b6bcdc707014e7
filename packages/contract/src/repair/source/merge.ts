import { jsonEqual, mapValues } from "@capture-schemas/schema-core/internal";
import { typeOf, typesIn } from "../../schema/keywords.ts";
import { schemasOfKey } from "../calls/validate.ts";
import {
  broadType,
  type Definitions,
  isAnything,
  isNote,
  isNothing,
  nothing,
  origin,
  pick,
  type Source,
  valuesIn,
  without,
} from "./source.ts";

/** A schema for the values that all of these take. */
export function allOf(sources: readonly Source[]): Source {
  const parts = sources.filter((source) => Object.keys(source).length > 0);
  if (parts.some(isNothing)) return nothing;
  return parts.length > 1 ? { allOf: parts, [origin]: parts[0]?.[origin] } : (parts[0] ?? sources[0] ?? {});
}

/** A schema for the values that one of these takes. */
export function anyOf(sources: readonly Source[]): Source {
  const parts = sources.filter(
    (source, index) => !isNothing(source) && sources.findIndex((other) => jsonEqual(other, source)) === index,
  );
  return parts.length > 1 ? { anyOf: parts, [origin]: parts[0]?.[origin] } : (parts[0] ?? nothing);
}

/** Keywords that mean something only together. */
const groups = [
  ["if", "then", "else"],
  ["contains", "minContains", "maxContains"],
];

/**
 * A schema with its `$ref` and `allOf` merged into it. What cannot be merged, such as a second pattern or a second
 * union, stays in `allOf`. `inlined` hears of each definition that is used.
 */
export function flatten(source: Source, definitions: Definitions, inlined: Set<string> = new Set()): Source {
  const parts: Source[] = [];
  const collect = (part: Source | undefined): void => {
    if (!part) return;
    parts.push(without(part, "$ref", "allOf"));
    if (part.$ref !== undefined && !inlined.has(part.$ref)) {
      inlined.add(part.$ref);
      collect(definitions.get(part.$ref));
    }
    part.allOf?.forEach(collect);
  };
  collect(source);
  if (parts.some(isNothing)) return nothing;
  const leftovers: Source[] = [];
  const merged = parts.reduce((a, b) => merge(a, b, leftovers));
  return leftovers.length === 0 || isNothing(merged) ? merged : { ...merged, allOf: leftovers };
}

/** If both have a note, such as a description, the first is kept, since it is nearer to the place of use. */
function merge(a: Source, b: Source, leftovers: Source[]): Source {
  const merged: Record<string, unknown> = {
    ...b,
    ...a,
    [origin]: isAnything(a) ? (b[origin] ?? a[origin]) : (a[origin] ?? b[origin]),
  };
  for (const [keyword, theirs] of Object.entries(b)) {
    const ours = a[keyword];
    if (
      ours === undefined ||
      !Object.hasOwn(a, keyword) ||
      groups.flat().includes(keyword) ||
      jsonEqual(ours, theirs)
    )
      continue;
    if (keyword === "description") merged.description = `${a.description} ${b.description}`.trim();
    else if (isNote(keyword) || /^(type|enum|const|properties|prefixItems)$/.test(keyword)) continue;
    else if (/^(min|exclusiveMin)/.test(keyword)) merged[keyword] = Math.max(Number(ours), Number(theirs));
    else if (/^(max|exclusiveMax)/.test(keyword)) merged[keyword] = Math.min(Number(ours), Number(theirs));
    else if (keyword === "required") merged.required = [...new Set([a.required, b.required].flat())];
    else if (keyword === "uniqueItems") merged.uniqueItems = true;
    else if (/^(items|additionalProperties|propertyNames)$/.test(keyword))
      merged[keyword] = allOf([Object(ours), Object(theirs)]);
    else if (keyword === "patternProperties")
      merged[keyword] = mapValues({ ...a.patternProperties, ...b.patternProperties }, (_, key) =>
        allOf([a, b].map((part) => part.patternProperties?.[key] ?? {})),
      );
    else leftovers.push(pick(b, (key) => key === keyword));
  }
  for (const group of groups) {
    if (!group.some((keyword) => keyword in a) || !group.some((keyword) => keyword in b)) continue;
    leftovers.push(pick(b, (keyword) => group.includes(keyword)));
    for (const keyword of group) if (!(keyword in a)) delete merged[keyword];
  }

  const [ourTypes, theirTypes] = [typesIn(a), typesIn(b)];
  if (ourTypes && theirTypes) {
    const types = new Set(
      ourTypes.flatMap((ours) =>
        theirTypes
          .filter((theirs) => broadType(ours) === broadType(theirs))
          .map((theirs) => (ours === theirs ? ours : "integer")),
      ),
    );
    if (types.size === 0) return nothing;
    merged.type = types.size === 1 ? [...types][0] : [...types];
  }
  const [ourValues, theirValues] = [valuesIn(a), valuesIn(b)];
  if (ourValues && theirValues) {
    delete merged.const;
    merged.enum = ourValues.filter((value) => theirValues.some((other) => jsonEqual(value, other)));
  }
  if (a.properties ?? b.properties) {
    merged.properties = mapValues({ ...a.properties, ...b.properties }, (_, name) =>
      allOf([...schemasOfKey(a, name), ...schemasOfKey(b, name)]),
    );
  }
  if (a.prefixItems ?? b.prefixItems) {
    const length = Math.max(a.prefixItems?.length ?? 0, b.prefixItems?.length ?? 0);
    merged.prefixItems = Array.from({ length }, (_, index) =>
      allOf([a, b].map((part) => part.prefixItems?.[index] ?? part.items ?? {})),
    );
  }
  return merged;
}

/** False if the types and values that a schema names rule this type out. An integer counts as a number. */
export function mayHaveType(source: Source, type: string, definitions: Definitions): boolean {
  const alternatives = new Set([source]);
  for (const alternative of alternatives) {
    const flat = flatten(alternative, definitions);
    const types = valuesIn(flat)?.map(typeOf) ?? typesIn(flat)?.map(broadType);
    if (types?.includes(type) === false) continue;
    const branches = flat.anyOf ?? flat.oneOf;
    if (!branches) return true;
    for (const branch of branches) alternatives.add(branch);
  }
  return false;
}
