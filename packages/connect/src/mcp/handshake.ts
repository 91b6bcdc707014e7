import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import type { Transport } from "@modelcontextprotocol/client";
import type { Approach } from "./link.ts";
import type { Peer } from "./peer.ts";

/** What a server says of itself. Only the capabilities are sure to have their type. */
export type Greeting = {
  readonly identity: unknown;
  readonly instructions: unknown;
  readonly capabilities: JsonObject;
  readonly speaksBothEras?: boolean;
};

const clientInfo = { name: "capture-schemas", version: "1" };
const sessionRevisions = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
const statelessRevision = "2026-07-28";

export async function shakeHands(
  peer: Peer,
  transport: Transport,
  era: Approach["era"],
  capabilities: JsonObject,
): Promise<Greeting> {
  await peer.connect(transport);
  if (era === "stateless") {
    peer.meta = {
      "io.modelcontextprotocol/protocolVersion": statelessRevision,
      "io.modelcontextprotocol/clientInfo": clientInfo,
      "io.modelcontextprotocol/clientCapabilities": capabilities,
    };
    const result = await peer.request("server/discover");
    const supported = [result.supportedVersions].flat();
    assertShared(supported, [statelessRevision]);
    const identity = ownValue(result._meta, "io.modelcontextprotocol/serverInfo");
    return { ...greeting(result, identity), speaksBothEras: supported.includes(sessionRevisions[0]) };
  }
  const protocolVersion = sessionRevisions[0];
  const result = await peer.request("initialize", { protocolVersion, capabilities, clientInfo });
  assertShared([result.protocolVersion], sessionRevisions);
  await peer.notify("notifications/initialized");
  return greeting(result, result.serverInfo);
}

function assertShared(theirs: readonly unknown[], ours: readonly string[]): void {
  if (ours.some((revision) => theirs.includes(revision))) return;
  const named = theirs.filter((revision) => typeof revision === "string").join(", ");
  throw new Error(
    named ? `its protocol revision, ${named}, is not supported` : "it names no protocol revision",
  );
}

function greeting({ instructions, capabilities }: JsonObject, identity: unknown): Greeting {
  return { identity, instructions, capabilities: isJsonObject(capabilities) ? capabilities : {} };
}
