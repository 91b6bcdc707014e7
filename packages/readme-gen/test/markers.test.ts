import { hasMarkers, renderTools, updateReadme } from "@capture-schemas/readme-gen";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalogOf, end, headings, nodesOf, start } from "./parsed.ts";

const catalog = catalogOf("b", "a");
const section = `${start}\n\n${renderTools(catalog)}\n${end}`;
const named = (name: string, content = "\n") =>
  `<!-- capture-schemas:start ${name} -->${content}<!-- capture-schemas:end ${name} -->`;
const count = (value: number | string, name = "") =>
  `<span data-capture-schemas="count${name}">${value}</span>`;
const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const failure = (code: string, message: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe("a new section", () => {
  test.each([
    ["", ""],
    ["\uFEFF", "\uFEFF"],
    ["# Title", "# Title\n\n"],
    ["# Title\n", "# Title\n\n"],
    ["# Title\n\n\n", "# Title\n\n\n"],
  ])("follows %j after a blank line", (text, before) => {
    expect(updateReadme(text, catalog)).toBe(`${before}${section}\n`);
  });

  test.each(["Usage", "## usage"])("goes after the whole part headed %j", (after) => {
    const [before, rest] = [
      "# T\n\n## Usage\n\n### Flags\n\n```sh\n# Comment\n```\n\n",
      "Licence\n-------\n",
    ];
    expect(updateReadme(before + rest, catalog, { after })).toBe(`${before}${section}\n\n${rest}`);
  });

  test("never splits another section", () => {
    const other = named("other", "\n## Generated\n\n## More\n");
    const text = `## Usage\n\n${other}\n`;
    expect(updateReadme(text, catalog, { after: "Usage", section: "" })).toBe(
      `## Usage\n\n${section}\n\n${other}\n`,
    );
    expect(updateReadme(text, catalog, { after: "Generated", section: "" })).toBe(`${text}\n${section}\n`);
  });

  test("needs its heading only the first time", () => {
    expect(() => updateReadme("## Usage\n", catalog, { after: "Usgae" })).toThrow(
      expect.objectContaining({ code: "INVALID_OPTION", remedy: 'Did you mean "Usage"?' }),
    );
    expect(updateReadme(section, catalog, { after: "Usage" })).toBe(section);
  });

  test("is not lost in an unclosed fence", () => {
    expect(() => updateReadme("```\ncode\n", catalog)).toThrow(
      failure("INVALID_MARKERS", "inside a code block"),
    );
  });
});

describe("an existing section", () => {
  test("is replaced, and every other character stays", () => {
    const [before, after] = ["\uFEFF#  Odd \t\r\n* x\r\n\n", "  \r\ntext\rno newline"];
    expect(updateReadme(`${before}${start}\nold\n${end}${after}`, catalog)).toBe(before + section + after);
  });

  test.each([
    `${start}${end}`,
    `\uFEFF${start}\n${end}`,
    `<div>\n${start}\n${end}\n</div>`,
    `- item\n${start}\n${end}\ntext`,
  ])("is found in %j", (text) =>
    expect(updateReadme(text, catalog)).toBe(text.replace(/<!--.*-->/s, section)),
  );

  test("may have markers without spaces, and an end marker without the name", () => {
    const text = updateReadme("<!--capture-schemas:start  api-->\n<!--capture-schemas:end-->", catalog);
    expect(text).toBe(
      `<!--capture-schemas:start  api-->\n\n${renderTools(catalog)}\n<!--capture-schemas:end-->`,
    );
  });

  test("may have the no-break spaces that pasting leaves", () => {
    expect(hasMarkers(`${start}\n${end}`.replaceAll(" ", "\u00a0"))).toBe(true);
  });

  test("takes the file's line endings, which alone are no change", () => {
    expect(updateReadme("# T\r\n", catalog)).toBe(crlf(`# T\n\n${section}\n`));
    expect(updateReadme(crlf(`${start}\n${end}`), catalog)).toBe(crlf(section));
    const mixed = section.replace("\n", "\r\n");
    expect(updateReadme(mixed, catalog)).toBe(mixed);
  });
});

describe("several sections", () => {
  const text = `${named("one", "\nfirst\n")}\n\n${named("二", "\nsecond\n")}\n`;

  test("are updated one at a time", () => {
    expect(updateReadme(text, catalog, { section: "二" })).toBe(
      text.replace("\nsecond\n", `\n\n${renderTools(catalog)}\n`),
    );
    expect(updateReadme(`${text}${start}${end}`, catalog)).toBe(text + section);
    expect(updateReadme(text, catalog, { section: "three" })).toContain(
      `${text}\n<!-- capture-schemas:start three -->`,
    );
  });

  test("are never chosen by guess", () => {
    expect(() => updateReadme(text, catalog)).toThrow(
      expect.objectContaining({ code: "INVALID_OPTION", remedy: "Name the section to update: one, 二." }),
    );
  });

  test("link to their own headings, as GitHub numbers them", () => {
    const before = `<h1 align="center"><b>Search</b></h1>\n\n## *Search* ![logo](l.png)\n\n> # search\n\n\`\`\`\n# search\n\`\`\`\n\n`;
    const tools = catalogOf("search", "search", "Tool Reference", "検索", "files.read", "***");
    const result = updateReadme(`${before}${start}${end}\n\n## 検索\n`, tools, { style: "reference" });
    expect(nodesOf("link", result).map(({ url }) => url)).toEqual([
      "#tool-",
      "#filesread",
      "#search-2",
      "#search-3",
      "#tool-reference-1",
      "#検索",
    ]);
    expect(headings(result)).toContain("#### Tool ***");
  });
});

describe("a tool count", () => {
  test.each([
    "Has % tools.",
    "% **tools** start the line.",
    "## Tools (%)",
    "| ` | n | ` |\n| - | - | - |\n| ` | % | ` |",
    "<p>%</p>",
    "- [% tools](x)",
  ])("is updated in %j", (template) => {
    const text = (value: number) => `${template.replace("%", count(value))}\n\n${section}`;
    expect(updateReadme(text(42), catalog)).toBe(text(2));
  });

  test("leaves the rest of its line Markdown", () => {
    const text = updateReadme(`${count("")} **tools**`, catalog, { countOnly: true });
    expect(text).toBe(`${count(2)} **tools**`);
    expect(nodesOf("strong", text)).toHaveLength(1);
  });

  test("follows the section that it names, or else the first", () => {
    const text = `${count(0)} ${count(0, " one")} ${count(0, " two")}\n\n${named("one")}\n${named("two")}`;
    const counts = (name: string) => updateReadme(text, catalog, { section: name }).match(/\d(?=<\/span>)/g);
    expect(counts("one")).toEqual(["2", "2", "0"]);
    expect(counts("two")).toEqual(["0", "0", "2"]);
  });

  test("must be there when nothing else is to be updated", () => {
    expect(() => updateReadme(section, catalog, { countOnly: true })).toThrow(
      failure("INVALID_MARKERS", "no tool count"),
    );
  });
});

test.each([
  `\`\`\`md\n${start}\n\`\`\`\n`,
  `~~~~\n~~~\n${end}\n~~~~\n`,
  `- item\n\n  \`\`\`\n  ${start}\n  \`\`\`\n`,
  `> \`\`\`\n> ${start}\n`,
  `    ${start}\n`,
  `<pre>\n${start}\n</pre>\n`,
  `Write \`${start}\`, \\${end} or \`${count(7)}\`.\n`,
])("markers in the code of %j are left alone", (text) => {
  expect(hasMarkers(text)).toBe(false);
  expect(updateReadme(text, catalog)).toBe(`${text}\n${section}\n`);
});

test.each([
  [`\r\n\r\n${start}`, `Line 3: ${start} has no end marker`],
  [`text\n${end}`, `Line 2: ${end} has no start marker`],
  [`${start}\n${start}\n${end}`, `Line 2: ${start} stands inside the section that starts on line 1`],
  [`${start}\n${end}\n${start}\n${end}`, `Line 3: ${start} repeats the section on line 1`],
  [`${start}\n<!-- capture-schemas:end x -->`, "Line 2: <!-- capture-schemas:end x --> does not match"],
  [`a\nb ${start}\n${end}`, `Line 2: ${start} stands in the middle of other text`],
  ["<!-- capture-schemas:begin -->", "Line 1: <!-- capture-schemas:begin --> is not a marker"],
  ['a <span data-capture-schemas="count">4 tools', "is not closed after its number"],
])("%j is refused with its line", (text, message) => {
  expect(() => updateReadme(text, catalog)).toThrow(failure("INVALID_MARKERS", message));
});

test("any file gives a coded error, or a result that is stable and keeps the rest", () => {
  const line = fc.constantFrom(
    start,
    end,
    `${start}\nold\n${end}`,
    named("x"),
    `\`${end}\``,
    `${count(2)} tools`,
    "```",
    "~~~",
    "# Tools",
    "text",
    "`",
    "",
    "",
    "<div>",
    "<pre>",
    "</pre>",
    "<!--",
    "-->",
    "---",
  );
  const prefix = fc.constantFrom("", "", "", "", "", " ", "    ", "> ", "- ");
  const ending = fc.constantFrom("\n", "\n", "\n\n", "\r\n", "\r", "");
  const file = fc
    .array(fc.tuple(prefix, line, ending), { maxLength: 7 })
    .map((lines) => lines.flat().join(""));
  const property = fc.property(file, (text) => {
    let result;
    try {
      result = updateReadme(text, catalog, { section: "" });
    } catch (error) {
      expect(error).toBeInstanceOf(CaptureSchemasError);
      expect(error).toHaveProperty("code", "INVALID_MARKERS");
      return;
    }
    expect(updateReadme(result, catalog, { section: "" })).toBe(result);
    const [before, after] = result.split(/\r?\n\r?\n### Tool Schemas.*Tool Schema: b\r?\n\r?\n/s);
    expect(before!.startsWith(text) || (text.startsWith(before!) && text.endsWith(after!))).toBe(true);
    expect(headings(result)).toContain("### Tool Schemas");
  });
  fc.assert(property, { seed: 7, numRuns: 800 });
});
