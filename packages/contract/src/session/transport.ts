import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { intercept, type Layer } from "./intercept.ts";
import { layersOfServer } from "./server.ts";

/**
 * A client's or a server's transport, of either line of the MCP SDK. A server stands for each transport that it is
 * connected to, which serves where the SDK makes the transports itself.
 */
export type AnyTransport =
  | { start(): Promise<void>; send(...args: never[]): Promise<void> }
  | { connect(transport: never): Promise<void> };

/**
 * Adds a stage to a transport, and returns the transport. All its stages share one session, in their fixed order.
 * `owner` is the public function that was called.
 */
export function withStage<T extends AnyTransport>(owner: string, transport: T, layer: Layer): T {
  const given: AnyTransport = transport;
  const has = (method: string): boolean => typeof Object(given)[method] === "function";
  if (has("start") && has("send") && "start" in given) intercept(given).add(layer);
  else if (has("connect") && "connect" in given) layersOfServer(given).push(layer);
  else {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `${owner} needs a transport, or a server that is not connected yet.`,
      {
        remedy: `Wrap the transport before you connect it: connect(${owner}(transport, …)).`,
      },
    );
  }
  return transport;
}
