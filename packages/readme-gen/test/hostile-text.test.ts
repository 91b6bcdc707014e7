import { removeSection, renderTools, updateReadme } from "@capture-schemas/readme-gen";
import fc from "fast-check";
import { toString } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { catalogOf, descendants, end, nodesOf, parse, parseMdx, start } from "./parsed.ts";

const fragments = [
  [start, end, '<span data-capture-schemas="count">', "</span>", "<!--", "-->"],
  [
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    " ",
    "  ",
    "    ",
    "\t",
    "\u00a0",
    "\u2028",
    "\u001b[31m",
    "\u202e",
    "\0",
    "\ud800",
  ],
  ["|", "\\|", "\\", "| - |", "-|-", ":-", "`", "``", "```", "~~~", "~~", "$", "*", "**", "_", "__"],
  [
    "# ",
    "#",
    "===",
    "---",
    "-",
    "- ",
    "+ ",
    "1. ",
    "1)",
    "> ",
    "[ ] ",
    "[!NOTE]",
    ".",
    ":",
    "!",
    "(",
    ")",
    "[",
    "]",
  ],
  ["<script>", "</details>", "<img src=x>", "<", ">", "&lt;", "&", "<pre>", "<?", "<![CDATA["],
  [
    "[a]: b",
    "[a]",
    "[^1]",
    "[^1]: x",
    "![i](https://e.test/i.png)",
    "[l](javascript:x)",
    "[l](",
    "<https://e.test>",
  ],
  [
    "https://e.test/",
    "HTTP://e.test",
    "www.e.test",
    "a@e.test",
    "<1@e.test>",
    "word",
    "Word",
    "x",
    "語",
    "😀",
  ],
].flat();
const textOf = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: "max" }).map((parts) => parts.join(""));
const hostile = textOf(fragments);
const fourOf = (text: fc.Arbitrary<string>) => fc.tuple(text, text, text, text);
const runs = { seed: 7, numRuns: 250 };
// Parsing a whole page is slow. The first test shows that these runs are enough to try every fragment in every place.
const pageRuns = { ...runs, numRuns: 120 };

test("the sample has each fragment in each of a tool's texts", () => {
  const sample = fc.sample(fc.tuple(fourOf(hostile), fc.boolean()), pageRuns);
  for (const place of [0, 1, 2, 3]) {
    const texts = sample.map(([parts]) => parts[place]!);
    expect(fragments.filter((fragment) => !texts.some((text) => text.includes(fragment)))).toEqual([]);
  }
});

function toolOf([name, description, key, text]: string[]) {
  const property = { description: text, default: text, pattern: text, enum: [key], type: key };
  return { name, title: text, description, inputSchema: { properties: { [key!]: property } } };
}

