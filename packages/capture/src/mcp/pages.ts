import { type Peer, Refusal } from "@capture-schemas/connect/mcp";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { jsonEqual, type JsonObject, limitExceeded, limits } from "@capture-schemas/schema-core/internal";

/** Every entry of every page, exactly as the server sent it. `field` is the array that a page holds them in. */
export async function allPages(peer: Peer, method: string, field: string): Promise<unknown[]> {
  const badList = (problem: string): Error =>
    field === "tools"
      ? new CaptureSchemasError("SOURCE_FAILED", `The server's ${problem}.`, {
          remedy: "Mend the server's tools/list handler.",
        })
      : new Refusal(`its ${problem}`);
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  let count = 0;
  for (let cursor: unknown; ;) {
    // An empty cursor is valid, but some servers write it for "none". They then refuse it, or start over.
    const mayBeNone = cursor === "";
    const page = await peer.request(method, { cursor }).catch((error: unknown): JsonObject => {
      if (mayBeNone && error instanceof Refusal && (error.status ?? 400) === 400) return { [field]: [] };
      throw error;
    });
    // Go writes an empty list as null.
    const entries = page[field] === null && field !== "tools" ? [] : page[field];
    cursor = page.nextCursor ?? undefined;
    const leadsOn = cursor !== undefined && !cursors.has(JSON.stringify(cursor));
    if (mayBeNone && !leadsOn && (jsonEqual(entries, []) || jsonEqual(entries, pages[0])))
      return pages.flat();
    if (!Array.isArray(entries)) throw badList(`answer to ${method} has no "${field}" array`);
    pages.push(entries);
    count += entries.length;
    if (count > limits.tools)
      throw field === "tools"
        ? limitExceeded("tools", "The server")
        : badList("list has more than the limit of 20,000 entries");
    if (cursor === undefined) return pages.flat();
    if (!leadsOn) throw badList(`pages loop: page ${pages.length} repeats an earlier cursor`);
    if (pages.length > limits.tools)
      throw badList("pages do not end: there is still a cursor after the limit of 20,000");
    cursors.add(JSON.stringify(cursor));
  }
}
