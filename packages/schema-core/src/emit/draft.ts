import { isJsonObject } from "../json.ts";
import type { JsonSchema } from "../model.ts";
import { schemaKeywords, schemaMapKeywords } from "../schema-walk.ts";

/** A loss or, when it has a remedy, the reason why a node cannot be an input at all. */
export type Note = { readonly message: string; readonly remedy?: string };

/**
 * JSON Schema on its way from a library to the caller. Notes ride on the nodes that they concern, under a
 * string key that survives any library's copying, so that their paths are known once the layout is final.
 */
export type Draft = { [keyword: string]: unknown; "~notes"?: readonly Note[] };

export const dialect = "https://json-schema.org/draft/2020-12/schema";

export const transformLoss = "The value is transformed, which may refuse or allow more than is shown.";
export const computedDefaultLoss = "The default is computed for each call, so it is not shown.";

export function withNotes(draft: Draft, notes: readonly Note[] = []): Draft {
  return notes.length === 0 ? draft : { ...draft, "~notes": [...(draft["~notes"] ?? []), ...notes] };
}

export function withLoss(draft: Draft, message: string | undefined): Draft {
  return message === undefined ? draft : withNotes(draft, [{ message }]);
}

export function checkLoss(name: string | undefined): string {
  return `${name === undefined ? "A custom check" : `The check "${name}"`} is enforced but not shown.`;
}

/** The draft of a node that no JSON value can satisfy, such as a `Date`. */
export function notJson(kind: string): Draft {
  const remedy = "Take a JSON type, such as a string, and transform it into the value that you need.";
  return { "~notes": [{ message: `JSON cannot carry ${kind}`, remedy }] };
}

/** The keywords that a draft has, leaving out its notes. */
export function keywordsOf(draft: JsonSchema): string[] {
  return Object.keys(draft).filter((keyword) => keyword !== "~notes" && draft[keyword] !== undefined);
}

/** The schema objects in a keyword's list, such as `anyOf`. */
export function draftsIn(list: unknown): Draft[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

/** A keyword's value with each schema object in it replaced. `step` is the name or index that leads to it. */
export function mapKeyword(
  keyword: string,
  value: unknown,
  replace: (child: Draft, step?: string | number) => Draft,
): unknown {
  const visit = (child: unknown, step?: string | number) =>
    isJsonObject(child) ? replace(child, step) : child;
  if (schemaKeywords.has(keyword)) return Array.isArray(value) ? value.map(visit) : visit(value);
  if (!schemaMapKeywords.has(keyword) || !isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, visit(child, name)]));
}

/** A copy of a draft in which every node has been rewritten, children first. */
export function rewrite(draft: Draft, rewriteNode: (node: Draft) => Draft): Draft {
  const node = { ...draft };
  for (const keyword of Object.keys(node)) {
    node[keyword] = mapKeyword(keyword, node[keyword], (child) => rewrite(child, rewriteNode));
  }
  return rewriteNode(node);
}
