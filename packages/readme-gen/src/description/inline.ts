import type { Token } from "markdown-it";
import type { PhrasingContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { code, emphasis, type Inline, link, phrasing, strong } from "../markdown/nodes.ts";

// Chinese, Japanese and Korean set emphasis directly beside their letters and punctuation.
const cjk = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\u3000-\u303f\uff01-\uff65“”…`;
const opensAfter = new RegExp(String.raw`[\s(${cjk}]$`, "u");
const closesBefore = new RegExp(String.raw`^[\s).,:;!?${cjk}]`, "u");
const startsInCjk = new RegExp(`^[${cjk}]`, "u");
const endsInCjk = new RegExp(`[${cjk}]$`, "u");

/** The safe content for one paragraph's tokens. */
export function inlineContent(allTokens: readonly Token[]): PhrasingContent[] {
  const tokens = allTokens.filter(({ type, content }) => type !== "text" || content !== "");
  const outside: { readonly opening: number; readonly parts: Inline[] }[] = [];
  let parts: Inline[] = [];
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token.nesting === 1) {
      outside.push({ opening: index, parts });
      parts = [];
    } else if (token.nesting === -1) {
      const { opening = 0, parts: around = [] } = outside.pop() ?? {};
      if (token.tag === "a") around.push(safeLink(tokens[opening]?.attrGet("href"), parts));
      else if (outside.length === 0 && isEmphasis(tokens, opening, index))
        around.push(token.tag === "em" ? emphasis(parts) : strong(parts));
      else around.push(token.markup, phrasing(parts), token.markup);
      parts = around;
    } else if (token.tag === "br") {
      parts.push(outside.length > 0 || isWrapped(before, after) ? " " : { type: "break" });
    } else if (token.type === "image") {
      parts.push(outside.length > 0 ? token.content : safeLink(token.attrGet("src"), token.content));
    } else {
      parts.push(token.type === "code_inline" ? code(token.content) : token.content.replaceAll("\t", " "));
    }
  }
  return phrasing(parts);
}

/** Only a full address still leads somewhere from another file. Any other target is shown as text. */
function safeLink(target: unknown, label: Inline): Inline {
  const url = typeof target === "string" ? target : "";
  const content = phrasing(label).map((node) => (node.type === "link" ? toString(node) : node));
  const text = toString(phrasing(content));
  if (/^(?:https?:\/\/|mailto:)/i.test(url)) return link(url, text === "" ? url : content);
  return url === "" || url === text ? content : [content, ` (${url})`];
}

/** Globs, products and names such as `__init__` parse as emphasis too, and would lose their characters. */
function isEmphasis(tokens: readonly Token[], opening: number, closing: number): boolean {
  const [before, first, last, after] = [opening - 1, opening + 1, closing - 1, closing + 1].map((index) => {
    const token = tokens[index];
    return token === undefined || token.tag === "br" ? " " : token.type === "text" ? token.content : "`";
  });
  return (
    tokens[opening]?.markup !== "__" &&
    (opensAfter.test(before ?? "") || startsInCjk.test(first ?? "")) &&
    !/^[./*_]/.test(first ?? "") &&
    !/[/*_\\]$/.test(last ?? "") &&
    (closesBefore.test(after ?? "") || endsInCjk.test(last ?? ""))
  );
}

/** Whether a line ends only because it was full. Other line ends carry meaning, as in a list of arguments. */
function isWrapped(before: Token | undefined, after: Token | undefined): boolean {
  const endsClause = /[.:!?]$/.test(before?.content ?? "");
  const startsEntry = /^[\w.-]+(?: \([^()]*\))?:/.test(after?.content ?? "");
  return !endsClause && !startsEntry && /^[\p{Ll}(]/u.test(after?.content ?? "");
}
