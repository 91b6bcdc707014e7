import { CaptureSchemasError, type Catalog, type Pass } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  isServerSurface,
  ownValue,
  parseJsonValues,
  type Path,
  placeInJson,
  sortedJson,
} from "@capture-schemas/schema-core/internal";
import { hasWrappedSchema } from "../wire/bedrock.ts";
import { decodeList } from "../wire/decode-list.ts";
import { jsonIn, otherForm, pinClient } from "./saved-text.ts";
import { couldBeTool, entriesOf, serversIn } from "./shapes.ts";

export type ReadResult = { readonly catalog: Catalog; readonly warnings: readonly string[] };

type Refuse = (path: Path, problem: string, remedy?: string) => never;
type Listing = { readonly body: unknown; readonly entries: readonly unknown[]; readonly isResponse: boolean };

const accepted =
  "Give a tools/list result, an array of tools, one tool, or a request body for Anthropic, OpenAI, Gemini or Bedrock.";

/** The catalog in a file's text, in whichever shape it was saved. Several JSON values make one catalog. */
export function parseCatalog(saved: string, file: string): ReadResult {
  const text = jsonIn(saved, file);
  const documents = documentsIn(text, file);
  // A session's log has other messages around its lists. Where there is no list, the last message is what went wrong.
  const listed = documents.filter(({ value }) => !isOtherMessage(value));
  const listings = (listed.length > 0 ? listed : documents.slice(-1)).map(({ value, offset, path }) =>
    listingIn(value, (within, problem, remedy = accepted) => {
      const place = placeInJson(text, [...path, ...within], offset);
      throw new CaptureSchemasError("INVALID_CATALOG", `${file}:${place}: ${problem}.`, { remedy });
    }),
  );

  const entries = listings.length > 1 ? withoutRepeats(listings) : (listings[0]?.entries ?? []);
  const isMcp =
    listings.some(({ isResponse }) => isResponse) ||
    entries.some((entry) => isJsonObject(entry) && "inputSchema" in entry && !hasWrappedSchema(entry));
  const { tools, warnings } = decodeList(entries, isMcp ? "mcp" : "provider", file);
  const body = listings.at(-1)?.body;
  if (!isJsonObject(body)) return { catalog: { tools }, warnings };
  const partial =
    typeof body.nextCursor === "string" ? [`${file} is one page of a longer list: it has a nextCursor.`] : [];
  const passes = Array.isArray(body.passes) && body.passes.every(isPass) ? { passes: body.passes } : {};
  const server = isServerSurface(body.server) ? { server: body.server } : {};
  return { catalog: { tools, ...passes, ...server }, warnings: [...warnings, ...partial] };
}

/** The file's JSON values, with each message of a JSON-RPC batch as one. */
function documentsIn(text: string, file: string): { value: unknown; offset: number; path: Path }[] {
  try {
    return parseJsonValues(text, file).flatMap(({ value, offset }) =>
      Array.isArray(value) && ownValue(value[0], "jsonrpc")
        ? value.map((message: unknown, index) => ({ value: message, offset, path: [index] }))
        : { value, offset, path: [] },
    );
  } catch (error) {
    throw otherForm(text, file) ?? error;
  }
}

function isOtherMessage(value: unknown): boolean {
  return (
    ownValue(value, "jsonrpc") !== undefined && ownValue(ownValue(value, "result"), "tools") === undefined
  );
}

function listingIn(root: unknown, refuse: Refuse): Listing {
  if (isJsonObject(root) && "format" in root && "source" in root)
    refuse([], "this is a snapshot's lock; name its folder instead");
  const isResponse = isJsonObject(root) && !("tools" in root) && ("result" in root || "error" in root);
  if (isResponse && root.error)
    refuse(["error"], "expected a result with tools, but this is an error response");
  // A line of OpenAI's batch files has its request under `body`, and one of Anthropic's under `params`.
  const envelope = isResponse
    ? "result"
    : ownValue(root, "custom_id")
      ? ["body", "params"].find((key) => ownValue(root, key))
      : undefined;
  const [body, path] = envelope ? [ownValue(root, envelope), [envelope]] : [root, []];

  const servers = serversIn(body);
  if (servers === "config") refuse(path, "this is a list of servers to run, and holds no tools", pinClient);
  if (servers === "lists")
    refuse(
      path,
      "this is a list of servers or requests, each with tools of its own",
      "Pick one of them out, as with jq, and pass that.",
    );
  const entries = entriesOf(body);
  const listPath = isJsonObject(body) && "tools" in body ? [...path, "tools"] : path;
  if (entries === undefined)
    return refuse(listPath, 'expected an array of tools, or an object with one under "tools"');
  if (entries.length > 0 && !entries.some(couldBeTool) && ownValue(body, "contents") === undefined)
    refuse([...listPath, 0], "expected a tool, which is an object with a name");
  return { body, entries, isResponse };
}

/** Each request of a conversation sends the tools again, and a client may list them twice. */
function withoutRepeats(listings: readonly Listing[]): unknown[] {
  const entries = listings.flatMap((listing) => listing.entries);
  return [...new Map(entries.map((entry) => [sortedJson(entry), entry])).values()];
}

/** A capture's own JSON output has passes. */
function isPass(value: unknown): value is Pass {
  return (
    isJsonObject(value) &&
    typeof value.name === "string" &&
    Array.isArray(value.tools) &&
    value.tools.every((name) => typeof name === "string") &&
    Array.isArray(value.variants) &&
    value.variants.every((tool) => isJsonObject(tool) && typeof tool.name === "string")
  );
}
