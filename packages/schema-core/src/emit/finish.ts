import { CaptureSchemasError } from "../error.ts";
import { limitExceeded, limits } from "../limits.ts";
import type { JsonSchema } from "../model.ts";
import { toPointer } from "../pointer.ts";
import { compareText } from "../text.ts";
import { type Draft, keywordsOf, mapKeyword, type Note } from "./draft.ts";

/** Something that a schema does and its JSON Schema does not say. */
export type SchemaLoss = {
  /** A JSON Pointer to the place in the JSON Schema. */
  readonly path: string;
  readonly message: string;
};

// What a value is for, what it is, its limits, then its parts. Others follow in alphabetical order, and `$defs` last.
const keywordOrder = `$schema $id $anchor $ref title description type const enum default
  format pattern minLength maxLength minimum exclusiveMinimum maximum exclusiveMaximum multipleOf
  minItems maxItems uniqueItems prefixItems items minProperties maxProperties
  properties required propertyNames patternProperties additionalProperties anyOf oneOf allOf not`;
let ranks: ReadonlyMap<string, number> | undefined;

function compareKeywords(a: string, b: string): number {
  ranks ??= new Map(keywordOrder.split(/\s+/).map((keyword, rank) => [keyword, rank]));
  return (
    (ranks.get(a) ?? ranks.size) - (ranks.get(b) ?? ranks.size) ||
    Number(a === "$defs") - Number(b === "$defs") ||
    compareText(a, b)
  );
}

/** The schema that a draft stands for, with its keywords in order. Throws if a node cannot be an input. */
export function finish(root: Draft, onLoss?: (loss: SchemaLoss) => void): JsonSchema {
  const path: (string | number)[] = [];

  const report = (notes: readonly Note[]): void => {
    const pointer = toPointer(path);
    for (const [message, remedy] of new Map(notes.map((note) => [note.message, note.remedy]))) {
      if (remedy === undefined) onLoss?.({ path: pointer, message });
      else
        throw new CaptureSchemasError("INVALID_SCHEMA", `${message} (at ${pointer || "the root"}).`, {
          remedy,
        });
    }
  };

  const visit = (node: Draft): JsonSchema => {
    if (path.length >= limits.depth) throw limitExceeded("depth", "The schema");
    if (node["~notes"]) report(node["~notes"]);
    const entries = keywordsOf(node)
      .sort(compareKeywords)
      .map((keyword) => [
        keyword,
        mapKeyword(keyword, node[keyword], (child, step) => {
          const depth = path.length;
          path.push(keyword);
          if (step !== undefined) path.push(step);
          const schema = visit(child);
          path.length = depth;
          return schema;
        }),
      ]);
    return Object.fromEntries(entries);
  };
  return visit(root);
}
