import type { CaptureSchemasError } from "@capture-schemas/schema-core";
import { errorCodes, ownValue, tryParseJson } from "@capture-schemas/schema-core/internal";

/** A server's "no" to one request: a JSON-RPC error, an HTTP status, or both. */
export class Refusal extends Error {
  readonly code: unknown;
  readonly status: number | undefined;
  /** The server's own words. */
  readonly reason: string;
  /** The text of the message that held a JSON-RPC error. */
  readonly json: string | undefined;
  /** What to tell the user in place of the server's words, where we know more. */
  explanation: CaptureSchemasError | undefined;

  constructor(error: unknown, status?: number, json?: string) {
    const text = ownValue(error, "message") ?? error;
    const reason = typeof text === "string" ? text : JSON.stringify(text);
    super([status && `HTTP ${status}`, reason].filter(Boolean).join(": "));
    this.code = ownValue(error, "code");
    this.status = status;
    this.reason = reason;
    this.json = json;
  }

  static ofHttp(status: number, body: string): Refusal {
    const error = ownValue(tryParseJson(body), "error");
    return ownValue(error, "message") ? new Refusal(error, status, body) : new Refusal(body, status);
  }
}

/** The server has forgotten the session. The specification has the client start another. */
export class SessionExpired extends Error {
  override readonly message = "it forgot the session each time that one was opened (HTTP 404)";
}

/** By the specification, an HTTP server that answers with one of these errors is stateless. */
const statelessCodes: readonly unknown[] = [
  errorCodes.methodNotFound,
  errorCodes.headerMismatch,
  errorCodes.missingCapability,
  errorCodes.unsupportedVersion,
];

/** A stateless server may refuse `initialize` with any code, and on HTTP does so with 400. An internal error does not count. */
export function mayBeStateless({ code, status = 400 }: Refusal): boolean {
  return status === 400 ? code !== errorCodes.internal : status === 404 && statelessCodes.includes(code);
}

export function mayBeOlderSse({ code, status = 200 }: Refusal): boolean {
  return [400, 404, 405].includes(status) && !statelessCodes.includes(code);
}

export function isWrongEra(failure: unknown): boolean {
  return (
    failure instanceof Refusal &&
    (statelessCodes.includes(failure.code) || /protocol.version/i.test(failure.message))
  );
}

/** Of the failures of several approaches, the earliest that says more than "wrong approach". */
export function mostTelling(failures: readonly unknown[]): unknown {
  const weight = (failure: unknown): number => {
    if (!(failure instanceof Refusal)) return 3;
    if (failure.status === 404 || failure.status === 405) return 0;
    if (isWrongEra(failure)) return 1;
    return failure.status === 400 ? 2 : 3;
  };
  return failures.toSorted((a, b) => weight(b) - weight(a))[0];
}
