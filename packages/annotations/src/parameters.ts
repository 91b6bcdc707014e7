import type { JsonSchema } from "@capture-schemas/schema-core";
import {
  declaredTypes,
  isJsonObject,
  listOf,
  nameWords,
  referenceFollower,
} from "@capture-schemas/schema-core/internal";

/** An argument of a tool, or a field of one. */
export type Parameter = {
  readonly name: string;
  /** The name's words in lower case, with a space between them. */
  readonly phrase: string;
  readonly description: string;
  readonly required: boolean;
  readonly isBoolean: boolean;
  /** The values that `const` and `enum` name. */
  readonly values: readonly unknown[];
  /** The same for the items of a list. */
  readonly itemValues: readonly unknown[];
  /** The wanted fields of an object, or of a list's items. */
  readonly fields: (isWanted: Wanted) => Parameter[];
};

type Wanted = (phrase: string) => boolean;

type Follow = (holder: JsonSchema) => unknown;

// Thousands of arguments could each refer to one huge definition. Real tools stay far below this.
const mostReferences = 32;
const charactersRead = 400;

/** The arguments whose phrase is wanted, from every branch of a schema. What is malformed is passed over. */
export function parametersOf(inputSchema: unknown, isWanted: Wanted): Parameter[] {
  const targetOf = referenceFollower(inputSchema);
  const follow: Follow = (holder) => targetOf(holder)?.schema;
  let references = 0;
  const followSome: Follow = (holder) =>
    holder.$ref !== undefined && references++ < mostReferences ? follow(holder) : undefined;

  return fieldsOf(branchesOf(inputSchema, follow), isWanted, followSome);
}

function fieldsOf(objects: readonly JsonSchema[], isWanted: Wanted, follow: Follow): Parameter[] {
  const required = new Set(objects.flatMap((object) => listOf(object.required)));
  return objects
    .flatMap(({ properties }) => (isJsonObject(properties) ? Object.entries(properties) : []))
    .flatMap(([name, schema]) => {
      const phrase = nameWords(name).join(" ");
      if (!isWanted(phrase)) return [];
      const branches = branchesOf(schema, follow);
      const items = branches.flatMap((branch) => branchesOf(branch.items, follow));
      const description = branches
        .map((branch) => branch.description)
        .find((text) => typeof text === "string");
      return {
        name,
        phrase,
        description: description?.slice(0, charactersRead) ?? "",
        required: required.has(name),
        isBoolean: branches.some((branch) => declaredTypes(branch).includes("boolean")),
        values: branches.flatMap(valuesOf),
        itemValues: items.flatMap(valuesOf),
        fields: (isWantedField: Wanted) => fieldsOf([...branches, ...items], isWantedField, follow),
      };
    });
}

function valuesOf(schema: JsonSchema): readonly unknown[] {
  return "const" in schema ? [schema.const] : listOf(schema.enum);
}

export function isConfirmation(phrase: string): boolean {
  return /^confirm(?:ed|ation)?\b/.test(phrase);
}

/** The required `confirm: true` argument, if the tool has one. */
export function confirmGate(inputSchema: unknown): Parameter | undefined {
  return parametersOf(inputSchema, isConfirmation).find(
    ({ required, values }) => required && values.length > 0 && values.every((value) => value === true),
  );
}

/** A schema and those that apply in its place through `$ref`, `allOf`, `anyOf` and `oneOf`, each once. */
function branchesOf(schema: unknown, follow: Follow): JsonSchema[] {
  const branches = new Set(isJsonObject(schema) ? [schema] : []);
  for (const holder of branches) {
    for (const branch of [[follow(holder)], holder.allOf, holder.anyOf, holder.oneOf].flatMap(listOf)) {
      if (isJsonObject(branch)) branches.add(branch);
    }
  }
  return [...branches];
}
