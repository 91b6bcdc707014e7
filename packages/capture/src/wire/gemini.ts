import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { namedTool, providerTool } from "./tool-fields.ts";

// The API takes each field in camel case and in snake case.
const declarationLists = new Set(["functionDeclarations", "function_declarations"]);
const builtIn =
  /^(?:google|enterprise)|^(?:code_?execution|url_?context|computer_?use|file_?search|retrieval)$/i;

/** Gemini: a group of function declarations and of built-in tools, such as `{ googleSearch: {} }`. */
export function decodeGemini(entry: JsonObject): Tool[] | undefined {
  const members = Object.entries(entry).filter(([, value]) => value !== null);
  const isGroup = members.every(([key, value]) =>
    declarationLists.has(key) ? Array.isArray(value) : isJsonObject(value),
  );
  if (!isGroup || !members.some(([key]) => declarationLists.has(key) || builtIn.test(key))) return undefined;
  return members.flatMap(([key, value]) =>
    Array.isArray(value) ? value.map(decodeDeclaration) : [{ [key]: value, name: key }],
  );
}

/** One Gemini function declaration, which is also the shape of OpenAI's older `functions`. */
export function decodeDeclaration(declaration: unknown): Tool {
  return isJsonObject(declaration)
    ? providerTool(declaration, "parametersJsonSchema", "parameters_json_schema", "parameters")
    : namedTool(declaration);
}
