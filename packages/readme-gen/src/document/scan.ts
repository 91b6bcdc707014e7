import MarkdownIt, { type Token } from "markdown-it";

/** Something that looks like one of our markers, and is not in code. */
export type Marker = {
  readonly form: "html" | "mdx" | "span";
  /** What follows `capture-schemas`, such as "start" and a name. */
  readonly words: readonly string[];
  readonly start: number;
  readonly end: number;
  /** It stands in a paragraph, heading or table rather than between blocks. */
  readonly inline: boolean;
};

export type FileHeading = {
  readonly text: string;
  /** Undefined for one in HTML, a list or a quote, which has an anchor but starts no part of the file. */
  readonly level: number | undefined;
  /** Where its line, or its block of HTML, starts. */
  readonly start: number;
};

const markerPattern =
  /<!--[\t\p{Zs}]*capture-schemas:([^<>\r\n]*?)-->|<span[\t\p{Zs}]+data-capture-schemas=["']([^<>"'\r\n]*)["'][\t\p{Zs}]*>|\{[\t\p{Zs}]*\/\*[\t\p{Zs}]*capture-schemas:([^<>{}\r\n]*?)\*\/[\t\p{Zs}]*\}/gu;
const frontMatter = /^---[\t ]*\r?\n(?=[\w"'-]+:)[^]*?\n---[\t ]*(?=\r?\n|$)/;

// Table cells and inline content are most of the time and memory, and only a few blocks need them.
const blockParser = new MarkdownIt({ html: true }).disable(["table", "inline", "text_join"]);
const parser = new MarkdownIt({ html: true });

/** The markers and headings of a Markdown file, in order, by their offsets in its text. */
export function scan(text: string, isMdx: boolean): { markers: Marker[]; headings: FileHeading[] } {
  // The parser gives no columns, so each candidate is swapped for a numbered one and looked for in the result.
  const candidates = [...text.matchAll(markerPattern)];
  let count = 0;
  const numbered = text.replace(markerPattern, (found) =>
    found.startsWith("<span")
      ? `<span data-capture-schemas="${count++}">`
      : `<!--capture-schemas:${count++}-->`,
  );
  // A docs site's front matter would be taken for a heading. Its line breaks stay, so that lines keep their numbers.
  const body = numbered.replace(/^\uFEFF/, "").replace(frontMatter, (found) => found.replace(/[^\r\n]/g, ""));
  const env = {};
  // In MDX, indented text is not code, so markers may be indented inside a component.
  const tokens = blockParser.parse(isMdx ? body.replace(/^[\t ]+/gm, "") : body, env);
  const lineStarts = [text.startsWith("\uFEFF") ? 1 : 0];
  for (const ending of text.matchAll(/\r\n?|\n/g)) lineStarts.push(ending.index + ending[0].length);

  const markers: Marker[] = [];
  const headings: FileHeading[] = [];
  const addMarkers = (html: string, inline: boolean): void => {
    for (const [, inComment, inSpan] of html.matchAll(markerPattern)) {
      const found = candidates[Number(inComment ?? inSpan)];
      if (found === undefined) continue;
      const words = (found[1] ?? found[2] ?? found[3] ?? "").trim().split(/\s+/);
      const form = inComment === undefined ? "span" : found[3] === undefined ? "html" : "mdx";
      markers.push({ form, words, start: found.index, end: found.index + found[0].length, inline });
    }
  };

  for (const [index, token] of tokens.entries()) {
    const opening = tokens[index - 1];
    const start = lineStarts[token.map?.[0] ?? 0] ?? 0;
    if (token.type === "html_block") {
      if (!/^\s*<(?:pre|script|style|textarea)\b/i.test(token.content)) addMarkers(token.content, false);
      for (const title of htmlHeadings(token.content))
        headings.push({ text: title, level: undefined, start });
    } else if (token.type === "inline" && token.content.includes("capture-schemas")) {
      const children = parser.parse(token.content, env).flatMap((block) => block.children ?? []);
      for (const { type, content } of children) if (type === "html_inline") addMarkers(content, true);
    }
    if (opening?.type === "heading_open") {
      const level = opening.level === 0 ? Number(opening.tag.slice(1)) : undefined;
      const [title] = parser.parseInline(token.content, env);
      headings.push({ text: plainText(title?.children ?? []), level, start });
    }
  }
  return { markers, headings };
}

function plainText(tokens: readonly Token[]): string {
  return tokens
    .map(({ type, content }) => (type === "text" || type === "code_inline" ? content : ""))
    .join("");
}

function htmlHeadings(html: string): string[] {
  if (html.trimStart().startsWith("<!--")) return [];
  return html
    .split(/<h[1-6](?:\s[^<>]*)?>/i)
    .slice(1)
    .map((rest) =>
      rest
        .split(/<\/h[1-6]>/i, 1)
        .join("")
        .replace(/<[^<>]*>/g, ""),
    );
}
