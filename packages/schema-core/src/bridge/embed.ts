import * as z from "zod/v4";
import { definitionRef } from "../emit/definitions.ts";
import { type Draft, draftsIn, keywordsOf, rewrite } from "../emit/draft.ts";
import { isJsonObject } from "../json.ts";

/**
 * Writes a whole document into one node of the JSON Schema that zod is emitting. Its definitions are handed
 * to zod as recursive schemas, which zod moves to the root and replaces with references that hold there.
 */
export function embed(document: Draft, target: Draft, context: z.core.ToJSONSchemaContext): void {
  const { $schema: _, $defs, ...body } = document;
  const sources = new Map<unknown, unknown>([["#", body]]);
  for (const [name, source] of Object.entries($defs ?? {})) sources.set(definitionRef(name), source);

  const slots = new Map<unknown, Draft>();
  const slotFor = (ref: unknown, source: Draft): Draft => {
    const known = slots.get(ref);
    if (known) return known;
    const slot = {};
    slots.set(ref, slot);
    context.seen.set(z.unknown(), { schema: slot, count: 1, cycle: [] });
    return Object.assign(slot, link(source));
  };
  const link = (draft: Draft): Draft =>
    rewrite(draft, (node) => {
      const { $ref, ...siblings } = node;
      const source = sources.get($ref);
      if (!isJsonObject(source)) return context.target === "draft-07" ? withDraft7Tuple(node) : node;
      const slot = slotFor($ref, source);
      return keywordsOf(siblings).length === 0
        ? slot
        : { ...siblings, allOf: [slot, ...draftsIn(siblings.allOf)] };
    });
  Object.assign(target, link(body));
}

/** MCP's SDK asks zod for draft-07, where `items` beside `prefixItems` would apply to every element. */
function withDraft7Tuple(node: Draft): Draft {
  const { prefixItems, items, ...rest } = node;
  return prefixItems === undefined ? node : { ...rest, items: prefixItems, additionalItems: items };
}
