import type { Source } from "@capture-schemas/schema-core";
import { isJsonObject, plural, serverLists } from "@capture-schemas/schema-core/internal";
import { type Lock, lockName, promptName } from "../format/lock-format.ts";
import type { PreviousSnapshot } from "./previous-snapshot.ts";

/** What replacing a snapshot would lose, if anything. It completes "Writing to the folder would…". */
export function lossFromReplacing(previous: PreviousSnapshot, next: Lock): string | undefined {
  if (previous.origins.length === 0)
    return `replace a snapshot whose ${lockName} is too damaged to name its source`;
  for (const { source, passes = ["default"] } of previous.origins) {
    // A server whose tools are accepted one by one has no name in its lock until that is accepted too.
    const isUnnamed = source.kind === "mcp" && source.name === undefined;
    if (source.kind !== next.source.kind || (source.name !== next.source.name && !isUnnamed)) {
      return `replace a snapshot of another source, ${describe(source)}, with ${describe(next.source)}`;
    }
    if (source.inherited && !next.source.inherited)
      return "drop the tools that were captured with an inherited setup";
    const dropped = passes.filter((pass) => !(next.passes ?? ["default"]).includes(pass));
    if (dropped.length > 0)
      return `drop the ${dropped.length === 1 ? "pass" : "passes"} ${dropped.join(", ")}`;
  }
  for (const server of previous.servers) {
    if (next.server === undefined) return "drop what the server shows besides its tools";
    const lost = serverLists.find(
      ({ list }) =>
        !next.server?.[list] && isJsonObject(server[list]) && Object.keys(server[list]).length > 0,
    );
    if (lost) return `drop the ${lost.noun}s, which were not listed this time`;
  }
  if (previous.files.has(promptName) && !next.systemPrompt) return "drop the system prompt";
  if (previous.hasTools && Object.keys(next.tools).length === 0)
    return "empty the snapshot, since the new list has no tools";
  return undefined;
}

/** The same for files that look like the tools' schemas, but that no lock names. */
export function lossOfFiles([first, ...others]: readonly string[]): string | undefined {
  const more = others.length > 0 ? ` and ${plural(others.length, "other file")}` : "";
  return first && `replace ${first}${more}, which capture-schemas did not write`;
}

function describe({ kind, name }: Source): string {
  const noun = { agent: "the agent", mcp: "the MCP server", import: "an imported catalog" }[kind];
  return name === undefined ? noun : `${noun} ${JSON.stringify(name)}`;
}
