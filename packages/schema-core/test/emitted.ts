import type { SchemaLoss } from "@capture-schemas/schema-core";
import { toJsonSchema } from "@capture-schemas/schema-core/effect";

/** A schema's JSON Schema without `$schema`, with its losses and their paths. */
export function emitted(schema: any) {
  const losses: SchemaLoss[] = [];
  const { $schema: _, ...json }: any = toJsonSchema(schema, { onLoss: (loss) => losses.push(loss) });
  return { json, losses, lossPaths: losses.map((loss) => loss.path) };
}
