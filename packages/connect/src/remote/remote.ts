import { errorCodes, messageOf, ownValue } from "@capture-schemas/schema-core/internal";
import { atMost } from "../at-most.ts";
import { Endpoint } from "../http/endpoint.ts";
import { exactJson, isOwnId, type Outgoing, ownRequest, readOutgoing } from "../http/payload.ts";
import { urlSecrets } from "../secrets.ts";
import type { RemoteServer } from "../servers.ts";
import { Courier } from "./courier.ts";
import { describeFailure, plainCause, serversError } from "./failures.ts";
import { Resets } from "./resets.ts";
import { Sessions } from "./sessions.ts";

export type RemoteListener = {
  /**
   * A message or batch as one line of JSON text, with no line ending. Each request gets one answer, unless it is cancelled.
   * The errors of requests that failed may come with a `cause`, which quotes nothing of the server's.
   */
  readonly onMessage: (text: string, cause?: string) => void;
  /**
   * The server may have changed unseen, as with a new session or token. `returned` are calls that have not run. Each is
   * yours again: check it against the server's present lists, and then send it under the same id or answer it.
   */
  readonly onReset: (returned: readonly string[]) => void;
  /** Gives a promise while the owner cannot take more. No stream is read until that settles. */
  readonly whenReady?: (() => Promise<unknown> | undefined) | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
};

export type Remote = {
  /** Sends a message or batch as it is written. */
  readonly send: (text: string) => void;
  /** Hides the secrets of this link in a text: those of the URL and the headers, and every token so far. */
  readonly mask: (text: string) => string;
  /** Ends the session, and waits for a token that is being renewed. Open requests get no answer. */
  readonly close: () => Promise<void>;
};

/** Carries lines of JSON text to a server on Streamable HTTP or SSE and back, through restarts and new tokens. */
export function openRemote(server: RemoteServer, listener: RemoteListener): Remote {
  const secrets = urlSecrets(server);
  const endpoint = new Endpoint(server, secrets);
  const notifications = new Set<Promise<unknown>>();
  /** The stateless revision that the client last named. Its notifications name none. */
  let revision: string | undefined;
  let [isClosed, lastWarning] = [false, ""];

  // In JSON that parses, a line break can only be space between tokens.
  const deliver = (json: string, cause?: string): unknown =>
    isClosed || listener.onMessage(json.replace(/[\r\n]/g, ""), cause);
  const warn = (message: string): unknown =>
    message === lastWarning || listener.onWarning?.((lastWarning = message));
  const fail = ({ unanswered, method, text }: Outgoing, error: unknown, mayAct: boolean): void => {
    const message = describeFailure(error, mayAct, endpoint.url, secrets);
    const theirs = serversError(error, secrets);
    // A client tries server/discover first, and expects an older server to refuse it.
    if (unanswered.size === 0 || (theirs === undefined && method !== "server/discover")) warn(message);
    const json = theirs ?? JSON.stringify({ code: errorCodes.serverError, message });
    const answers = [...unanswered]
      .filter((id) => !isOwnId(id))
      .map((id) => `{"jsonrpc":"2.0","id":${id},"error":${json}}`);
    if (answers.length > 0)
      deliver(
        text.startsWith("[") ? `[${answers.join(",")}]` : answers.join(""),
        plainCause(error, endpoint.url),
      );
  };

  const resets = new Resets((returned) => isClosed || listener.onReset(returned));
  endpoint.credentials.onChange = () => resets.announce();
  const sessions: Sessions = new Sessions(endpoint, {
    onMessage: (payload, source) => courier.observe(payload, source) && deliver(payload.text),
    onFault: (error) => warn(messageOf(error)),
    whenReady: listener.whenReady,
    onStream(state) {
      if (state === "mended") return resets.announce();
      resets.suspect();
      // The ping opens a new session if one is needed, so that announcements go on while the client is idle.
      if (state === "lost" && sessions.isOpen)
        setTimeout(() => void courier.carry(ownRequest("ping")), 1000).unref();
    },
  });
  const courier = new Courier(sessions, resets, fail);

  return {
    mask: secrets.inTool,
    send(line) {
      const outgoing = readOutgoing(line.trim());
      const { text, method, params } = outgoing;
      const isStateless = !sessions.isOpen && revision !== undefined;
      revision = method === "initialize" ? undefined : (outgoing.revision ?? revision);
      if (method === "notifications/cancelled") {
        const id = exactJson(ownValue(params, "requestId"), text, ["params", "requestId"]) ?? "";
        resets.cancel(id);
        courier.cancel(id);
        // In the stateless era, closing the request's stream is the cancellation.
        if (isStateless) return;
      }
      if (outgoing.unanswered.size > 0) {
        void courier.carry(outgoing);
      } else if (text !== "") {
        const sent = courier.carry(isStateless ? { ...outgoing, revision } : outgoing);
        notifications.add(sent);
        void sent.finally(() => notifications.delete(sent));
      }
    },
    async close() {
      await atMost(500, Promise.all(notifications));
      isClosed = true;
      courier.stop();
      await Promise.all([endpoint.credentials.close(), sessions.close()]);
    },
  };
}
