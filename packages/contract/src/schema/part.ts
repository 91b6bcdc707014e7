import type { JsonSchema } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  isSchema,
  ownValue,
  type Path,
  resolveRef,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { type Memo, derived } from "./sequences.ts";
import { isPattern } from "./patterns.ts";
import type { Workspace } from "./workspace.ts";
import { withoutRepeatedTags } from "./discriminator.ts";
import { type Assertions, bookkeeping, isAssertion, isWellFormed, modernKeywords } from "./keywords.ts";

const singleKeywords = [
  "not",
  "if",
  "then",
  "else",
  "items",
  "contains",
  "unevaluatedItems",
  "propertyNames",
  "additionalProperties",
  "unevaluatedProperties",
] as const;
const listKeywords = ["allOf", "anyOf", "oneOf", "prefixItems"] as const;
const mapKeywords = ["properties", "patternProperties", "dependentSchemas"] as const;
const composing = ["$ref", "allOf", "anyOf", "oneOf", "if", "dependentSchemas", "contains"];

/** One schema object as it is written, with its keywords sorted by what they do. */
export type Part = Memo & {
  readonly id: number;
  readonly workspace: Workspace;
  /** Its place in the tool. */
  readonly pointer: string;
  readonly raw: JsonSchema | boolean;
  readonly isRoot: boolean;
  readonly assertions: Assertions;
  readonly single: Partial<Record<(typeof singleKeywords)[number] | "$ref", Part>>;
  readonly lists: Partial<Record<(typeof listKeywords)[number], readonly Part[]>>;
  readonly maps: Partial<Record<(typeof mapKeywords)[number], ReadonlyMap<string, Part>>>;
  /** Every subschema above, by keyword and key. */
  readonly children: Map<string, Part>;
  /** Annotations and unknown keywords, which reject nothing. */
  readonly notes: Map<string, unknown>;
  /** Keywords that may reject a value in a way that we cannot tell, each with all that it depends on. */
  readonly unreadable: Map<string, unknown>;
};

function isAmong<T extends string>(keywords: readonly T[], keyword: string): keyword is T {
  return (keywords as readonly string[]).includes(keyword);
}

/** Reads a schema and all that it refers to. `pointer` is its place in the tool. */
export function readSchema(
  workspace: Workspace,
  root: JsonSchema | boolean,
  pointer: string,
  isRoot = true,
): Part {
  const parts = new Map<string, Part>();
  // References wait in a queue, since a chain of them can be longer than the stack.
  const referrers: { part: Part; path: Path; ref: unknown }[] = [];

  const read = (written: unknown, path: Path, place: string): Part => {
    const known = parts.get(place);
    if (known) return known;
    const raw = isSchema(written) ? written : {};
    const part: Part = {
      id: workspace.partCount++,
      memo: [],
      workspace,
      pointer: place,
      raw,
      isRoot: isRoot && path.length === 0,
      assertions: raw === false ? { type: [] } : {},
      single: {},
      lists: {},
      maps: {},
      children: new Map(),
      notes: new Map(),
      unreadable: new Map(),
    };
    parts.set(place, part);
    if (isJsonObject(raw)) readKeywords(part, raw, path);
    // A malformed member of a list or a map spoils only itself.
    if (raw !== written) part.unreadable.set("schema", written);
    return part;
  };

  const readKeywords = (part: Part, raw: JsonSchema, path: Path): void => {
    for (const { keyword, value, written } of modernKeywords(raw)) {
      const child = (schema: unknown, ...key: Path): Part => {
        const step = toPointer(key);
        const found = read(schema, [...path, written, ...key], `${part.pointer}/${written}${step}`);
        part.children.set(`/${keyword}${step}`, found);
        return found;
      };
      if (keyword === "$ref") {
        referrers.push({ part, path, ref: value });
      } else if (keyword === "$dynamicRef" || keyword === "$recursiveRef") {
        // Where it leads is settled only as a value is checked, so any edit may matter, unless it leads nowhere.
        part.unreadable.set(keyword, resolveRef(root, value, path) ? root : value);
      } else if (keyword === "unevaluatedItems" && composing.some((other) => other in raw)) {
        part.unreadable.set(keyword, /"\$(ref|\w+Ref)"/.test(JSON.stringify(raw)) ? root : raw);
      } else if (isAssertion(keyword)) {
        // Validators pass over a format that they do not know, and draft 3's `required: true`.
        const isInert = keyword === "format" || (keyword === "required" && typeof value === "boolean");
        if (isWellFormed(keyword, value)) Object.assign(part.assertions, { [keyword]: value });
        else (isInert ? part.notes : part.unreadable).set(keyword, raw[written]);
      } else if (isAmong(singleKeywords, keyword)) {
        if (isSchema(value)) part.single[keyword] = child(value);
        else part.unreadable.set(keyword, value);
      } else if (isAmong(listKeywords, keyword)) {
        if (Array.isArray(value)) {
          part.lists[keyword] = value.map((schema, index) => child(schema, index));
        } else part.unreadable.set(keyword, value);
      } else if (isAmong(mapKeywords, keyword)) {
        const entries = schemaEntries(value, keyword === "patternProperties" ? isPattern : () => true);
        if (entries) part.maps[keyword] = new Map(entries.map(([key, schema]) => [key, child(schema, key)]));
        else part.unreadable.set(keyword, value);
      } else if (!bookkeeping.has(keyword)) {
        part.notes.set(keyword, keyword === "discriminator" ? withoutRepeatedTags(root, path, value) : value);
      }
    }
  };

  const top = read(root, [], pointer);
  for (const { part, path, ref } of referrers) {
    const target = resolveRef(root, ref, path);
    if (target) {
      part.single.$ref = read(target.schema, target.path, pointer + toPointer(target.path));
      part.children.set("/$ref", part.single.$ref);
    } else part.unreadable.set("$ref", ref);
  }
  return top;
}

/** A constraint of our own making, which reports attribute to `pointer`. */
export function inventPart(workspace: Workspace, schema: JsonSchema, pointer: string): Part {
  workspace.budget.spend(300);
  return readSchema(workspace, schema, pointer, false);
}

function schemaEntries(value: unknown, isKey: (key: string) => boolean): [string, unknown][] | undefined {
  if (!isJsonObject(value)) return undefined;
  const entries = Object.entries(value).filter(([, schema]) => schema !== undefined);
  return entries.every(([key]) => isKey(key)) ? entries : undefined;
}

/** The place of a part's keyword, or of the part if the keyword is spelled another way there. */
export function pointerTo(part: Part, keyword: string): string {
  return ownValue(part.raw, keyword) === undefined ? part.pointer : part.pointer + toPointer([keyword]);
}

/** A part and all that can be reached from it, by way of the children that `follow` allows. */
export function reachable(start: Part, follow: (label: string) => boolean = () => true): Set<Part> {
  const found = new Set([start]);
  for (const part of found) for (const [label, child] of part.children) if (follow(label)) found.add(child);
  return found;
}

/** A part and those that apply to the same value through references, unions and conditions. */
export const composedOf: (part: Part) => ReadonlySet<Part> = derived((part) =>
  reachable(part, (label) => /^\/(\$ref|allOf|anyOf|oneOf|if|then|else|dependentSchemas)/.test(label)),
);
