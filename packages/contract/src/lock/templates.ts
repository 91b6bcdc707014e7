import { escapeRegExp } from "@capture-schemas/schema-core/internal";

const expression = /\{[^{}]*\}/g;

/** Whether a locked template surely expands to a URI (RFC 6570). A plain variable holds no "/", "?" or "#". */
export function surelyExpandsTo(template: string, uri: string): boolean {
  const pattern = template.split(/(\{[^{}]*\})/).map((part, index) => {
    if (index % 2 === 0) return escapeRegExp(part);
    if (part[1] === "+") return ".*";
    if (part[1] === "?" || part[1] === "&") return "(?:[?&][^#]*)?";
    const start = /^\{([#./;])/.exec(part)?.[1];
    return start ? `(?:[${start}][^${part.includes("*") ? "" : "/"}?#]*)?` : "[^/?#]*";
  });
  return new RegExp(`^${pattern.join("")}$`, "s").test(uri);
}

/** Whether a server could take a URI for one of a template. No pattern is made of it, since the template is unreviewed. */
export function mayExpandTo(template: string, uri: string): boolean {
  const [first = "", ...pieces] = template.toLowerCase().replace(expression, "\0").split("\0");
  const last = pieces.pop();
  return [uri, URL.parse(uri)?.href ?? uri].some((spelling) => {
    const text = spelling.toLowerCase();
    if (last === undefined) return text === first;
    let at = text.startsWith(first) ? first.length : Infinity;
    for (const piece of pieces)
      at = text.includes(piece, at) ? text.indexOf(piece, at) + piece.length : Infinity;
    return at <= text.length - last.length && text.endsWith(last);
  });
}
