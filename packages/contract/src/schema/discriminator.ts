import {
  isJsonObject,
  ownValue,
  type Path,
  resolveRef,
  valueAt,
} from "@capture-schemas/schema-core/internal";

/**
 * An OpenAPI `discriminator` without the entries of its `mapping` that only repeat a variant's own tag.
 * Pydantic writes one for each variant, so they come and go with edits that the comparison judges anyway.
 */
export function withoutRepeatedTags(root: unknown, path: Path, discriminator: unknown): unknown {
  if (!isJsonObject(discriminator)) return discriminator;
  const { mapping = {}, ...rest } = discriminator;
  const { propertyName } = rest;
  if (!isJsonObject(mapping) || typeof propertyName !== "string") return discriminator;

  const isRepeated = ([tag, ref]: [string, unknown]): boolean => {
    const property = valueAt(resolveRef(root, ref, path)?.schema, ["properties", propertyName]);
    const tags = [ownValue(property, "const"), ownValue(property, "enum")].flat();
    return tags.some((value) => value === tag || JSON.stringify(value) === tag);
  };
  const others = Object.entries(mapping).filter((entry) => !isRepeated(entry));
  return others.length > 0 ? { ...rest, mapping: Object.fromEntries(others) } : rest;
}
