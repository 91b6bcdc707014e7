import { type Catalog, CaptureSchemasError } from "@capture-schemas/schema-core";
import { assertCatalog, countText } from "@capture-schemas/schema-core/internal";
import { assertUpdateOptions, invalidOption, type UpdateOptions } from "../options.ts";
import { renderSection } from "../render-tools.ts";
import { addSection, lineEndingAt } from "./add-section.ts";
import { countMarker, markerText, type Outline, type Range, readOutline, type Section } from "./outline.ts";

type Edit = Range & { readonly text: string };

/**
 * A Markdown file's text with one generated section and its tool counts brought up to date. The section is
 * added if it is missing, and every other character stays as it was.
 */
export function updateReadme(text: string, catalog: Catalog, options: UpdateOptions = {}): string {
  assertCatalog(catalog);
  assertUpdateOptions(options, "updateReadme");
  let outline = readOutline(text, options.mdx);
  const name = options.section ?? defaultSection(outline);
  if (options.countOnly) return applyEdits(text, requiredCountEdits(outline, name, catalog));

  const isNew = !outline.sections.some((section) => section.name === name);
  const marked = isNew ? addSection(text, outline, name, options) : text;
  if (isNew) outline = readOutline(marked, options.mdx);
  const section = outline.sections.find((candidate) => candidate.name === name);
  if (section === undefined) {
    throw new CaptureSchemasError(
      "INVALID_MARKERS",
      "The file ends inside a code block, which would hide a new section.",
      {
        remedy: "Close the last code fence, or put the section's markers where you want it.",
      },
    );
  }
  const edits = [
    sectionEdit(marked, section, outline, catalog, options),
    ...countEdits(outline, name, catalog),
  ];
  return applyEdits(marked, edits);
}

/** A Markdown file's text without the section of that name and its markers. */
export function removeSection(text: string, section: string): string {
  const found = readOutline(text).sections.find(({ name }) => name === section);
  return found ? text.slice(0, found.start) + text.slice(found.end).replace(/^(?:\r?\n){1,2}/, "") : text;
}

/** Whether a Markdown file has a generated section or a tool count, outside its code. */
export function hasMarkers(text: string): boolean {
  const { sections, counts } = readOutline(text);
  return sections.length > 0 || counts.length > 0;
}

function defaultSection({ sections }: Outline): string {
  const names = sections.map(({ name }) => name);
  if (names.includes("")) return "";
  if (names.length < 2) return names[0] ?? "";
  throw invalidOption(
    `There are ${names.length} sections, and all have names.`,
    `Name the section to update: ${names.join(", ")}.`,
  );
}

function sectionEdit(
  text: string,
  { name, start, end, content, isMdx }: Section,
  { headings }: Outline,
  catalog: Catalog,
  options: UpdateOptions,
): Edit {
  const earlier = headings.filter((heading) => heading.start < start).map((heading) => heading.text);
  const mdx = isMdx || options.mdx;
  const body = `\n\n${renderSection(catalog, { ...options, mdx }, earlier)}\n`;
  // MDX has no HTML comments, so there such markers are replaced too.
  const [range, wanted] =
    mdx && !isMdx
      ? [{ start, end }, markerText("start", name, mdx) + body + markerText("end", name, mdx)]
      : [content, body];
  const present = text.slice(range.start, range.end);
  const isCurrent = present.replaceAll("\r\n", "\n") === wanted;
  return { ...range, text: isCurrent ? present : wanted.replaceAll("\n", lineEndingAt(text, start)) };
}

function countEdits({ sections, counts }: Outline, name: string, catalog: Catalog): Edit[] {
  // Where every section has a name, a count without one would otherwise never be updated.
  const unnamed = sections.some((section) => section.name === "") ? "" : (sections[0]?.name ?? "");
  const text = countText(catalog.tools.length);
  return counts.filter((count) => (count.name || unnamed) === name).map((count) => ({ ...count, text }));
}

function requiredCountEdits(outline: Outline, name: string, catalog: Catalog): Edit[] {
  const edits = countEdits(outline, name, catalog);
  if (edits.length > 0) return edits;
  throw new CaptureSchemasError("INVALID_MARKERS", "There is no tool count to update.", {
    remedy: `Write ${countMarker(name)} where the number belongs.`,
  });
}

function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let offset = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset);
}
