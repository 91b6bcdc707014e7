import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import { typesIn } from "../schema/keywords.ts";
import type { Objection } from "./probe.ts";
import { flatten } from "./source/merge.ts";
import { droppedDialect, readDocument } from "./source/read.ts";
import {
  asOneSchema,
  asSource,
  type Document,
  mapSchemas,
  refPrefix,
  type Source,
  without,
} from "./source/source.ts";
import type { Change } from "./tool-repair.ts";

const path = ["outputSchema"];

/** Writes an output schema as valid 2020-12. Results are passed on unchanged, so it must take all that it took. */
export function mendOutput(
  { outputSchema, ...others }: Tool,
  found: readonly Objection[],
  changes: Change[],
): Tool {
  const document = readDocument(asSource(outputSchema), "outputSchema");
  let { root } = document;
  if (found.some(({ rule }) => rule === "output-root-type")) {
    const isObject = (source: Source): boolean => {
      const flat = flatten(source, document.definitions);
      return flat.type
        ? typesIn(flat)?.join() === "object"
        : ((flat.anyOf ?? flat.oneOf)?.every(isObject) ?? flat.properties !== undefined);
    };
    if (!isObject(root)) {
      changes.push({
        rule: "output-root-type",
        path,
        message: "Dropped the output schema, for which older clients would refuse every tool.",
        lossy: true,
      });
      return others;
    }
    root = { ...root, type: "object" };
    changes.push({ rule: "output-root-type", path, message: 'Gave the root the type "object".' });
  }
  changes.push(...document.changes);
  for (const { rule, path: at } of found) {
    if (rule === "dialect") changes.push({ rule, path: at, message: droppedDialect });
    if (rule === "boolean-schema")
      changes.push({ rule, path: at, message: "Wrote the schema as an object." });
  }
  const refusal = found.find(({ rule, path: at }) => rule === "unsupported-keyword" && at.at(-1) === "$ref");
  if (refusal) return { ...others, outputSchema: inlined({ ...document, root }, refusal.rule, changes) };
  const write = (source: Source): JsonSchema => mapSchemas(source, write);
  return { ...others, outputSchema: write(asOneSchema({ ...document, root })) };
}

/** A reference that cannot be written out, for recursion or for size, gives way to any value. */
function inlined({ root, definitions }: Document, rule: string, changes: Change[]): JsonSchema {
  let room = 2000;
  changes.push({ rule, path, message: "Wrote the definitions out in place of the references." });
  const write = (source: Source, open: readonly string[]): JsonSchema => {
    const { $ref } = source;
    room--;
    if ($ref === undefined) return mapSchemas(source, (child) => write(child, open));
    if (room > 0 && open.length < 16 && !open.includes($ref)) {
      const used = new Set<string>();
      return write(flatten(source, definitions, used), [...open, ...used]);
    }
    changes.push({
      rule,
      path,
      message: `Left "${$ref.slice(refPrefix.length)}" undescribed where it could not be written out.`,
      lossy: true,
    });
    return write(without(source, "$ref"), open);
  };
  return write(root, []);
}
