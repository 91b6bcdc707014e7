import type { Readable } from "node:stream";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import type { JSONRPCMessage, RequestId, Transport } from "@modelcontextprotocol/client";
import * as Effect from "effect/Effect";
import type { Resource } from "../lifecycle.ts";
import type { Command } from "../options.ts";
import { startChild } from "../process/child.ts";
import { lastWords } from "../process/last-words.ts";
import type { Approach, Link } from "./link.ts";
import { answers, isRequest, tidyMessages } from "./tidy-messages.ts";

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
      let waiting: { readonly id: RequestId; readonly method: string; stray?: string } | undefined;
      const failure = new Promise<CaptureSchemasError>((resolve) => {
        const onLine = (line: string): void => {
          const messages = parseMessages(line);
          if (messages instanceof Error) {
            const remedy = "Make the server write one JSON message a line. JSON has no NaN or Infinity.";
            return resolve(
              new CaptureSchemasError(
                "SOURCE_FAILED",
                `The server's answer is not valid JSON. It starts: ${mask(line).slice(0, 200)}`,
                { remedy },
              ),
            );
          }
          // It may be a log, or a needless reply to a notification, so it only explains a wait that ends badly.
          if (waiting && /"(?:result|error)"\s*:/.test(line)) waiting.stray = line;
          for (const message of messages) {
            if (waiting && answers(message, waiting.id)) waiting = undefined;
            if ("result" in message) child.noteDescendants();
            current?.onmessage?.(message);
          }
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
          send: async (message) => {
            if (isRequest(message)) waiting = { id: message.id, method: message.method };
            child.stdin.write(`${JSON.stringify(message)}\n`);
          },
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
        lastWords: () => {
          if (waiting?.stray === undefined) return lastWords(child, mask);
          const expected = `an answer to ${waiting.method} needs "jsonrpc": "2.0" and "id": ${JSON.stringify(waiting.id)}`;
          const stderr = child.output().stderr.trim() === "" ? "" : `\n${lastWords(child, mask).trimStart()}`;
          return ` This line was passed over, since ${expected}:\n  ${mask(waiting.stray).trim().slice(0, 300)}${stderr}`;
        },
      };
    },
  );
}

/** Anything that is not JSON-RPC is a log line, except an answer that is broken. */
function parseMessages(line: string): JSONRPCMessage[] | Error {
  // A byte-order mark, or a log with no newline, may come before the message.
  const start = line.search(/^\s*(?:\[\s*)?\{/.test(line) ? /[[{]/ : /\{\s*"(?:jsonrpc|id|result|error)"/);
  if (start === -1 || !line.includes('"jsonrpc"')) return [];
  const startsLine = line.slice(0, start).trim() === "";
  try {
    // A log may quote one of our own requests, which must not be answered.
    return tidyMessages(JSON.parse(line.slice(start))).filter(
      (message) => startsLine || !("method" in message),
    );
  } catch (cause) {
    return startsLine && line.includes('"result"') && cause instanceof Error ? cause : [];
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
