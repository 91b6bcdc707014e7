import { setMaxListeners } from "node:events";
import type { Transport } from "@modelcontextprotocol/client";
import { atMost } from "../at-most.ts";
import type { ChannelKind } from "../http/channel.ts";
import { Endpoint } from "../http/endpoint.ts";
import { readOutgoing } from "../http/payload.ts";
import { SseChannel } from "../http/sse.ts";
import { StreamableChannel } from "../http/streamable.ts";
import type { Secrets } from "../secrets.ts";
import type { Tokens } from "../oauth/token-source.ts";
import type { RemoteServer } from "../servers.ts";
import type { Approach, Link } from "./link.ts";
import { mayBeOlderSse, mayBeStateless } from "./refusal.ts";
import { tidyMessages } from "./tidy-messages.ts";

/** As long as a server on stdio is heard while it shuts down. */
const announcementMs = 1000;

/** A link for a capture. It only lists, so a busy server may be asked again until the time is up. */
export function httpLink(server: RemoteServer, secrets: Secrets, timeoutSeconds = 60, tokens?: Tokens): Link {
  const endpoint = new Endpoint(server, secrets, tokens);
  const retryUntil = Date.now() + timeoutSeconds * 1000;
  let isListening = false;
  const over =
    (Kind: ChannelKind): Approach["transport"] =>
    (fail) => {
      const requests = new AbortController();
      const { signal } = requests;
      setMaxListeners(0, signal);
      const channel = new Kind(endpoint, {
        onMessage: ({ messages }) =>
          tidyMessages(messages.map(({ fields }) => fields)).forEach((message) =>
            transport.onmessage?.(message),
          ),
        onStream: () => {},
        onFault: fail,
        isStrict: true,
      });
      const transport: Transport = {
        start: async () => {},
        async send(message) {
          const outgoing = readOutgoing(JSON.stringify(message));
          await channel.send(outgoing, { signal, retryUntil });
          // A change that is announced before the stream opens is lost, so the lists wait for it. Some proxies hold
          // back a stream's headers until its first event.
          if (outgoing.method === "notifications/initialized")
            isListening = (await atMost(1000, channel.listening)) ?? true;
        },
        async close() {
          requests.abort();
          await Promise.all([endpoint.credentials.close(), channel.close()]);
        },
      };
      return transport;
    };

  return {
    approaches: [
      { era: "initialize", transport: over(StreamableChannel) },
      { era: "stateless", transport: over(StreamableChannel), follows: mayBeStateless },
      { era: "initialize", transport: over(SseChannel), follows: mayBeOlderSse },
    ],
    announcementMs: () => (isListening ? announcementMs : 0),
  };
}
