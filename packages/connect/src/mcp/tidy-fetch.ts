import type { FetchLike, JSONRPCMessage, JSONRPCRequest, RequestId } from "@modelcontextprotocol/client";
import { type EventSourceMessage, EventSourceParserStream } from "eventsource-parser/stream";
import { answers, finiteJson, isRequest, tidyMessages } from "./tidy-messages.ts";

/** A fetch whose responses hold tidy messages. It throws for a JSON body that does not answer its request. */
export function tidyFetch(fetch: FetchLike, transport: "streamable" | "sse"): FetchLike {
  return async (target, init) => {
    const response = await fetch(target, init);
    if (!response.ok || response.body === null) return response;
    // The older transport answers on a stream of its own, whatever the response to a POST holds.
    const request = transport === "streamable" ? requestIn(init?.body) : undefined;
    const type = response.headers.get("content-type") ?? "";
    if (/^text\/event-stream/i.test(type))
      return new Response(tidyEvents(response.body, request?.id), response);
    if (request === undefined) return response;
    // Only once a session is open is there another stream for an answer to come on.
    if (response.status === 202 && !request.method.endsWith("/list"))
      throw new Error(`it accepted ${request.method} with HTTP 202, and gave no answer`);
    if (response.status === 202 || !/^application\/json/i.test(type)) return response;

    const text = await response.text();
    const messages = messagesIn(text, request.id);
    if (!messages.some(({ message }) => answers(message, request.id)))
      throw new Error(`what it sent is not a JSON-RPC answer to ${request.method}: ${text || "nothing"}`);
    return new Response(`[${messages.map(({ json }) => json).join(",")}]`, response);
  };
}

function requestIn(body: unknown): JSONRPCRequest | undefined {
  const message = typeof body === "string" ? JSON.parse(body) : {};
  return isRequest(message) ? message : undefined;
}

function messagesIn(text: string, asked: RequestId | undefined): { message: JSONRPCMessage; json: string }[] {
  try {
    const value: unknown = JSON.parse(text);
    return tidyMessages(value, asked).map((message) => ({
      message,
      json: message === value ? text : finiteJson(message),
    }));
  } catch {
    return [];
  }
}

/** Event ids and retry times stay, since the SDK resumes a stream by them. */
function tidyEvents(body: NonNullable<Response["body"]>, asked: RequestId | undefined): ReadableStream {
  let writeRetry: (milliseconds: number) => void;
  const rewrite = new TransformStream<EventSourceMessage, string>({
    start(controller) {
      writeRetry = (milliseconds) => controller.enqueue(`retry: ${milliseconds}\n\n`);
    },
    transform({ event, id, data }, controller) {
      const head = `${event === undefined ? "" : `event: ${event}\n`}${id === undefined ? "" : `id: ${id}\n`}`;
      const tidy = messagesIn(data, asked).map(({ json }) => json);
      for (const text of tidy.length > 0 ? tidy : [data])
        controller.enqueue(`${head}data: ${text.replaceAll("\n", "\ndata: ")}\n\n`);
    },
  });
  return body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream({ onRetry: (milliseconds) => writeRetry(milliseconds) }))
    .pipeThrough(rewrite)
    .pipeThrough(new TextEncoderStream());
}
