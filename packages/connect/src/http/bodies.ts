import { limitExceeded, limits, systemCode } from "@capture-schemas/schema-core/internal";
import { readLimited } from "@capture-schemas/schema-core/internal/files";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { notUtf8 } from "../not-utf8.ts";
import type { Reply } from "./connection.ts";

const subject = "A message from the server";

export function isEventStream({ headers }: Reply): boolean {
  return /^text\/event-stream/i.test(headers["content-type"] ?? "");
}

/** A whole body. With `fatal`, bytes that are not UTF-8 are an error. */
export async function readText({ body }: Reply, fatal = false): Promise<string> {
  const bytes = await readLimited(body, subject);
  try {
    return new TextDecoder("utf-8", { fatal }).decode(bytes);
  } catch {
    throw notUtf8();
  }
}

/** How a server's replies are read. */
export type Reading = {
  /** Makes bytes that are not UTF-8 an error. */
  readonly isStrict?: boolean;
  /** Gives a promise while the reader cannot take more. */
  readonly whenReady?: (() => Promise<unknown> | undefined) | undefined;
};

type EventListener = {
  readonly onEvent: (event: EventSourceMessage) => void;
  readonly onRetry?: (milliseconds: number) => void;
};

/**
 * Reads an event stream until it ends or breaks. It rejects only for an event that cannot be read. The size limit is
 * for each event, since a stream may stay open all day.
 */
export async function readEvents(
  { body }: Reply,
  { isStrict, whenReady }: Reading,
  listener: EventListener,
): Promise<void> {
  const decoder = new TextDecoder("utf-8", { fatal: isStrict });
  const parser = createParser({
    ...listener,
    maxBufferSize: limits.bytes,
    onError: ({ type }) => {
      if (type === "max-buffer-size-exceeded") throw limitExceeded("bytes", subject);
    },
  });
  let [isFeeding, last] = [false, ""];
  try {
    for await (const chunk of body) {
      isFeeding = true;
      const text = decoder.decode(chunk, { stream: true });
      // The parser holds back a line that ends in CR until it sees whether LF follows, which may be never.
      parser.feed((last.endsWith("\r") ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n"));
      last = text;
      isFeeding = false;
      await whenReady?.();
    }
  } catch (error) {
    if (isFeeding) throw systemCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA" ? notUtf8() : error;
  }
}
