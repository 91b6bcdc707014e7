import { plural, printable } from "@capture-schemas/schema-core/internal";
import type { BlockContent, Heading, ListItem, PhrasingContent } from "mdast";
import { type Block, type Document, inOrder, isSpan, type Item, type Text } from "./document.ts";
import { code, type Inline, markdownText, paragraph, table, withCode } from "./markdown.ts";

/** A comment on a pull request holds 65,536 characters, and a bot may add some words of its own. */
export const commentRoom = 60_000;

// No row or item is shorter than this.
const shortestEntry = 10;
const seeText = "--format text shows";

/** How many more rows or items may be shown, and how many of them with their quotes. */
type Allowance = { entries: number; quotes: number };

/** A document as Markdown. The room goes first to naming each entry, in order, and then to the entries' quotes. */
export function renderMarkdown({ title, depth = 2, blocks }: Document, room: number = Infinity): string {
  const render = (allowance: Allowance): string =>
    markdownText([...(title ? [heading(depth, title)] : []), ...nodesOf(blocks, depth + 1, allowance)]);
  if (room === Infinity) return render({ entries: Infinity, quotes: Infinity });
  const most = room / shortestEntry;
  const spare = { entries: most, quotes: most };
  const whole = render(spare);
  // Some blocks are never cut, and dropping the others would not make those fit.
  if (whole.length <= room || spare.entries === most) return whole;
  const count = most - spare.entries;
  const entries = largest(count, (tried) => render({ entries: tried, quotes: 0 }).length <= room);
  const quotes = largest(
    entries < count ? 0 : count,
    (tried) => render({ entries, quotes: tried }).length <= room,
  );
  return render({ entries, quotes });
}

/** The largest count that fits, by bisection. */
function largest(most: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function nodesOf(blocks: readonly Block[], depth: number, allowance: Allowance): BlockContent[] {
  return inOrder(blocks, -1).flatMap((block) =>
    blockNodes(block, depth, block.isWhole ? { entries: Infinity, quotes: Infinity } : allowance),
  );
}

function blockNodes(block: Block, depth: number, allowance: Allowance): BlockContent[] {
  const fitted = <T>(entries: readonly T[], node: (shown: T[]) => BlockContent): BlockContent[] => {
    const shown = entries.slice(0, allowance.entries);
    allowance.entries -= shown.length;
    const more = entries.length - shown.length;
    return [
      ...(shown.length > 0 ? [node(shown)] : []),
      ...(more > 0
        ? [paragraph(`There is no room for ${plural(more, "more", "more")}, which ${seeText}.`)]
        : []),
    ];
  };
  if ("lines" in block)
    return block.lines
      .map((line) => paragraph(...inline(line)))
      .filter(({ children }) => children.length > 0);
  if ("listing" in block && block.wraps) return [wrappedDiff(block.listing)];
  if ("listing" in block) return [{ type: "code", lang: block.language, value: block.listing.join("\n") }];
  if ("rows" in block)
    return fitted(block.rows, (rows) =>
      table(
        [block.header, ...rows].map((row) =>
          row.map((cell) => inline(typeof cell === "string" ? cell.trim() : cell)),
        ),
      ),
    );
  if ("items" in block)
    return fitted(block.items, (items) => ({
      type: "list",
      spread: false,
      children: items.map((item) => listItem(item, allowance.quotes-- > 0)),
    }));
  const body = nodesOf(block.blocks, depth + 1, allowance);
  if ("part" in block) return body.length > 0 ? [heading(depth, block.part), ...body] : [];
  const { section, fold } = block;
  const folded = (words: string): BlockContent[] => [
    html(`<details><summary>${words.replace(/[^\w ,.]/gu, (sign) => `&#${sign.codePointAt(0)};`)}</summary>`),
    ...body,
    html("</details>"),
  ];
  return [heading(depth, section), ...(fold === undefined ? body : folded(fold))];
}

/** Code within a line wraps, keeps its spaces, and links to nothing. */
function wrappedDiff(lines: readonly string[]): BlockContent {
  const children = lines.flatMap((line, index): PhrasingContent[] => {
    const text = { type: "inlineCode", value: printable(line) } as const;
    const shown = line.startsWith("-") ? [html("<del>"), text, html("</del>")] : [text];
    return index === 0 ? shown : [{ type: "break" }, ...shown];
  });
  return { type: "blockquote", children: [{ type: "paragraph", children }] };
}

function listItem({ text, details = [], quotes = [] }: Item, withQuotes: boolean): ListItem {
  const lines =
    quotes.length > 0 && !withQuotes
      ? [...details, `There is no room for the words, which ${seeText}.`]
      : details;
  const quoted = withQuotes ? quotes.map((quote) => paragraph(...inline(quote))) : [];
  return {
    type: "listItem",
    spread: false,
    children: [
      paragraph(...inline(text), ...lines.flatMap((line): Inline[] => [{ type: "break" }, ...inline(line)])),
      ...(quoted.length > 0 ? [{ type: "blockquote" as const, children: quoted }] : []),
    ],
  };
}

function heading(depth: number, text: Text): Heading {
  return {
    type: "heading",
    depth: Math.min(depth, 6) as Heading["depth"],
    children: paragraph(...inline(text)).children,
  };
}

function html(value: string): { type: "html"; value: string } {
  return { type: "html", value };
}

function inline(text: Text): Inline[] {
  if (!isSpan(text)) return text.flatMap(inline);
  if (typeof text === "string") return [text];
  if ("code" in text) return text.code === "" ? [] : [code(text.code)];
  if ("name" in text) return text.name === "" ? [] : [code(text.name)];
  if ("aside" in text) return [];
  if ("message" in text) return withCode(text.message);
  if ("tag" in text) return [" ", html("<sub>"), text.tag, html("</sub>")];
  if ("url" in text) return [{ type: "link", url: text.url, children: paragraph(text.label).children }];
  if ("strong" in text) return [{ type: "strong", children: paragraph(...inline(text.strong)).children }];
  if ("tone" in text) return inline(text.text);
  // GitHub would make links, mentions, emoji or formulas of these, whatever is escaped in them. An underline hides `_`.
  const words = text.words
    .split(" ")
    .flatMap((word, at) => [
      at > 0 ? " " : "",
      /[@#$_]|:\S|www\.|gh-\d|[\da-f]{7}/i.test(word) ? code(word) : word,
    ]);
  if (text.edit === "removed") return [html("<del>"), ...words, html("</del>")];
  return text.edit === "added" ? [html("<ins><b>"), ...words, html("</b></ins>")] : words;
}
