import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, isJsonObject, type ToolAliases } from "@capture-schemas/schema-core/internal";

/** By a tool's present name: its former names, and those of its top-level parameters by their present names. */
export type Aliases = { readonly [tool: string]: ToolAliases };

/** Throws unless the aliases have the right form, and each former name can mean only one thing. */
export function assertAliases(aliases: unknown): asserts aliases is Aliases {
  if (!isJsonObject(aliases)) throw malformed("The aliases are not an object.");
  const tools = Object.entries(aliases).map(([name, entry]) => {
    const owner = `the aliases of ${JSON.stringify(name)}`;
    if (!isJsonObject(entry)) throw malformed(`The entry for ${JSON.stringify(name)} is not an object.`);
    checkOptions<object>(owner, entry, { formerly: "any", parameters: "object" });
    assertDistinct(Object.entries(Object(entry.parameters)), `parameter of ${JSON.stringify(name)}`);
    return [name, entry.formerly ?? []] as const;
  });
  assertDistinct(tools, "tool");
}

function assertDistinct(entries: readonly (readonly [string, unknown])[], noun: string): void {
  const meanings = new Map(entries.map(([name]) => [name, name]));
  for (const [name, formerly] of entries) {
    if (!Array.isArray(formerly) || formerly.some((former) => typeof former !== "string"))
      throw malformed(`The former names of ${JSON.stringify(name)} are not a list of strings.`);
    for (const former of new Set<string>(formerly)) {
      const other = meanings.get(former);
      if (other !== undefined) {
        const clash =
          other === former ? `the present name of a ${noun}` : `a former name of ${JSON.stringify(other)}`;
        throw new CaptureSchemasError(
          "INVALID_OPTION",
          `${JSON.stringify(former)} cannot be a former name of ${JSON.stringify(name)}, since it is ${clash}.`,
          { remedy: "List each former name once, under the name that it has now." },
        );
      }
      meanings.set(former, name);
    }
  }
}

function malformed(message: string): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_OPTION", message, {
    remedy: 'Write them as { search_books: { formerly: ["find_books"], parameters: { query: ["q"] } } }.',
  });
}
