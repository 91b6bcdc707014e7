import { limits, listOf, ownValue } from "@capture-schemas/schema-core/internal";
import { type MirroredParameter, mirroredParameters, parameterHeaders } from "../http/mirrored-headers.ts";
import { type Outgoing, ownRequest, type Payload, resultOf } from "../http/payload.ts";

/** Which arguments each tool wants repeated as headers, by the server's live list. */
export class ToolHeaders {
  readonly #byTool = new Map<unknown, readonly MirroredParameter[]>();
  readonly #ask: (request: Outgoing) => Promise<Payload | undefined>;
  #listing: Promise<void> | undefined;

  constructor(ask: (request: Outgoing) => Promise<Payload | undefined>) {
    this.#ask = ask;
  }

  /** Takes note of an answer to tools/list, whoever asked. */
  learn(page: Payload): void {
    for (const tool of listOf(ownValue(resultOf(page), "tools")))
      this.#byTool.set(ownValue(tool, "name"), mirroredParameters(ownValue(tool, "inputSchema")));
  }

  forget(): void {
    this.#byTool.clear();
    this.#listing = undefined;
  }

  /** A client may call a tool that it listed on another connection, so the server is listed if the tool is unknown. */
  async of(call: Outgoing): Promise<Record<string, string>> {
    const name = ownValue(call.params, "name");
    if (!this.#byTool.has(name)) await (this.#listing ??= this.#list(call));
    return parameterHeaders(this.#byTool.get(name) ?? [], call);
  }

  async #list({ params }: Outgoing): Promise<void> {
    const meta = Object.entries(ownValue(params, "_meta") ?? {});
    const _meta = Object.fromEntries(meta.filter(([key]) => key.startsWith("io.modelcontextprotocol/")));
    const cursors = new Set<unknown>([undefined]);
    for (const cursor of cursors) {
      const page = await this.#ask(ownRequest("tools/list", { cursor, _meta }));
      if (!page) return this.forget();
      if (cursors.size < limits.tools) cursors.add(ownValue(resultOf(page), "nextCursor") ?? undefined);
    }
  }
}
