import type { InProcessServer } from "../servers.ts";
import type { Link } from "./link.ts";

export function inProcessLink({ server }: InProcessServer): Link {
  return {
    approaches: [
      {
        era: "initialize",
        transport: async () => {
          const { InMemoryTransport } = await import("./sdk.ts");
          const [ours, theirs] = InMemoryTransport.createLinkedPair();
          // Through JSON, as on any real transport, so that the tools are what a client would get.
          const send = theirs.send.bind(theirs);
          theirs.send = (message, options) => send(JSON.parse(JSON.stringify(message)), options);
          await (typeof server === "function" ? await server() : server).connect(theirs as never);
          return ours;
        },
      },
    ],
    announcementMs: () => 50,
  };
}
