import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf } from "@capture-schemas/schema-core/internal";
import type { Client, ClientCapabilities, Transport } from "@modelcontextprotocol/client";
import * as Effect from "effect/Effect";
import type { Resource } from "../lifecycle.ts";
import { type Approach, type Link, requestOptions, type Sdk } from "./link.ts";
import { listEntries } from "./list-tools.ts";
import { answers, isRequest } from "./tidy-messages.ts";

export type Listing = {
  readonly entries: readonly unknown[];
  readonly server: { readonly name: string; readonly version: string } | undefined;
};

const statelessRevision = "2026-07-28";

/** Opens a session as a client with the given capabilities, and lists the tools. It never calls one. */
export function listServer(
  link: Link,
  capabilities: ClientCapabilities,
  mask: (text: string) => string,
): Resource<Listing> {
  return Effect.gen(function* () {
    const sdk = yield* Effect.promise(() => import("./sdk.ts"));
    const opened: { client: Client; transport: Transport }[] = [];
    yield* Effect.addFinalizer(() =>
      Effect.promise(() =>
        Promise.allSettled(opened.flatMap(({ client, transport }) => [client.close(), transport.close()])),
      ),
    );

    return yield* Effect.callback<Listing, CaptureSchemasError>((resume, interrupted) => {
      let hasFailed = false;
      const fail = (error: unknown): void => {
        hasFailed = true;
        resume(Effect.fail(asFailure(error, link, sdk, mask)));
      };
      const list = async (): Promise<void> => {
        const refusals: unknown[] = [];
        for (const approach of link.approaches) {
          if (hasFailed || interrupted.aborted) return;
          const client = createClient(sdk, approach, capabilities);
          const transport = watchStreams(await approach.transport(sdk, fail), fail);
          opened.push({ client, transport });
          try {
            await client.connect(transport, requestOptions);
          } catch (refusal) {
            refusals.push(refusal);
            continue;
          }
          // The older SSE transport would reconnect to a new session, where no answer is coming.
          client.onerror = (error) => error instanceof sdk.SseError && fail(error);
          const entries = await listEntries(client, transport, sdk);
          await link.leave?.(transport).catch(() => {});
          return resume(Effect.succeed({ entries, server: client.getServerVersion() }));
        }
        throw refusals[0];
      };
      list().catch(fail);
    });
  });
}

function createClient(sdk: Sdk, { era }: Approach, capabilities: ClientCapabilities): Client {
  const versionNegotiation = { mode: era === "stateless" ? { pin: statelessRevision } : ("legacy" as const) };
  const client = new sdk.Client(
    { name: "capture-schemas", version: "1" },
    { capabilities, versionNegotiation },
  );
  // Sampling and elicitation requests get the SDK's "method not found".
  if (capabilities.roots) client.setRequestHandler("roots/list", () => ({ roots: [] }));
  return client;
}

/** Fails when an HTTP response ends with its request unanswered, which the SDK would wait out. */
function watchStreams(transport: Transport, fail: (error: unknown) => void): Transport {
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    if (!isRequest(message)) return send(message, options);
    const receive = transport.onmessage;
    let answered = false;
    transport.onmessage = (reply, extra) => {
      if (answers(reply, message.id)) {
        answered = true;
        transport.onmessage = receive;
      }
      receive?.(reply, extra);
    };
    return send(message, {
      ...options,
      onRequestStreamEnd: () =>
        answered || fail(new Error(`the connection closed before ${message.method} was answered`)),
    });
  };
  return transport;
}

/** The cause is left behind, since it may quote a secret. */
function asFailure(
  error: unknown,
  link: Link,
  sdk: Sdk,
  mask: (text: string) => string,
): CaptureSchemasError {
  if (error instanceof CaptureSchemasError) return error;
  const status = error instanceof sdk.SdkHttpError ? `HTTP ${error.status}: ` : "";
  const reason = mask(messageOf(error)).replace(/\s+/g, " ").slice(0, 1000);
  return new CaptureSchemasError(
    "SOURCE_FAILED",
    `Could not list the server's tools: ${status}${reason}${link.lastWords?.() ?? ""}`,
    {
      remedy: "Check that this is an MCP server's command or endpoint, and look at the server's log.",
    },
  );
}
