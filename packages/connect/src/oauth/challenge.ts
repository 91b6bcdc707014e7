import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { addressOf } from "../http/address.ts";
import type { Reply } from "../http/connection.ts";
import { asClause } from "./reasons.ts";
import { type Challenge, scopeUnion, type Standing } from "./token-source.ts";

/** Reads the Bearer challenge of a reply. A gateway may put one of its own before it, and AWS's renames the header. */
export function challengeIn({ status, headers }: Reply): Challenge {
  const header = String(headers["www-authenticate"] ?? headers["x-amzn-remapped-www-authenticate"] ?? "");
  const [, parameters = ""] = /(?:^|,) *(?:bearer|dpop) (.*)/i.exec(header) ?? [];
  const pairs = [...parameters.matchAll(/([\w-]+) *= *(?:"((?:[^"\\]|\\.)*)"|([^\s,]+))/g)];
  const field = (name: string): string | undefined => {
    const [, , quoted, bare] = pairs.find(([, key]) => key?.toLowerCase() === name) ?? [];
    return (quoted?.replace(/\\(.)/g, "$1") ?? bare) || undefined;
  };
  const metadata = field("resource_metadata") ?? "";
  return {
    status,
    scope: field("scope"),
    resourceMetadataUrl: URL.canParse(metadata) ? new URL(metadata) : undefined,
    error: field("error"),
    errorDescription: field("error_description"),
  };
}

type Access = Standing & { readonly url: URL; readonly sent: "header" | "token" | "nothing" };

/** The error for a request that was refused access, with the command that would get it. */
export function accessError(
  { url, sent, obstacle, scope: held }: Access,
  { status, scope, resourceMetadataUrl, error, errorDescription }: Challenge,
  body: string,
  mask: (text: string) => string,
): CaptureSchemasError {
  const reason = asClause(mask(errorDescription ?? error ?? reasonIn(body)));
  const message = [
    `${url.origin} refused access with HTTP ${status}${reason && `: ${reason}`}.`,
    scope && `It asks for the scope "${mask(scope)}".`,
    obstacle,
  ];
  // Signing in only lists the server, so a scope that a call needs must be asked for by name.
  const wider = error === "insufficient_scope" && scope ? mask(scopeUnion(held, scope) ?? "") : "";
  const login = `capture-schemas login ${addressOf(url)}${/^[\w .:/-]+$/.test(wider) ? ` --scope "${wider}"` : ""}`;
  const remedy = {
    header: `Check the Authorization header that you passed, or leave it out and run: ${login}`,
    token: `To sign in again, run: ${login}`,
    nothing: `To sign in, run: ${login}\nOr pass a credential as the header 'Authorization: Bearer TOKEN'.`,
  }[sent];
  return new CaptureSchemasError("UNAUTHORIZED", message.filter(Boolean).join(" "), {
    remedy,
    // The server's own words are left out, since they may quote a secret.
    cause: { status, scope, resourceMetadataUrl },
    ...(sent === "nothing" && { option: "headers" }),
  });
}

/** A body's own words for a refusal. A page of HTML has none that are worth showing. */
function reasonIn(body: string): string {
  const [, words] = /"(?:error_description|message|detail)": ?"([^"]+)"/.exec(body) ?? [];
  return words ?? (body.trimStart().startsWith("<") ? "" : body);
}
