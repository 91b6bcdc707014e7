import { isUtf8 } from "node:buffer";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { limitExceeded } from "@capture-schemas/schema-core/internal";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import type { Resource } from "../lifecycle.ts";
import { notUtf8 } from "../not-utf8.ts";
import { type Child, startChild } from "../process/child.ts";
import { lastWords } from "../process/last-words.ts";
import { splitLines } from "../process/lines.ts";
import type { StdioServer } from "../servers.ts";
import type { Approach, Link } from "./link.ts";
import { mayBeStateless } from "./refusal.ts";
import { isRequest, tidyMessages } from "./tidy-messages.ts";
import * as Effect from "effect/Effect";

/**
 * Starts a server. The SDK's own stdio transport is not used: it leaves grandchildren running, and the server would
 * have to wait for the SDK to load.
 */
export function stdioLink(
  { command, args = [], cwd, env }: StdioServer,
  mask: (text: string) => string,
  baseEnv: NodeJS.ProcessEnv = process.env,
): Resource<Link> {
  const started = startChild({ command, args, cwd, env: { ...baseEnv, ...env }, gentle: true, mask });
  return Effect.map(started, (child) => linkTo(child, mask));
}

function linkTo(child: Child, mask: (text: string) => string): Link {
  let current: Transport | undefined;
  /** The methods of unanswered requests, by id. */
  const waiting = new Map<string, string>();
  let stray: string | undefined;
  let hasAnswered = false;
  // Once it has answered, its stdout holds protocol messages, which are no log to show.
  const logged = (): string =>
    hasAnswered && child.output().stderr.trim() === "" ? "" : lastWords(child, mask);

  const unfinished = (): string => {
    const [method = ""] = waiting.values();
    return /^(?:prompts|resources)\//.test(method) ? `answered ${method}` : "listed its tools";
  };
  const failure = new Promise<CaptureSchemasError>((resolve) => {
    const fail = (reason: string, output: string, remedy: string, option?: string): void =>
      resolve(new CaptureSchemasError("SOURCE_FAILED", reason, { remedy, option, output }));
    const onLine = (bytes: Buffer): void => {
      const line = bytes.toString();
      const messages = parseMessages(line);
      if (messages instanceof Error) {
        return fail(
          "The server's answer is not valid JSON.",
          ` It starts: ${mask(line).slice(0, 200)}`,
          "Make the server write one JSON message a line. JSON has no NaN or Infinity.",
        );
      }
      // A line that only looks like an answer may be a log. It is kept to explain a time-out, and is no error itself.
      if (waiting.size > 0 && /"(?:result|error)"\s*:/.test(line)) stray = line;
      for (const message of messages) {
        if (!("method" in message) && waiting.delete(String(message.id))) {
          [stray, hasAnswered] = [undefined, true];
          if ("result" in message && !isUtf8(bytes)) return resolve(notUtf8());
          child.noteDescendants();
        }
        current?.onmessage?.(message);
      }
    };
    splitLines(
      child.stdout,
      (line) => line.at(-1) === 0x0a && onLine(line.subarray(0, -1)),
      () => resolve(limitExceeded("bytes", "A message from the server")),
    );
    void child.ended.then(({ how }) => {
      const advice = hasAnswered
        ? "Look at the server's log for the cause."
        : "Check that the command starts an MCP server on stdio.";
      const message = `The server ${how} before it ${unfinished()}.`;
      fail(message, logged(), `${advice} Pass the variables that it needs.`, "env");
    });
  });

  const transport: Approach["transport"] = (fail) => {
    void failure.then(fail);
    current = {
      start: async () => {},
      send: (message) => {
        // A subscription stays unanswered for as long as all is well.
        if (isRequest(message) && message.method !== "subscriptions/listen")
          waiting.set(String(message.id), message.method);
        return new Promise((resolve) => child.stdin.write(`${JSON.stringify(message)}\n`, () => resolve()));
      },
      // The process keeps running for the next approach, and its messages are read until it ends.
      close: async () => {},
    };
    return current;
  };
  return {
    approaches: [
      { era: "initialize", transport },
      { era: "stateless", transport, follows: mayBeStateless },
    ],
    // This can be short, since a later announcement is still read while the server shuts down.
    announcementMs: () => 5,
    lastWords: () => {
      const [[id, method] = []] = waiting;
      if (stray === undefined || id === undefined) return logged();
      const expected = `an answer to ${method} needs "jsonrpc": "2.0" and "id": ${id}`;
      const stderr = child.output().stderr.trim() === "" ? "" : `\n${lastWords(child, mask).trimStart()}`;
      return ` This line was passed over, since ${expected}:\n  ${mask(stray).trim().slice(0, 300)}${stderr}`;
    },
  };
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
