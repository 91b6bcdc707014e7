import { validateHeaderName, validateHeaderValue } from "node:http";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isPlainWord, redacted, replaceSecrets } from "@capture-schemas/schema-core/internal";

export function parseUrl(text: string | URL): URL {
  const url = URL.canParse(String(text)) ? new URL(text) : undefined;
  if (url === undefined || !["http:", "https:"].includes(url.protocol)) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      "The server's address is not an http:// or https:// URL.",
      {
        remedy: 'Give a whole URL, or put "--" before a command, as in: -- node server.js',
      },
    );
  }
  if (url.username || url.password) {
    throw new CaptureSchemasError("INVALID_OPTION", "The server's URL holds a user name or password.", {
      remedy: "Pass it as the header 'Authorization: Basic BASE64' instead.",
      option: "headers",
    });
  }
  return url;
}

/** The user's headers by their names in lower case. An error quotes no value, and no name that may be a mistyped secret. */
export function parseHeaders(given: Readonly<Record<string, string>> = {}): Record<string, string> {
  const entries = Object.entries(given).map(([name, text], index) => {
    const value = String(text).trim();
    const isPlainName = name !== "" && name.split("-").every(isPlainWord);
    const check = (part: string, validate: () => void, remedy: string): void => {
      try {
        validate();
      } catch {
        const subject = isPlainName ? `The header "${name}"` : `The ${part} of header number ${index + 1}`;
        const message = `${subject} has a character that HTTP does not allow.`;
        throw new CaptureSchemasError("INVALID_OPTION", message, { remedy });
      }
    };
    check(
      "name",
      () => validateHeaderName(name),
      "Give the name, such as Authorization, apart from the value.",
    );
    check(
      "value",
      () => validateHeaderValue(name, value),
      "Remove its line breaks and non-Latin characters.",
    );
    return [name.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}

/** A server's address as it is shown: without the query, which a sign-in does not depend on, or a token in the path. */
export function addressOf({ origin, pathname }: URL): string {
  return replaceSecrets("", origin + pathname, () => redacted);
}
