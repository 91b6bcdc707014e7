import type { JsonSchema } from "@capture-schemas/schema-core";
import {
  compareText,
  isJsonObject,
  listOf,
  type Path,
  resolveRef,
  subschemas,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { typesIn } from "../../schema/keywords.ts";

/** A schema object where it is written. References link nodes and are never expanded. */
export type SchemaNode = {
  readonly schema: JsonSchema;
  /** From the tool. */
  readonly path: Path;
  /** The keyword that holds it. The root has none. */
  readonly keyword?: string | undefined;
  readonly children: SchemaNode[];
  /** Where its `$ref` leads, if that is inside the document. */
  target?: SchemaNode | boolean;
};

/** Each schema object in one of a tool's schemas, the root first. The order of keys makes no difference. */
export function schemaNodes(root: unknown, field: "inputSchema" | "outputSchema"): SchemaNode[] {
  if (!isJsonObject(root)) return [];
  const nodes: SchemaNode[] = [];
  const referrers: SchemaNode[] = [];
  // Not by identity: a program may use one object in several places.
  let byPointer: Map<string, SchemaNode> | undefined;

  const add = (schema: JsonSchema, path: Path, keyword?: string): SchemaNode => {
    const node: SchemaNode = { schema, path, keyword, children: [] };
    nodes.push(node);
    byPointer?.set(toPointer(path), node);
    if (typeof schema.$ref === "string") referrers.push(node);
    for (const child of [...subschemas(schema)].sort((a, b) => comparePaths(a.path, b.path))) {
      if (typeof child.schema === "boolean") continue;
      node.children.push(add(child.schema, [...path, ...child.path], String(child.path[0])));
    }
    return node;
  };
  add(root, [field]);

  for (const node of referrers) {
    const found = resolveRef(root, node.schema.$ref, node.path.slice(1));
    if (found === undefined) continue;
    byPointer ??= new Map(nodes.map((each) => [toPointer(each.path), each]));
    const path = [field, ...found.path];
    // A reference may lead where no keyword does, such as OpenAPI's #/components/schemas.
    node.target =
      typeof found.schema === "boolean"
        ? found.schema
        : (byPointer.get(toPointer(path)) ?? add(found.schema, path, "$ref"));
  }
  return nodes;
}

/** Orders paths step by step, with array indexes as numbers. */
export function comparePaths(a: Path, b: Path): number {
  for (const [index, step] of a.entries()) {
    const other = b[index];
    if (other === undefined) break;
    if (step === other) continue;
    return typeof step === "number" && typeof other === "number"
      ? step - other
      : compareText(String(step), String(other));
  }
  return a.length - b.length;
}

/** The root, and what it stands for if it is a reference: the schemas whose properties are the parameters. */
export function rootNodes(nodes: readonly SchemaNode[]): SchemaNode[] {
  const chain = new Set(nodes.slice(0, 1));
  for (const { target } of chain) if (typeof target === "object") chain.add(target);
  return [...chain];
}

export function describesObject(schema: JsonSchema): boolean {
  return schema.type === undefined ? schema.properties !== undefined : hasType(schema, "object");
}

/** Whether `type` has this name, or Gemini's spelling of it in capitals. */
export function hasType(schema: JsonSchema, name: string): boolean {
  return (typesIn(schema) ?? []).some((type) => type === name || type === name.toUpperCase());
}

export function propertyNames({ properties }: JsonSchema): string[] {
  return isJsonObject(properties) ? Object.keys(properties) : [];
}

export function optionalNames(schema: JsonSchema): string[] {
  const required = new Set(listOf(schema.required));
  return propertyNames(schema).filter((name) => !required.has(name));
}

/** The keywords that a schema has. JSON leaves out an undefined one. */
export function keywordsOf(schema: JsonSchema): string[] {
  return Object.keys(schema).filter((keyword) => schema[keyword] !== undefined);
}
