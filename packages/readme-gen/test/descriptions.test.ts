import { renderTools } from "@capture-schemas/readme-gen";
import { toString } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { catalogOf, end, nodesOf, tables } from "./parsed.ts";

function shown(description: string) {
  const markdown = renderTools(catalogOf({ name: "t", description }), { style: "reference" });
  return markdown.split("#### `t`\n\n")[1]!.replace("\n\nThis tool has no input schema.\n", "");
}

test.each([
  "One.\n\nTwo with **bold**, *emphasis*, `code` and [a link](https://example.test/a).",
  "Steps:\n\n1. First\n   - nested\n2. Second",
  '```json\n{ "a": 1 }\n```',
  "> Quoted",
  "| a | b |\n| - | - |\n| 1 | 2 |",
])("keeps the Markdown of %j", (description) => {
  expect(shown(description)).toBe(description);
});

test.each([
  ["a heading", "## Usage **notes**\nText", "**Usage notes**\n\nText"],
  ["an underlined heading", "Args\n----\nText", "**Args**\n\nText"],
  ["an unclosed fence", "```sh\nls", "```sh\nls\n```"],
  ["a diagram", "```mermaid\ngraph\n```", "```\ngraph\n```"],
  ["a marker in code", `\`\`\`\n${end}\n\`\`\``, "<pre>&#60;!-- capture-schemas:end --></pre>"],
  ["HTML", "<b>Use</b> <path>", "&lt;b>Use&lt;/b> &lt;path>"],
  ["an image", "![Logo](https://example.test/l.png)", "[Logo](https://example.test/l.png)"],
  ["a relative link", "[Guide](docs/guide.md)", "Guide (docs/guide.md)"],
  ["a bare address", "See https://example.test/a_b_.", "See <https://example.test/a_b_>."],
  ["an escape code", "\u001b[31mred", "\\u001b\\[31mred"],
  ["wrapped prose", "A line that\nwas wrapped.", "A line that was wrapped."],
  [
    "a docstring",
    "Adds.\n\n    Args:\n        a: first\n        b: second\n    ",
    "Adds.\n\nArgs:\\\na: first\\\nb: second",
  ],
])("tames %s", (_, description, expected) => {
  expect(shown(description)).toBe(expected);
});

test.each([
  'Globs like "**/*.js" or "src/**/*.ts"',
  "2*3*4 and __init__",
  "\\d+\\.\\d and &amp;",
  "[1]: a note",
  "~a~ costs $1 or $2",
])("loses no character of %j", (description) => {
  expect(nodesOf("paragraph", shown(description))[0]!.children).toMatchObject([
    { type: "text", value: description },
  ]);
});

test.each([
  ["Lists files. Skips hidden ones.", "Lists files."],
  ["Takes a path, e.g. README.md or v1.2. Then stops.", "Takes a path, e.g. README.md or v1.2."],
  ["Asks the U.S. Census for Dr. Ng. Slow.", "Asks the U.S. Census for Dr. Ng."],
  ["Runs `a. B` now! Later.", "Runs a. B now!"],
  ["Reads a | b\nErrors:\n400", "Reads a | b"],
  ["Wraps at the\nend of a line. More.", "Wraps at the end of a line."],
  ["- Fast search\n- Any size", "Fast search"],
  ["## Purpose\n\nFinds things. Fast.", "Finds things."],
  ["検索します。詳細。", "検索します。"],
  ["word ".repeat(100), `${"word ".repeat(40).trim()}…`],
])("the table sums up %j", (description, sentence) => {
  expect(tables(renderTools(catalogOf({ name: "t", description }), { style: "table" }))[0]![1]![2]).toBe(
    sentence,
  );
});

test("a parameter's description keeps its lines inside one cell", () => {
  const description = "Mode:\n- `a|b`: first\n- second\n\n```\nx\n```";
  const markdown = renderTools(
    catalogOf({ name: "t", inputSchema: { properties: { p: { description } } } }),
    { style: "reference" },
  );
  expect(toString(nodesOf("tableCell", markdown).at(-1))).toBe("Mode:<br>• a|b: first<br>• second<br>x");
});
