import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  jsonEqual,
  type JsonObject,
  limitExceeded,
  limits,
  ownValue,
} from "@capture-schemas/schema-core/internal";
import type { Client, StandardSchemaV1, Transport } from "@modelcontextprotocol/client";
import { requestOptions, type Sdk } from "./link.ts";

const methodNotFound = -32_601;

/** Every entry of every page, exactly as the server sent it. */
export async function listEntries(client: Client, transport: Transport, sdk: Sdk): Promise<unknown[]> {
  let changes = 0;
  client.setNotificationHandler("notifications/tools/list_changed", () => {
    changes++;
  });
  const fetchPage = rawPages(client, transport);
  try {
    let earlier: unknown[][] | undefined;
    for (let attempt = 0; attempt < 4; attempt++) {
      const before = changes;
      const pages = await allPages(fetchPage, sdk);
      // Pages from before and after a change may not fit together.
      if (pages.length === 1 || changes === before || jsonEqual(pages, earlier)) return pages.flat();
      earlier = pages;
    }
    throw badList("The server's list changed each time that it was read.");
  } catch (error) {
    const hasNoTools =
      error instanceof sdk.ProtocolError &&
      error.code === methodNotFound &&
      !client.getServerCapabilities()?.tools;
    if (hasNoTools) return [];
    throw error;
  }
}

async function allPages(fetchPage: (cursor: unknown) => Promise<unknown>, sdk: Sdk): Promise<unknown[][]> {
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  let count = 0;
  for (let cursor: unknown; ;) {
    // An empty cursor is valid, but some servers write it for "none". They then refuse it, or start over.
    const mayBeNone = cursor === "";
    const page = await fetchPage(cursor).catch((error: unknown) => {
      if (mayBeNone && error instanceof sdk.ProtocolError) return { tools: [] };
      throw error;
    });
    const tools = ownValue(page, "tools");
    if (mayBeNone && (jsonEqual(tools, []) || jsonEqual(tools, pages[0])) && !isNewCursor(page, cursors))
      return pages;
    if (!Array.isArray(tools)) throw badList('The server\'s answer to tools/list has no "tools" array.');
    pages.push(tools);
    count += tools.length;
    if (count > limits.tools) throw limitExceeded("tools", "The server");
    cursor = ownValue(page, "nextCursor");
    if (cursor === undefined || cursor === null) return pages;
    if (!isNewCursor(page, cursors))
      throw badList(`The server's pages loop: page ${pages.length} repeats an earlier cursor.`);
    if (pages.length > limits.tools)
      throw badList("The server's pages do not end: there is still a cursor after the limit of 20,000.");
    cursors.add(JSON.stringify(cursor));
  }
}

function isNewCursor(page: unknown, seen: ReadonlySet<string>): boolean {
  const cursor = ownValue(page, "nextCursor") ?? undefined;
  return cursor !== undefined && !seen.has(JSON.stringify(cursor));
}

const anyResult: StandardSchemaV1<unknown, JsonObject> = {
  "~standard": {
    version: 1,
    vendor: "capture-schemas",
    validate: (value) => ({ value: isJsonObject(value) ? value : {} }),
  },
};

/** The SDK rejects a whole page over one odd tool, so it is shown an empty list with the real page tucked beside it. */
function rawPages(client: Client, transport: Transport): (cursor: unknown) => Promise<unknown> {
  const receive = transport.onmessage;
  transport.onmessage = (message, extra) => {
    if (!("result" in message) || !isJsonObject(message.result)) return receive?.(message, extra);
    const blank = {
      resultType: message.result.resultType ?? "complete",
      ttlMs: 0,
      cacheScope: "private",
      tools: [],
    };
    receive?.({ ...message, result: { ...blank, page: message.result } }, extra);
  };
  return async (cursor) => {
    const request = { method: "tools/list", params: cursor === undefined ? {} : { cursor } };
    return (await client.request(request, anyResult, requestOptions)).page;
  };
}

function badList(message: string): CaptureSchemasError {
  return new CaptureSchemasError("SOURCE_FAILED", message, {
    remedy: "Mend the server's tools/list handler.",
  });
}
