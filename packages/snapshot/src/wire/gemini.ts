import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import { namedTool, providerTool } from "./tool-fields.ts";

// The API takes each field in camel case and in snake case.
const declarationLists = new Set(["functionDeclarations", "function_declarations"]);
const builtIn =
  /^(?:google|enterprise)|search$|^(?:code_?execution|url_?context|computer_?use|mcp_?servers|retrieval)$/i;
const toolField = /^(?:name|annotations|parameters|.*schema)$/i;

/** Whether a field of a group is one that Gemini is known to have. */
export function isGeminiField(field: string): boolean {
  return declarationLists.has(field) || builtIn.test(field);
}

/** Gemini: a group of function declarations and of built-in tools, such as `{ googleSearch: {} }`, known or not. */
export function decodeGemini(entry: JsonObject): Tool[] | undefined {
  const members = Object.entries(entry).filter(([, value]) => value !== null);
  const hasFunctions = members.some(([key, value]) => declarationLists.has(key) && Array.isArray(value));
  const isBuiltIn = ([key, value]: [string, unknown]): boolean =>
    typeof value === "object" && !toolField.test(key);
  if (!hasFunctions && !(members.length > 0 && members.every(isBuiltIn))) return undefined;
  return members.flatMap(([key, value]) =>
    declarationLists.has(key) ? [value].flat().map(decodeDeclaration) : [{ [key]: value, name: key }],
  );
}

/** One Gemini function declaration, which is also the shape of OpenAI's older `functions`. */
export function decodeDeclaration(declaration: unknown): Tool {
  return isJsonObject(declaration)
    ? providerTool(declaration, "parametersJsonSchema", "parameters_json_schema", "parameters")
    : namedTool(declaration);
}
