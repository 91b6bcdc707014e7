import type { Tool } from "@capture-schemas/schema-core";
import {
  assertCatalog,
  assertJson,
  documentDepth,
  isJsonObject,
  isNamelessBuiltIn,
  limitExceeded,
  limits,
  plural,
} from "@capture-schemas/schema-core/internal";
import { decodeEntry } from "./decode-request.ts";
import { namedTool } from "./tool-fields.ts";

export type DecodedTools = { readonly tools: readonly Tool[]; readonly warnings: readonly string[] };

/** A list of MCP tools or of a provider's entries as tools within the limits, with what is wrong with them. */
export function decodeList(
  entries: readonly unknown[],
  dialect: "mcp" | "provider",
  subject: string,
): DecodedTools {
  if (entries.length > limits.tools) throw limitExceeded("tools", subject);
  assertJson(entries, subject, { maxDepth: documentDepth });
  const tools = dialect === "mcp" ? entries.map(namedTool) : entries.flatMap(decodeEntry);
  assertCatalog({ tools }, subject);
  return { tools, warnings: [...tools.flatMap(malformations), ...duplicates(tools)] };
}

function malformations(tool: Tool): string[] {
  const faults = [
    (["", "unnamed"].includes(tool.name) || "malformedName" in tool) && "it has no usable name",
    ...(["title", "description"] as const).map(
      (field) => typeof (tool[field] ?? "") !== "string" && `its ${field} is not text`,
    ),
    ...(["inputSchema", "outputSchema", "annotations"] as const).map(
      (field) => tool[field] !== undefined && !isJsonObject(tool[field]) && `its ${field} is not an object`,
    ),
  ].filter((fault) => fault !== false);
  return faults.length > 0 ? [malformedWarning(tool, faults.join(" and "))] : [];
}

export function malformedWarning(tool: Tool, fault: string): string {
  return `Tool ${JSON.stringify(tool.name)} is malformed: ${fault}. It is kept as it came.`;
}

function duplicates(tools: readonly Tool[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of tools.filter((tool) => !isNamelessBuiltIn(tool)))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count > 1)
    .map(
      ([name, count]) =>
        `${plural(count, "tool")} have the duplicate name ${JSON.stringify(name)}. Each is kept.`,
    );
}
