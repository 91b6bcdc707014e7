import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { atMost } from "../at-most.ts";
import type { Approach } from "./link.ts";
import type { Peer } from "./peer.ts";
import { Refusal } from "./refusal.ts";

/** What we tell a server of ourselves. */
export type Introduction = {
  readonly clientInfo: JsonObject;
  readonly capabilities: JsonObject;
  /** The revision that `initialize` asks for. */
  readonly revision: string;
  /** If set, `server/discover` goes before `initialize`, and a server has this long to answer it. */
  readonly discoverMs?: number | undefined;
};

/** What a server says of itself. Only the capabilities are sure to have their type. */
export type Greeting = {
  readonly identity: unknown;
  readonly instructions: unknown;
  readonly capabilities: JsonObject;
  /** Set when the stateless era was the second choice, and the server has the first too. */
  readonly speaksBothEras?: boolean;
};

/** The server accepted `server/discover` after we had gone on to `initialize`, so its era is unknown. */
export class LateDiscovery extends Error {}

const sessionRevisions = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
const statelessRevision = "2026-07-28";

export async function shakeHands(peer: Peer, era: Approach["era"], client: Introduction): Promise<Greeting> {
  if (era === "stateless") return discover(peer, client);
  if (client.discoverMs === undefined) return initialize(peer, client);

  const discovery = discover(peer, client).catch((error: unknown) => {
    // A busy server has not said which era it speaks.
    if (error instanceof Refusal && (error.status === 429 || error.status === 503)) throw error;
  });
  const discovered = await atMost(client.discoverMs, discovery);
  if (discovered) return { ...discovered, speaksBothEras: false };
  const initialized = initialize(peer, client);
  return Promise.race([
    initialized,
    discovery.then((late) => (late ? Promise.reject(new LateDiscovery()) : initialized)),
  ]);
}

async function discover(peer: Peer, { clientInfo, capabilities }: Introduction): Promise<Greeting> {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": statelessRevision,
    "io.modelcontextprotocol/clientInfo": clientInfo,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
  };
  const result = await peer.request("server/discover", { _meta });
  const supported = [result.supportedVersions].flat();
  assertShared(supported, [statelessRevision]);
  peer.meta = _meta;
  const identity = ownValue(result._meta, "io.modelcontextprotocol/serverInfo");
  return { ...greeting(result, identity), speaksBothEras: supported.includes(sessionRevisions[0]) };
}

async function initialize(
  peer: Peer,
  { clientInfo, capabilities, revision }: Introduction,
): Promise<Greeting> {
  const result = await peer.request("initialize", { protocolVersion: revision, capabilities, clientInfo });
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
