import { messageOf, redacted } from "@capture-schemas/schema-core/internal";
import type { Secrets } from "../secrets.ts";

/** An authorization server's "no", with the error code of RFC 6749 if it gave one. */
export class OAuthRefusal extends Error {
  readonly code: string | undefined;
  readonly status: number | undefined;

  constructor(code: string | undefined, description: string | undefined, status?: number) {
    super(
      code && description ? `${description} (${code})` : (code ?? `HTTP ${status}: ${description ?? ""}`),
    );
    this.code = code;
    this.status = status;
  }
}

/** An error's text may hold a token or a client secret that we have not been given, and so cannot know by its value. */
const issuedSecret = /(?<=(?:_token|client_secret)\\?["']?\s*[:=]\s*\\?["']?)[^\s"'&,}]{4,}/g;

/** What went wrong in an exchange with an authorization server, fit to end a sentence. */
export function reasonOf(error: unknown, secrets: Secrets): string {
  const told = error instanceof TypeError && error.cause instanceof Error ? error.cause : error;
  return asClause(secrets.inMessage(messageOf(told)).replace(issuedSecret, redacted));
}

/** Text on one line, cut to a readable length, with no full stop. */
export function asClause(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .slice(0, 300)
    .replace(/[.: ]+$/, "");
}
