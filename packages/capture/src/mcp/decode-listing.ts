import { maskJson, maskTool } from "@capture-schemas/connect";
import { finiteJson } from "@capture-schemas/connect/mcp";
import { CaptureSchemasError, type ServerSurface, type Tool } from "@capture-schemas/schema-core";
import {
  assertJson,
  documentDepth,
  isJsonObject,
  jsonEqual,
  type JsonObject,
  type ServerList,
  serverLists,
} from "@capture-schemas/schema-core/internal";
import {
  type DecodedTools,
  decodeList,
  malformedWarning,
  namedTool,
} from "@capture-schemas/snapshot/internal";
import type { Listing } from "./session.ts";

type Masks = Readonly<Record<"secrets" | "places" | "message", (text: string) => string>>;

/** Turns what a server listed into its stored form, with a warning for each fault in it. */
export function decodeListing(
  listing: Listing,
  mask: Masks,
): DecodedTools & { readonly server: ServerSurface } {
  const warnings: string[] = [];
  const storable = <T>(value: T, subject: string): T => {
    const isFinite = hasOnlyFiniteNumbers(value, mask.secrets(subject));
    const finite: T = isFinite ? value : JSON.parse(finiteJson(value));
    const masked = maskJson(finite, mask.secrets);
    if (!isFinite)
      warnings.push(`${subject} has a number beyond a double's range. It is stored as the nearest double.`);
    if (!jsonEqual(masked, finite))
      warnings.push(`${subject} repeats a secret that the server was given. It is stored as <redacted>.`);
    return masked;
  };
  const further = ({ list, key, noun }: ServerList): JsonObject[] | undefined => {
    const entries = listing.lists[list];
    if (entries === undefined) return undefined;
    if ("refused" in entries) {
      const reason = mask.message(entries.refused).replace(/\s+/g, " ").slice(0, 300);
      warnings.push(`The server has ${noun}s but did not list them, so they are not recorded: ${reason}`);
      return undefined;
    }
    return entries.map((entry) => {
      if (isJsonObject(entry) && typeof entry[key] === "string")
        return storable(entry, `The ${noun} ${JSON.stringify(entry[key])}`);
      warnings.push(`A ${noun} has no ${key}. It is kept as "unnamed".`);
      return storable({ [key]: "unnamed", malformed: entry }, `A ${noun}`);
    });
  };

  const entries = listing.lists.tools.map((entry) =>
    storable(entry, `Tool ${JSON.stringify(namedTool(entry).name)}`),
  );
  const decoded = decodeList(entries, "mcp", "The server's list");
  const instructions = listing.instructions ?? undefined;
  const isText = instructions === undefined || typeof instructions === "string";
  if (!isText) warnings.push("The server's instructions are not text. They are stored as their JSON.");
  const server = {
    ...storable(
      { instructions: isText ? instructions : finiteJson(instructions) },
      "The text of the instructions",
    ),
    capabilities: storable(listing.capabilities, "A capability"),
    ...Object.fromEntries(serverLists.map((kind) => [kind.list, further(kind)])),
  };
  return {
    tools: decoded.tools.map((tool) => maskTool(tool, mask.places)),
    server: JSON.parse(JSON.stringify(maskJson(server, mask.places))),
    warnings: [...decoded.warnings, ...decoded.tools.flatMap(breachOfMcp), ...warnings].map(mask.secrets),
  };
}

/** An infinite number is the only invalid value that parsed JSON can hold. This throws if the value is nested too deeply. */
function hasOnlyFiniteNumbers(value: unknown, subject: string): boolean {
  try {
    assertJson(value, subject, { maxDepth: documentDepth });
    return true;
  } catch (error) {
    if (error instanceof CaptureSchemasError && error.code === "INVALID_JSON") return false;
    throw error;
  }
}

function breachOfMcp(tool: Tool): string[] {
  if (tool.inputSchema === undefined)
    return "malformed" in tool ? [] : [malformedWarning(tool, "it has no inputSchema")];
  return isJsonObject(tool.inputSchema) && tool.inputSchema.type !== "object"
    ? [malformedWarning(tool, 'its inputSchema does not have the type "object"')]
    : [];
}
