import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { onTestFinished } from "vitest";

async function connect<Connected extends Client | v2.Client>(
  server: any,
  client: Connected,
  [near, far]: any,
) {
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  return client;
}

const identity = { name: "test", version: "1" };

/** A client of sdk 1.x that is connected to the server for the current test. */
export const connectV1 = (server: unknown) =>
  connect(server, new Client(identity), InMemoryTransport.createLinkedPair());

/** The same for the 2.x packages. */
export const connectV2 = (server: unknown) =>
  connect(server, new v2.Client(identity), v2.InMemoryTransport.createLinkedPair());
