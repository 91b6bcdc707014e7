// Writes each of opencode's tools in Effect Schema, in the idioms of its migration from zod, and checks that
// toJsonSchema gives the published file back. Usage: node bench/evaluations/opencode-schemas.js DATA_FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson } from "@capture-schemas/schema-core";
import { toJsonSchema } from "@capture-schemas/schema-core/effect";
import { Effect, Schema } from "effect";

function typeOf(json) {
  if (json.enum) return Schema.Literals(json.enum);
  if (json.type === "string") return Schema.String;
  if (json.type === "boolean") return Schema.Boolean;
  if (json.type === "array") return Schema.mutable(Schema.Array(typeOf(json.items)));
  if (json.type === "object") return objectOf(json);
  let number = json.type === "integer" ? Schema.Number.check(Schema.isInt()) : Schema.Number;
  if (json.minimum !== undefined) number = number.check(Schema.isGreaterThanOrEqualTo(json.minimum));
  const hasMaximum = json.maximum !== undefined && json.maximum !== Number.MAX_SAFE_INTEGER;
  return hasMaximum ? number.check(Schema.isLessThanOrEqualTo(json.maximum)) : number;
}

function objectOf({ properties, required = [], ref }) {
  const fields = {};
  for (const name of new Set([...required, ...Object.keys(properties)])) {
    const json = properties[name];
    let field = required.includes(name) ? typeOf(json) : Schema.optional(typeOf(json));
    if ("default" in json) field = field.pipe(Schema.withDecodingDefault(Effect.succeed(json.default)));
    fields[name] = field.annotate({ description: json.description });
  }
  return ref ? class extends Schema.Class(ref)(fields) {} : Schema.Struct(fields);
}

const folder = join(process.argv[2], "opencode");
const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
const differing = files.filter((file) => {
  const text = readFileSync(join(folder, file), "utf8");
  const withoutRef = JSON.parse(text, (key, value) => (key === "ref" ? undefined : value));
  return canonicalJson(toJsonSchema(objectOf(JSON.parse(text)))) !== canonicalJson(withoutRef);
});
for (const file of differing) console.log(`${file} differs.`);
console.log(`${files.length - differing.length} of ${files.length} schemas are reproduced.`);
