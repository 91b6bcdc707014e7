import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import type { BlockContent } from "mdast";
import stripIndent from "strip-indent";
import { visible } from "@capture-schemas/schema-core/internal";
import { paragraph, strong, table } from "../markdown/nodes.ts";
import { inlineContent } from "./inline.ts";

// Text past any of these could take long to parse or to write, and is shown as it came.
const longestParsed = 50_000;
const mostAddresses = 200;
const deepestParsed = 20;

// A model reads a description raw, so `\d`, `&amp;`, `<path>` and `[1]: note` are meant as they stand.
const parser = new MarkdownIt({ html: false, linkify: true }).disable([
  "escape",
  "entity",
  "reference",
  "strikethrough",
]);
// Chinese and Japanese have no spaces, so CommonMark misses emphasis that ends in their punctuation.
parser.use(cjkFriendly);
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

// GitHub draws these instead of showing their text.
const drawnLanguages = /^(?:mermaid|math|geojson|topojson|stl)$/i;

/**
 * A description as blocks that are safe anywhere in a file. Paragraphs, lists, quotes, tables and code
 * remain. Headings become bold lines, images become links, and HTML is text.
 */
export function descriptionBlocks(description: unknown): BlockContent[] {
  if (typeof description !== "string") return [];
  const text = withoutDocstringIndent(visible(description.replace(/\r\n?/g, "\n"), "\n\t").trim());
  if (text.length > longestParsed || text.split("://").length - 1 > mostAddresses) return [codeBlock(text)];
  const tokens = parser.parse(text, {});
  return tokens.some(({ level }) => level > deepestParsed) ? [codeBlock(text)] : blocks(nested(tokens));
}

/** Python indents all of a docstring but its first line, which Markdown would take for code. */
function withoutDocstringIndent(text: string): string {
  const rest = text.indexOf("\n");
  return rest === -1 ? text : text.slice(0, rest) + stripIndent(text.slice(rest));
}

type Block = { readonly token: Token; readonly children: Block[] };

/** markdown-it gives a flat list of opening and closing tokens. */
function nested(tokens: readonly Token[]): Block[] {
  const roots: Block[] = [];
  const open: Block[] = [];
  for (const token of tokens) {
    const block = { token, children: [] };
    if (token.nesting === -1) open.pop();
    else (open.at(-1)?.children ?? roots).push(block);
    if (token.nesting === 1) open.push(block);
  }
  return roots;
}

function blocks(siblings: readonly Block[]): BlockContent[] {
  return siblings.flatMap(({ token, children }): BlockContent | [] => {
    switch (token.type) {
      case "paragraph_open":
        return paragraph(inlineContent(inlineTokens(children)));
      case "heading_open": {
        const content = inlineContent(
          inlineTokens(children).filter(({ tag }) => tag !== "strong" && tag !== "em"),
        );
        return content.length > 0 ? paragraph(strong(content)) : [];
      }
      case "blockquote_open":
        return { type: "blockquote", children: blocks(children) };
      case "bullet_list_open":
      case "ordered_list_open":
        return {
          type: "list",
          ordered: token.tag === "ol",
          start: Number(token.attrGet("start") ?? 1),
          spread: false,
          children: children.map((item) => ({
            type: "listItem",
            spread: item.children.some(
              (child) => child.token.tag !== "p" && !/^[ou]l$/.test(child.token.tag),
            ),
            children: blocks(item.children),
          })),
        };
      case "table_open":
        return table(
          children
            .flatMap((headOrBody) => headOrBody.children)
            .map((row) => row.children.map((cell) => inlineContent(inlineTokens(cell.children)))),
        );
      case "fence":
      case "code_block":
        return codeBlock(token.content.trimEnd(), token.info);
      default:
        return [];
    }
  });
}

function inlineTokens([inline]: readonly Block[]): Token[] {
  return inline?.token.children ?? [];
}

function codeBlock(value: string, info = ""): BlockContent {
  const lang = /^[\w+#-]+/.exec(info.trim())?.[0];
  return { type: "code", value, lang: lang === undefined || drawnLanguages.test(lang) ? null : lang };
}
