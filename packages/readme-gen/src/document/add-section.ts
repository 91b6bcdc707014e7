import { suggestion } from "@capture-schemas/schema-core/internal";
import { invalidOption, type UpdateOptions } from "../options.ts";
import { markerText, type Outline, type Section } from "./outline.ts";

/** The line ending in use at an offset: that of the line there, or else of the line before. */
export function lineEndingAt(text: string, offset: number): string {
  const next = text.indexOf("\n", offset);
  const newline = next === -1 ? text.lastIndexOf("\n") : next;
  return text[newline - 1] === "\r" ? "\r\n" : "\n";
}

/** The text with the markers of an empty section added, as a block of their own. */
export function addSection(
  text: string,
  outline: Outline,
  name: string,
  { after, mdx = false }: UpdateOptions,
): string {
  const offset = after === undefined ? text.length : (endOfPart(outline, after) ?? text.length);
  const [before, rest] = [text.slice(0, offset), text.slice(offset)];
  const newline = lineEndingAt(text, offset);
  const tail = before.slice(-4).replaceAll("\r", "");
  const gap = /^\uFEFF?$/.test(before) || tail.endsWith("\n\n") ? 0 : tail.endsWith("\n") ? 1 : 2;
  const markers = [markerText("start", name, mdx), markerText("end", name, mdx)].join(newline);
  return before + newline.repeat(gap) + markers + newline.repeat(rest === "" ? 1 : 2) + rest;
}

/** Where the part of the file below a heading ends, unless it runs to the end. */
function endOfPart({ headings: all, sections }: Outline, title: string): number | undefined {
  const headings = all.flatMap(({ text, level, start }) =>
    level ? { text: text.trim(), level, start } : [],
  );
  const wanted = title
    .trim()
    .replace(/^#+\s+/, "")
    .replaceAll("`", "");
  const chosen =
    headings.find(({ text }) => text === wanted) ??
    headings.find(({ text }) => text.toLowerCase() === wanted.toLowerCase());
  if (chosen === undefined) {
    const titles = headings.slice(0, 50).map(({ text }) => text);
    throw invalidOption(
      `There is no heading "${wanted}" to put the section after.`,
      titles.length > 0 ? suggestion(wanted, titles) : "Add that heading, or let the section go at the end.",
    );
  }
  const sectionAt = (offset: number): Section | undefined =>
    sections.find(({ start, end }) => start <= offset && offset < end);
  // A generated section is never split.
  const from = sectionAt(chosen.start)?.end ?? chosen.start;
  const next = headings.find(({ start, level }) => start > from && level <= chosen.level);
  return next && (sectionAt(next.start)?.start ?? next.start);
}
