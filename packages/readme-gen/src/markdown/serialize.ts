import type { BlockContent, Code, Text } from "mdast";
import { gfmTableToMarkdown } from "mdast-util-gfm-table";
import { defaultHandlers, type Options, toMarkdown, type Unsafe } from "mdast-util-to-markdown";

// Most text is words and spaces, and need not be tried against each of the library's patterns.
const needsNoEscape = /^[A-Za-z][A-Za-z\d ,]*[A-Za-z\d]$/;

const inText: Partial<Unsafe> = { inConstruct: "phrasing", notInConstruct: ["autolink", "destinationRaw"] };

const options: Options = {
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
      return `<pre>${node.value.replace(/[&<\n]/g, (character) => `&#${character.charCodeAt(0)};`)}</pre>`;
    },
    text(node: Text, parent, state, info) {
      if (needsNoEscape.test(node.value)) return node.value;
      const escaped = defaultHandlers.text(node, parent, state, info);
      // For the same reason, a comment or a tag gets an entity rather than a backslash.
      return escaped.replace(/\\./g, (escape) => (escape === "\\<" ? "&lt;" : escape));
    },
  },
};

/** GitHub-flavoured Markdown for the blocks, ending in a newline. */
export function serialize(blocks: readonly BlockContent[]): string {
  return toMarkdown({ type: "root", children: [...blocks] }, options);
}
