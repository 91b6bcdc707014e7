import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, jsonEqual, ownValue } from "@capture-schemas/schema-core/internal";

type Root = JsonSchema | boolean;

/** With no other keywords than these, an optional property has no bearing on any other. */
const plainKeywords = new Set([
  "$schema",
  "type",
  "title",
  "description",
  "properties",
  "required",
  "additionalProperties",
  "$defs",
  "definitions",
]);

// Any reference but one into the definitions, and whatever could redirect one.
const unusualReference = /"\$(?:id|\w*[aA]nchor|\w+Ref)":|"\$ref":(?!"#\/(?:\$defs|definitions)\/)/;

/**
 * Two plain object schemas without the optional properties that both have alike. Those can hold no change and are
 * needed in no witness, and they are most of a usual tool. Any other pair is returned as it is.
 */
export function withoutIdleProperties(before: Root, after: Root): readonly [Root, Root] {
  if (!isPlain(before) || !isPlain(after)) return [before, after];
  const agree = (keyword: string): boolean => jsonEqual(before[keyword], after[keyword]);
  if (!agree("type") || !agree("additionalProperties")) return [before, after];

  const required = new Set([before.required, after.required].flat());
  const definesAlike = agree("$defs") && agree("definitions");
  const idle = new Set(
    Object.keys(before.properties).filter((name) => {
      const schema = before.properties[name];
      if (required.has(name) || !jsonEqual(schema, ownValue(after.properties, name))) return false;
      return definesAlike || !JSON.stringify(schema ?? null).includes('"$ref"');
    }),
  );
  const without = (root: typeof before): JsonSchema => ({
    ...root,
    properties: Object.fromEntries(Object.entries(root.properties).filter(([name]) => !idle.has(name))),
  });
  return [without(before), without(after)];
}

function isPlain(root: Root): root is JsonSchema & { readonly properties: JsonSchema } {
  return (
    isJsonObject(root) &&
    isJsonObject(root.properties) &&
    typeof (root.additionalProperties ?? true) === "boolean" &&
    Object.keys(root).every((keyword) => plainKeywords.has(keyword)) &&
    !unusualReference.test(JSON.stringify(root))
  );
}
