import { CaptureSchemasError } from "@capture-schemas/schema-core";

const responseHeads = /^(?:HTTP\/[\d.]+ \d{3}.*\r?\n(?:.+\r?\n)*(?:\r?\n|$))+/;
const eventStream = /^\s*(?:(?:event|id|retry|):.*\r?\n\s*)*data:/;

/**
 * The JSON in what curl saves: a response's head and an event stream's framing become spaces, so that a message
 * about the rest still has the file's own line and column.
 */
export function jsonIn(text: string, file: string): string {
  const [heads = ""] = responseHeads.exec(text) ?? [];
  const status = Number(heads.match(/(?<=^HTTP\S+ )\d{3}/gm)?.at(-1));
  if (status >= 300) {
    throw new CaptureSchemasError(
      "INVALID_CATALOG",
      `${file} is an HTTP ${status} response, which lists no tools.`,
      {
        remedy: 'Mend the request and save it again, or let "capture-schemas mcp URL" make it.',
      },
    );
  }
  const body = text.slice(heads.length);
  return blank(heads) + (eventStream.test(body) ? body.replace(/(?:.+(?:\r?\n|$))+/g, dataOf) : body);
}

/** Events such as `endpoint` and `[DONE]` hold no JSON. */
function dataOf(event: string): string {
  if (!/^data: *(?:\{|\[(?!DONE))/m.test(event)) return blank(event);
  return event.replace(/^data:|^(?:event|id|retry|):.*/gm, blank);
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}

export const pinClient = 'To pin the servers of a client\'s config, run "capture-schemas init client FILE".';

const otherForms: readonly (readonly [start: RegExp, form: string, remedy: string])[] = [
  [/^\[mcp_servers[.\]]|^[\w.-]+ *=/, "TOML", pinClient],
  [/^(?:---|%YAML|- |[\w"'-]+:(?:\s|$))/, "YAML", 'Convert it to JSON first, as "yq -o=json" does.'],
  [
    /^<[!?a-z]/i,
    "HTML or XML",
    "If it was downloaded, check the address: this may be an error or a sign-in page.",
  ],
  [/^(?:\* +\w|> [A-Z]+ |% Total)/, "curl's own log", "Save the response alone, without -v or 2>&1."],
  [/^```/, "Markdown", "Remove the lines of backticks around the JSON."],
];

/** The refusal for a file that is not JSON at all, if its form can be told. */
export function otherForm(text: string, file: string): CaptureSchemasError | undefined {
  const start = text.slice(0, 10_000).replace(/^(?:\s|#.*)*/, "");
  const [, form, remedy = ""] = otherForms.find(([pattern]) => pattern.test(start)) ?? [];
  return form
    ? new CaptureSchemasError("INVALID_JSON", `${file} looks like ${form}, and only JSON is read.`, {
        remedy,
      })
    : undefined;
}
