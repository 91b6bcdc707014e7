// What the link does about a request that failed: send it again, or answer it with an error.
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { errorCodes, messageOf } from "@capture-schemas/schema-core/internal";
import { addressOf } from "../http/address.ts";
import { Unanswered } from "../http/channel.ts";
import { NoConnection } from "../http/connection.ts";
import { type Outgoing, sourceAt } from "../http/payload.ts";
import type { Secrets } from "../secrets.ts";
import { Refusal, SessionExpired } from "../mcp/refusal.ts";
import { asClause } from "../oauth/reasons.ts";

/** A call was about to go to a server that may no longer be the one it was checked against. */
export class Outdated extends Error {
  override readonly message = "its session or token changed each time that the call was about to go";
}

/** How often a request is tried again for each setback. Six tries outlast a restart of about six seconds. */
export const mostTries = { outdated: 12, down: 6, session: 2, headers: 1 } as const;

type Setback = keyof typeof mostTries;

/** What has been tried for a request. It outlasts the request's return to the link's owner. */
export type Tries = { [setback in Setback]?: number } & { hasRenewed?: boolean | undefined };

const harmless =
  /^(?:initialize|ping|server\/discover|subscriptions\/listen|logging\/setLevel|notifications\/.*|.*\/list)$/;

/** Whether a payload acts on nothing, so that it may arrive twice. An answer has no method, and counts as such. */
export function isHarmless({ messages }: Outgoing): boolean {
  return messages.length > 0 && messages.every(({ method = "ping" }) => harmless.test(method));
}

/** Whether the server, or the way to it, broke down. The request may have arrived all the same. */
function isBreakdown(error: unknown): boolean {
  const isGatewayError = error instanceof Refusal && [502, 504].includes(Number(error.status));
  return error instanceof NoConnection || error instanceof Unanswered || isGatewayError;
}

export function mayHaveRestarted(error: unknown): boolean {
  return isBreakdown(error) || (error instanceof Refusal && error.status === 503);
}

/** Why a failure is worth another try, if it is. `mayAct` says that a payload which is not harmless went out. */
export function setbackOf(error: unknown, mayAct: boolean): Setback | undefined {
  if (error instanceof Outdated) return "outdated";
  if (error instanceof SessionExpired) return "session";
  if (error instanceof Refusal && error.status === 400 && error.code === errorCodes.headerMismatch)
    return "headers";
  return isBreakdown(error) && !mayHaveRun(error, mayAct) ? "down" : undefined;
}

function mayHaveRun(error: unknown, mayAct: boolean): boolean {
  if (error instanceof NoConnection) return mayAct && error.mayHaveArrived;
  if (error instanceof Refusal) return mayAct && Number(error.status) >= 500;
  if (error instanceof CaptureSchemasError) return mayAct && error.code === "LIMIT_EXCEEDED";
  return mayAct && !(error instanceof Outdated || error instanceof SessionExpired);
}

/** The server's own JSON-RPC error as its text, if it gave one and we have nothing to add. */
export function serversError(error: unknown, secrets: Secrets): string | undefined {
  if (!(error instanceof Refusal) || error.explanation || !Number.isInteger(error.code)) return undefined;
  const text = sourceAt(error.json ?? "", ["error"]);
  return text && secrets.inTool(text);
}

/** The cause of a failure in fixed words, for a reader who must not see the server's. */
export function plainCause(failure: unknown, url: URL): string | undefined {
  const error = (failure instanceof Refusal && failure.explanation) || failure;
  if (error instanceof CaptureSchemasError && error.code === "UNAUTHORIZED")
    return `${url.origin} refused access. To sign in, run: capture-schemas login ${addressOf(url)}`;
  return isBreakdown(failure) ? `${url.origin} could not be reached.` : undefined;
}

/** A failure in our own words, with what to do about it. */
export function describeFailure(
  failure: unknown,
  mayAct: boolean,
  { origin }: URL,
  secrets: Secrets,
): string {
  const error = (failure instanceof Refusal && failure.explanation) || failure;
  const caution = mayHaveRun(failure, mayAct) ? " The call may have run, so it was not sent again." : "";
  if (error instanceof NoConnection && caution)
    return `The connection to ${origin} was lost: ${error.detail}.${caution}`;
  if (error instanceof CaptureSchemasError)
    return `${error.message}${caution}${error.code === "LIMIT_EXCEEDED" ? "" : ` ${error.remedy.replace(/\n.*/s, "")}`}`;
  // A page of HTML has no words that are worth showing.
  const reason = asClause(secrets.inMessage(messageOf(error)).replace(/: \s*<(?:!doctype|html).*/is, ""));
  return `The request to ${origin} failed: ${reason}.${caution}`;
}
