import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, nameWords, resolveRef } from "@capture-schemas/schema-core/internal";

/** A top-level argument of a tool. */
export type Parameter = {
  readonly name: string;
  readonly words: readonly string[];
  readonly required: boolean;
  readonly isBoolean: boolean;
  /** The values that `const` and `enum` name. */
  readonly values: readonly unknown[];
};

type Shape = Pick<Parameter, "isBoolean" | "values">;

/** The arguments of an input schema, from every branch of it. Whatever is malformed is passed over. */
export function parametersOf(inputSchema: unknown): Parameter[] {
  const objects = branchesOf(inputSchema, inputSchema, Infinity);
  const required = new Set(objects.flatMap((object) => listOf(object.required)));
  return objects.flatMap(({ properties }) =>
    Object.entries(isJsonObject(properties) ? properties : {}).map(([name, schema]) => ({
      name,
      words: nameWords(name),
      required: required.has(name),
      ...shapeOf(schema, inputSchema),
    })),
  );
}

/** The required `confirm: true` argument, if the tool has one. */
export function confirmGate(parameters: readonly Parameter[]): Parameter | undefined {
  return parameters.find(
    ({ words, required, values }) =>
      required &&
      /^confirm(?:ed|ation)?$/.test(words[0] ?? "") &&
      values.length > 0 &&
      values.every((value) => value === true),
  );
}

// Many arguments can refer to one large definition, so only this much of each is read.
const mostPerParameter = 200;

function shapeOf(schema: unknown, root: unknown): Shape {
  const branches = branchesOf(schema, root, mostPerParameter);
  return {
    isBoolean: branches.some(({ type }) => type === "boolean" || listOf(type).includes("boolean")),
    values: branches.flatMap((branch) =>
      "const" in branch ? [branch.const] : listOf(branch.enum).slice(0, mostPerParameter),
    ),
  };
}

/** A schema and those that apply in its place through `$ref`, `allOf`, `anyOf` and `oneOf`, each once. */
function branchesOf(schema: unknown, root: unknown, most: number): JsonSchema[] {
  const branches = new Set(isJsonObject(schema) ? [schema] : []);
  for (const { $ref, allOf, anyOf, oneOf } of branches) {
    for (const group of [[resolveRef(root, $ref)?.schema], allOf, anyOf, oneOf]) {
      for (const branch of listOf(group)) {
        if (branches.size >= most) return [...branches];
        if (isJsonObject(branch)) branches.add(branch);
      }
    }
  }
  return [...branches];
}

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
