import type { Readable } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type JsonObject, limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import * as Effect from "effect/Effect";
import type { Resource } from "../lifecycle.ts";
import type { Command } from "../options.ts";
import { startChild } from "../process/child.ts";
import { lastWords } from "../process/last-words.ts";
import type { Approach, Link } from "./link.ts";

/**
 * Starts a server. The SDK's own stdio transport is not used: it leaves grandchildren running, cannot start before
 * the SDK has loaded, and starts a second copy to find out the protocol era.
 */
export function stdioLink(
  { command, args = [], cwd, env }: Command,
  mask: (text: string) => string,
): Resource<Link> {
  return Effect.map(
    startChild({ command, args, cwd, env: { ...process.env, ...env }, gentle: true }),
    (child) => {
      let current: Transport | undefined;
      const failure = new Promise<CaptureSchemasError>((resolve) => {
        const onLine = (line: string): void => {
          const message = parseMessage(line);
          if (message === undefined) return;
          if (message instanceof Error) {
            const remedy = "Make the server write one JSON message a line. JSON has no NaN or Infinity.";
            return resolve(
              new CaptureSchemasError(
                "SOURCE_FAILED",
                `The server's answer is not valid JSON. It starts: ${mask(line).slice(0, 200)}`,
                { remedy },
              ),
            );
          }
          if ("result" in message) child.noteDescendants();
          current?.onmessage?.(message);
        };
        splitLines(child.stdout, onLine, () => resolve(limitExceeded("bytes", "A message from the server")));
        void child.ended.then(({ how }) =>
          resolve(
            new CaptureSchemasError(
              "SOURCE_FAILED",
              `The server ${how} before it listed its tools.${lastWords(child, mask)}`,
              {
                remedy:
                  "Check that the command starts an MCP server on stdio. Pass settings that it needs with --env NAME=VALUE.",
              },
            ),
          ),
        );
      });

      const transport: Approach["transport"] = (_sdk, fail) => {
        void failure.then(fail);
        const opened: Transport = {
          start: async () => {},
          send: async (message) => void child.stdin.write(`${JSON.stringify(message)}\n`),
          // The process stays, for the next approach.
          close: async () => opened.onclose?.(),
        };
        current = opened;
        return opened;
      };
      return {
        approaches: [
          { era: "initialize", transport },
          { era: "stateless", transport },
        ],
        lastWords: () => lastWords(child, mask),
      };
    },
  );
}

/** Anything that is not JSON-RPC is a log line, except an answer that is broken. The client checks a message's shape. */
function parseMessage(line: string): JSONRPCMessage | Error | undefined {
  // A byte-order mark, or a log with no newline, may come before the message.
  const start = /^\s*\{/.test(line) ? line.indexOf("{") : line.search(/\{\s*"(?:jsonrpc|id|result|error)"/);
  if (start === -1 || !line.includes('"jsonrpc"')) return undefined;
  const startsLine = line.slice(0, start).trim() === "";
  try {
    const { error, ...message }: JsonObject = JSON.parse(line.slice(start));
    // A log may quote one of our own requests, which must not be answered.
    if (message.jsonrpc !== "2.0" || ("method" in message && !startsLine)) return undefined;
    return (error ? { ...message, error } : message) as JSONRPCMessage;
  } catch (cause) {
    return startsLine && line.includes('"result"') && cause instanceof Error ? cause : undefined;
  }
}

/** Unlike readline, this bounds a line, and does not break one at U+2028, which JSON may hold unescaped. */
function splitLines(stream: Readable, onLine: (line: string) => void, onOverflow: () => void): void {
  let pending: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    for (let start = 0; start < chunk.length && size <= limits.bytes;) {
      const newline = chunk.indexOf(0x0a, start);
      const end = newline === -1 ? chunk.length : newline;
      pending.push(chunk.subarray(start, end));
      size += end - start;
      start = end + 1;
      if (size > limits.bytes) return onOverflow();
      if (newline === -1) return;
      const line = Buffer.concat(pending).toString();
      [pending, size] = [[], 0];
      onLine(line);
    }
  });
}
