import type { BlockContent, Code, Html, Text } from "mdast";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { defaultHandlers, type Options, toMarkdown, type Unsafe } from "mdast-util-to-markdown";

// Most text is words and spaces, and need not be tried against each of the library's patterns.
const needsNoEscape = /^(?!import|export)[A-Za-z][A-Za-z\d ,]*[A-Za-z\d]$/;

const inText: Partial<Unsafe> = { inConstruct: "phrasing", notInConstruct: ["autolink", "destinationRaw"] };

const markdown: Options = {
  bullet: "-",
  emphasis: "*",
  rule: "-",
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
  unsafe: [
    // The library misses addresses that start with a digit or a sign, as in <1@example.test>.
    { character: "<", after: "\\S", ...inText },
    // GitHub's strikethrough and mathematics.
    { character: "~", ...inText },
    { character: "$", ...inText },
    // A bare address runs to the next space, and would swallow the escapes and backticks on its way.
    { character: ":", after: "//", ...inText },
    { character: ".", before: "[Ww]{3}", ...inText },
  ],
  handlers: {
    code(node: Code, parent, state, info) {
      if (!node.value.includes("capture-schemas:")) return defaultHandlers.code(node, parent, state, info);
      // A fence hides our markers from us, but not from a program that only searches the file.
      return `<pre>${node.value.replace(/[&<\n\\`*_~$[{}]/g, entity)}</pre>`;
    },
    text(node: Text, parent, state, info) {
      if (needsNoEscape.test(node.value)) return node.value;
      const escaped = defaultHandlers.text(node, parent, state, info);
      // For the same reason, a comment or a tag gets an entity rather than a backslash.
      return escaped.replace(/\\./g, (escape) => (escape === "\\<" ? "&lt;" : escape));
    },
  },
};

/** In MDX a brace opens an expression, `<` opens a tag, and a line that starts with `import` or `export` is code. */
const mdx: Options = {
  ...markdown,
  resourceLink: true,
  unsafe: [
    ...(markdown.unsafe ?? []),
    ...["{", "}", "<"].map((character) => ({ character, ...inText })),
    { character: "i", after: "mport", atBreak: true },
    { character: "e", after: "xport", atBreak: true },
    // Docusaurus reads three colons as the start of a box.
    { character: ":", after: "::", atBreak: true },
  ],
  handlers: { ...markdown.handlers, html: ({ value }: Html) => (value === "<br>" ? "<br />" : value) },
};

function entity(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

/** GitHub-flavoured Markdown or MDX for the blocks, ending in a newline. */
export function serialize(blocks: readonly BlockContent[], isMdx: boolean = false): string {
  return toMarkdown({ type: "root", children: [...blocks] }, isMdx ? mdx : markdown);
}
