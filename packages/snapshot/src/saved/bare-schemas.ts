import { join } from "node:path";
import { CaptureSchemasError, type Tool } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  isJsonObject,
  limitExceeded,
  limits,
  parseJson,
} from "@capture-schemas/schema-core/internal";
import { type Folder, readText } from "../folder.ts";
import { type FileNames, guessToolName } from "../format/file-names.ts";
import { lockName } from "../format/lock-format.ts";
import { decodeEntry } from "../wire/decode-request.ts";
import { namedTool } from "../wire/tool-fields.ts";
import type { ReadResult } from "./catalog-document.ts";
import { isLoneTool } from "./shapes.ts";

/** Whether a file's content is an input schema, rather than some other JSON that lives in the folder. */
export function isInputSchema(value: unknown): boolean {
  if (!isJsonObject(value)) return false;
  return (
    value.type === "object" ||
    Object.keys(value).length === 0 ||
    ["properties", "$ref", "anyOf", "oneOf", "allOf"].some((keyword) => keyword in value) ||
    (typeof value.$schema === "string" && value.$schema.includes("//json-schema.org/"))
  );
}

/** The catalog in a folder with no lock: each file is one input schema, or one whole tool. */
export function readBareSchemas(folder: Folder, fileNames: FileNames): ReadResult {
  const names = [...folder.entries.keys()]
    .filter((name) => name.endsWith(".json") && !name.startsWith("."))
    .sort();
  if (names.length > limits.tools) throw limitExceeded("tools", folder.label);
  const found: { tool: Tool; file: string }[] = [];
  const warnings: string[] = [];
  let schemasOnly = false;

  for (const file of names) {
    const path = join(folder.label, file);
    const isFile = folder.entries.get(file) === "file";
    const content = isFile ? parseJson(readText(folder, file), path) : undefined;
    if (isJsonObject(content) && isInputSchema(content)) {
      found.push({ file, tool: { name: guessToolName(file, fileNames), inputSchema: content } });
      schemasOnly = true;
    } else if (isJsonObject(content) && isLoneTool(content)) {
      for (const tool of "inputSchema" in content ? [namedTool(content)] : decodeEntry(content))
        found.push({ file, tool });
    } else {
      warnings.push(
        `${path} was skipped: it is ${isFile ? "neither an input schema nor a tool" : "not a regular file"}.`,
      );
    }
  }
  if (found.length === 0) {
    throw new CaptureSchemasError(
      "INVALID_CATALOG",
      `${folder.label} has no ${lockName} and no schema files.`,
      {
        remedy: "Capture a source into it first, or name another folder.",
      },
    );
  }
  const catalog = {
    tools: found.map(({ tool }) => tool),
    files: found.map(({ tool, file }) => ({ tool: tool.name, file })),
    ...(schemasOnly && { schemasOnly }),
  };
  assertCatalog(catalog, folder.label);
  return { catalog, warnings };
}