test.each(["list", "table", "reference"] as const)("no text breaks out of the %s style", (style) => {
  const property = fc.property(fourOf(hostile), fc.boolean(), (parts, fold) => {
    const tool = toolOf(parts);
    const catalog = { ...catalogOf(tool), files: [{ tool: tool.name!, file: "t.json" }] };
    const text = updateReadme(`${start}\n${end}\n\n# After\n\n[a] [^1]\n`, catalog, { style, fold });
    const tree = parse(text);
    const nodes = descendants(tree);

    expect(updateReadme(text, catalog, { style, fold })).toBe(text);
    expect(text.split("<!--")).toHaveLength(3);
    expect(text).not.toMatch(/[^\P{Cc}\n\t]|[\p{Surrogate}\u202e\u2028]/u);
    expect(nodes.filter(({ type }) => type === "heading")).toHaveLength(style === "reference" ? 3 : 2);
    expect(tree.children.slice(-3).map((node) => toString(node))).toEqual([end, "After", "[a] [^1]"]);
    expect(nodes.map(({ type }) => type).join(" ")).not.toMatch(
      /image|definition|footnote|reference|delete/i,
    );
    for (const node of nodes) {
      if (node.type === "link")
        expect(node.url).toMatch(/^(?:#|\.\/tool-schemas\/t\.json$|https?:|mailto:)/i);
      if (node.type === "table")
        expect(new Set(node.children.map((row) => row.children.length)).size).toBe(1);
      if (node.type === "html" && node.value !== start && node.value !== end) {
        expect(node.value).toMatch(
          /^(?:<br>|<details>\n<summary>[\w :]+<\/summary>|<\/details>|<pre>[^<]*<\/pre>)$/,
        );
      }
    }
  });
  fc.assert(property, pageRuns);
});

test("no text becomes code or a component in MDX", () => {
  const inMdx = [
    "{",
    "}",
    "{a}",
    "{/* capture-schemas:end */}",
    "import a from 'b'",
    "export a",
    "<a",
    "< ",
    ":::",
  ];
  const property = fc.property(
    fourOf(textOf([...fragments, ...Array.from({ length: 4 }, () => [...inMdx, "\n\n"]).flat()])),
    fc.boolean(),
    (parts, fold) => {
      const catalog = catalogOf(toolOf(parts));
      const options = { style: "reference", fold, mdx: true } as const;
      const page = updateReadme("", catalog, options);
      const nodes = descendants(parseMdx(page));

      expect(updateReadme(page, catalog, options)).toBe(page);
      expect(nodes.filter(({ type }) => /Expression|mdxjsEsm/.test(type))).toMatchObject([
        { value: "/* capture-schemas:start */" },
        { value: "/* capture-schemas:end */" },
      ]);
      for (const node of nodes) if ("name" in node) expect(node.name).toMatch(/^(?:br|details|summary|pre)$/);
    },
  );
  fc.assert(property, pageRuns);
});

test("a name reads back as it was written", () => {
  const printable = hostile.filter(
    (name) => /^\S(?:.*\S)?$/.test(name) && !/[\p{Cc}\p{Surrogate}\u202e]/u.test(name),
  );
  const property = fc.property(printable, (name) => {
    const catalog = catalogOf(name);
    expect(toString(nodesOf("listItem", renderTools(catalog))[0])).toBe(`Tool Schema: ${name}`);
    expect(toString(nodesOf("tableCell", renderTools(catalog, { style: "table" }))[2])).toBe(name);
  });
  fc.assert(property, runs);
});

test("any JSON in place of a schema gives a reference", () => {
  const keywords = [
    "type",
    "properties",
    "items",
    "prefixItems",
    "anyOf",
    "oneOf",
    "allOf",
    "required",
    "enum",
    "const",
    "additionalProperties",
    "patternProperties",
    "propertyNames",
    "dependencies",
    "minLength",
    "description",
    "default",
    "examples",
    "not",
    "$ref",
    "$defs",
    "__proto__",
    "toString",
  ];
  const values = [
    fc.constantFrom("object", "array", "null", "#", "#/properties", "#/$defs/type", "x"),
    fc.nat(3),
    fc.boolean(),
    fc.constant(null),
  ];
  const junk = fc.anything({ key: fc.constantFrom(...keywords), values, maxDepth: 6, maxKeys: 4 });
  const property = fc.property(junk, junk, (schema, other) => {
    const tool = {
      name: "t",
      inputSchema: schema,
      outputSchema: other,
      annotations: other,
      title: other,
      description: other,
    };
    const markdown = renderTools(catalogOf(JSON.parse(JSON.stringify(tool))), {
      style: "reference",
      tokens: true,
    });
    expect(markdown).toContain("#### `t`");
    expect(markdown).not.toMatch(/undefined|unknown|\[object|NaN/);
  });
  fc.assert(property, runs);
});

test.each([
  "*a ",
  "[",
  "![[]()",
  "> ",
  "- ",
  "`a``",
  "**a* _",
  "a|",
  "a@b.",
  "http://a.b/(",
  " ",
  "\n",
  "\\",
  "1",
])("a description of %j repeated is shown in proportion to its size", (piece) => {
  for (const length of [45_000, 500_000]) {
    const description = `x\n${piece.repeat(length / piece.length)}x`;
    const catalog = catalogOf({
      name: "t",
      description,
      inputSchema: { properties: { p: { description } } },
    });
    const text = updateReadme("", catalog, { style: "reference" });
    expect(text.length).toBeLessThan(length * 10);
    // The next run finds the whole section again.
    expect(removeSection(text, "")).toHaveLength(0);
  }
});
