// Where the keys and values of one entry are in a file's text, in JSON and in TOML alike.
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { type AST, parseTOML } from "toml-eslint-parser";
import { Refusal } from "./refusal.ts";

export type Span = { readonly start: number; readonly end: number };

/** A key with its value. */
export type Pair = {
  readonly start: number;
  readonly value: Span;
  /** If the value is a list. */
  readonly items: readonly Span[] | undefined;
  /** Commas part it from its neighbours, and not the ends of lines. */
  readonly hasCommas: boolean;
};

/** One place where a key is spelled. TOML may spell it in several, and without a value in a table's header. */
export type Key = Span & { readonly path: readonly string[]; readonly pair?: Pair | undefined };

/** The keys inside the entry at `path`, with their paths from there. */
export function keysOf(text: string, path: readonly string[], isToml: boolean): Key[] {
  if (!isToml) {
    const root = parseTree(text, [], { allowTrailingComma: true });
    return jsonKeys(root && findNodeAtLocation(root, [...path]), []);
  }
  return parseTOML(text, { tomlVersion: "1.1" })
    .body[0].body.flatMap((node) => (node.type === "TOMLTable" ? tableKeys(node) : pairKeys(node, [], false)))
    .filter((key) => key.path.length > path.length && path.every((step, at) => key.path[at] === step))
    .map((key) => ({ ...key, path: key.path.slice(path.length) }));
}

/** The smallest part of a file that can be read by itself and holds an entry, and the entry's path in that part. */
export function partWith(
  text: string,
  path: readonly string[],
  isToml: boolean,
): Span & { path: readonly string[] } {
  const root = isToml ? undefined : parseTree(text, [], { allowTrailingComma: true });
  const node = root && findNodeAtLocation(root, [...path]);
  // A client reads the last of two equal keys, so an edit of the first would do nothing.
  for (let pair = node?.parent; pair?.parent; pair = pair.parent.parent) {
    const name: unknown = pair.children?.[0]?.value;
    if (pair.parent.children?.some((other) => other !== pair && other.children?.[0]?.value === name))
      throw new Refusal(`The file has the key "${String(name)}" twice. Remove one of the two.`);
  }
  return node
    ? { start: node.offset, end: node.offset + node.length, path: [] }
    : { start: 0, end: text.length, path };
}

function jsonKeys(object: Node | undefined, within: readonly string[]): Key[] {
  const span = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });
  if (object?.type !== "object") return [];
  return (object.children ?? []).flatMap(({ children: [key, value] = [] }) => {
    if (!key || !value) return [];
    const path = [...within, String(key.value)];
    const items = value.type === "array" ? value.children?.map(span) : undefined;
    const pair = { start: key.offset, value: span(value), items, hasCommas: true };
    return [{ ...span(key), path, pair }, ...jsonKeys(value, path)];
  });
}

function tomlSpan({ range: [start, end] }: AST.TOMLNode): Span {
  return { start, end };
}

function dottedKeys({ keys }: AST.TOMLKey, within: readonly string[]): Key[] {
  const names = keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value));
  return keys.map((key, at) => ({ ...tomlSpan(key), path: [...within, ...names.slice(0, at + 1)] }));
}

function tableKeys({ key, body }: AST.TOMLTable): Key[] {
  const header = dottedKeys(key, []);
  return [...header, ...body.flatMap((pair) => pairKeys(pair, header.at(-1)?.path ?? [], false))];
}

function pairKeys({ key, value }: AST.TOMLKeyValue, within: readonly string[], hasCommas: boolean): Key[] {
  const keys = dottedKeys(key, within);
  const items = value.type === "TOMLArray" ? value.elements.map(tomlSpan) : undefined;
  const pair = { start: key.range[0], value: tomlSpan(value), items, hasCommas };
  const inner = value.type === "TOMLInlineTable" ? value.body : [];
  return [
    ...keys.map((each) => (each === keys.at(-1) ? { ...each, pair } : each)),
    ...inner.flatMap((each) => pairKeys(each, keys.at(-1)?.path ?? [], true)),
  ];
}
