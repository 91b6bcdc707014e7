import { jsonText, visible } from "@capture-schemas/schema-core/internal";
import base from "./base.css?inline";
import modal from "./modal.css?inline";
import frame from "./frame.html?inline";

export type Page = {
  /** The page's own markup, styles and script, each imported with `?inline`. */
  readonly body: string;
  readonly styles: readonly string[];
  readonly script: string;
  /** What the script gets from `data.js`. All outside text travels here, and never in the markup. */
  readonly data: { readonly title: string };
};

/** One HTML file with no outside parts. */
export function htmlPage({ body, styles, script, data }: Page): string {
  const shown = JSON.stringify(data, (_key, value: unknown) =>
    typeof value === "string" ? visible(value, "\n\t") : value,
  );
  const json = jsonText(JSON.parse(shown), 0).replaceAll("<", "\\u003c");
  const scripts = `<script id="data" type="application/json">${json}</script>\n<script>${script}</script>`;
  return frame
    .replace("<!-- head -->", () => `<style>\n${[base, modal, ...styles].join("")}</style>`)
    .replace("<!-- body -->", () => `${body}${scripts}`);
}
