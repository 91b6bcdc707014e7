import type { Link } from "./link.ts";

/** An `McpServer` or `Server` of either SDK line that is not connected yet. */
export type ConnectableServer = { connect(transport: never): Promise<void> };

export type InProcessServer = {
  /** The server, or a function that makes a fresh one for each pass. It is closed afterwards. */
  readonly server: ConnectableServer | (() => ConnectableServer | Promise<ConnectableServer>);
};

export function inProcessLink({ server }: InProcessServer): Link {
  return {
    approaches: [
      {
        era: "initialize",
        transport: async (sdk) => {
          const [ours, theirs] = sdk.InMemoryTransport.createLinkedPair();
          // Through JSON, as on any real transport, so that the tools are what a client would get.
          const send = theirs.send.bind(theirs);
          theirs.send = (message, options) => send(JSON.parse(JSON.stringify(message)), options);
          await (typeof server === "function" ? await server() : server).connect(theirs as never);
          return ours;
        },
      },
    ],
  };
}
