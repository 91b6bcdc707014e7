import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import type { Part } from "../../schema/part.ts";

/** A property's schema as its author wrote it, with a `$ref` replaced by the keywords that it leads to. */
export function asWritten(parts: readonly Part[] = []): JsonSchema {
  const chain = new Set(parts);
  for (const { single } of chain) if (single.$ref) chain.add(single.$ref);
  const entries = [...chain].reverse().flatMap(({ raw }) => (isJsonObject(raw) ? Object.entries(raw) : []));
  return Object.fromEntries(entries.filter(([keyword]) => keyword !== "$ref"));
}
