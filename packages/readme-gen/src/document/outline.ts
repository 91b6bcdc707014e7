import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isSectionName } from "../options.ts";
import { type FileHeading, type Marker, scan } from "./scan.ts";

/** Offsets in a file's text. */
export type Range = { readonly start: number; readonly end: number };

/** A generated section. Its range holds its markers, and `content` is what lies between them. */
export type Section = Range & { readonly name: string; readonly content: Range; readonly isMdx: boolean };

/** The digits of a tool count, and the name of the section whose tools it counts. */
export type Count = Range & { readonly name: string };

/** What a Markdown file holds, in order. */
export type Outline = {
  readonly sections: readonly Section[];
  readonly counts: readonly Count[];
  readonly headings: readonly FileHeading[];
};

/** The comment at one end of a section. */
export function markerText(kind: "start" | "end", name: string, isMdx: boolean): string {
  const words = `capture-schemas:${kind} ${name}`.trim();
  return isMdx ? `{/* ${words} */}` : `<!-- ${words} -->`;
}

/** A tool count that is yet to be filled in. */
export function countMarker(name: string): string {
  return `<span data-capture-schemas="${`count ${name}`.trim()}">0</span>`;
}

/** Pairs a file's markers. One that is unknown, misplaced or unbalanced is an error with its line. */
export function readOutline(text: string, isMdx: boolean = false): Outline {
  const { markers, headings } = scan(text, isMdx);
  const usesMdx = isMdx || markers.some(({ form }) => form === "mdx");
  const comment = (kind: "start" | "end", name: string): string => markerText(kind, name, usesMdx);
  const sections = new Map<string, Section>();
  const counts: Count[] = [];
  const lineOf = ({ start }: Range): number => text.slice(0, start).split(/\r\n?|\n/).length;
  const refuse = (marker: Marker, problem: string, remedy: string): CaptureSchemasError =>
    new CaptureSchemasError(
      "INVALID_MARKERS",
      `Line ${lineOf(marker)}: ${text.slice(marker.start, marker.end)} ${problem}.`,
      { remedy },
    );
  let open: { readonly marker: Marker; readonly name: string } | undefined;

  for (const marker of markers) {
    const [kind = "", name = "", ...extra] = marker.words;
    const kinds = marker.form === "span" ? ["count"] : ["start", "end"];
    if (!kinds.includes(kind) || extra.length > 0 || !isSectionName(name)) {
      const remedy = `Write ${comment("start", "")}, ${comment("end", "")} or ${countMarker("")}. A one-word section name may follow start, end or count.`;
      throw refuse(marker, "is not a marker", remedy);
    }
    if (kind === "count") {
      const digits = /^[^<\r\n]*(?=<\/span>)/.exec(text.slice(marker.end))?.[0];
      if (digits === undefined)
        throw refuse(marker, "is not closed after its number", `Write ${countMarker(name)}.`);
      if (!open) counts.push({ name, start: marker.end, end: marker.end + digits.length });
    } else if (marker.inline) {
      throw refuse(
        marker,
        "stands in the middle of other text",
        "Put it on a line of its own, or in backticks to only mention it.",
      );
    } else if (kind === "start") {
      const earlier = sections.get(name);
      if (open) {
        throw refuse(
          marker,
          `stands inside the section that starts on line ${lineOf(open.marker)}`,
          `Put ${comment("end", open.name)} before it.`,
        );
      }
      if (earlier) {
        throw refuse(
          marker,
          `repeats the section on line ${lineOf(earlier)}`,
          `Remove one, or give each its own name, as in ${comment("start", "reference")}.`,
        );
      }
      open = { marker, name };
    } else if (!open) {
      throw refuse(marker, "has no start marker", `Put ${comment("start", name)} before it, or remove it.`);
    } else if (name !== "" && name !== open.name) {
      throw refuse(
        marker,
        `does not match the start marker on line ${lineOf(open.marker)}`,
        `Write ${comment("end", open.name)}.`,
      );
    } else {
      const content = { start: open.marker.end, end: marker.start };
      const { start, form } = open.marker;
      sections.set(open.name, { name: open.name, start, end: marker.end, content, isMdx: form === "mdx" });
      open = undefined;
    }
  }
  if (open) {
    throw refuse(
      open.marker,
      "has no end marker",
      `Put ${comment("end", open.name)} after it, outside any code block.`,
    );
  }
  return { sections: [...sections.values()], counts, headings };
}
