import { updateReadme } from "@capture-schemas/readme-gen";
import { toString } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { catalogOf, end, parseMdx, start } from "./parsed.ts";

const description = "Reads /sheds/{shed} on <region>.example.test.";
const catalog = catalogOf({ name: "title", description });
const markers = ["{/* capture-schemas:start */}", "{/* capture-schemas:end */}"];

test("braces and placeholders read back as they were written", () => {
  const page = updateReadme("# Tools\n", catalog, { style: "table", mdx: true });
  expect(toString(parseMdx(page))).toContain(description);
});

test("markers that are MDX comments make the section MDX, and HTML ones become such comments", () => {
  const page = updateReadme("", catalog, { style: "table", mdx: true });
  expect(updateReadme(`${markers.join("\n")}\n`, catalog, { style: "table" })).toBe(page);
  expect(updateReadme(`${start}\n${end}\n`, catalog, { style: "table", mdx: true })).toBe(page);
});

test("markers may be indented inside a component", () => {
  const text = `<Tabs>\n\n  <Tab>\n\n    ${markers.join("\n    ")}\n\n  </Tab>\n\n</Tabs>\n`;
  const page = updateReadme(text, catalog, { style: "table", mdx: true });
  expect(parseMdx(page).children.map((node) => toString(node))).toEqual([
    expect.stringContaining(description),
  ]);
  expect(updateReadme(page, catalog, { style: "table", mdx: true })).toBe(page);
});

test("front matter is no heading, so it takes no anchor from a tool", () => {
  expect(updateReadme("---\ntitle:\n---\n", catalog, { style: "reference" })).toContain("[`title`](#title)");
});
