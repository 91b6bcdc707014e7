// Small edits to one entry that leave every other byte as it is. Each has an exact inverse.
import { jsonEqual } from "@capture-schemas/schema-core/internal";
import { Refusal } from "./refusal.ts";
import { type Key, keysOf, type Pair, type Span } from "./syntax.ts";

type Path = readonly string[];

/** Gathers edits, which all count positions in the text that it began with. */
export class EntryEditor {
  readonly #text: string;
  readonly #isToml: boolean;
  readonly #keys: readonly Key[];
  readonly #edits: (Span & { readonly text: string })[] = [];

  constructor(text: string, path: Path, isToml: boolean) {
    this.#text = text;
    this.#isToml = isToml;
    this.#keys = keysOf(text, path, isToml);
  }

  /** The text with all edits made. Insertions at one place stand in the order in which they were asked for. */
  result(): string {
    return this.#edits
      .toSorted((a, b) => a.start - b.start || a.end - b.end)
      .reduceRight((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), this.#text);
  }

  has(path: Path): boolean {
    return this.#keysAt(path).length > 0;
  }

  /** A table of TOML that has a header of its own is there, but has no value. */
  hasValue(path: Path): boolean {
    return this.#keysAt(path).some(({ pair }) => pair);
  }

  isList(path: Path): boolean {
    return this.#keysAt(path).some(({ pair }) => pair?.items);
  }

  /** A value as it is spelled. */
  spelling(path: Path): string {
    return this.#slice(this.#pair(path).pair.value);
  }

  /** The items of a list as they are spelled. */
  items(path: Path): string[] {
    return this.#pair(path).pair.items?.map((item) => this.#slice(item)) ?? [];
  }

  replace(path: Path, spelling: string): void {
    this.#edits.push({ ...this.#pair(path).pair.value, text: spelling });
  }

  /** Renames a key wherever it is spelled, inside the quotes that it has there. */
  rename(path: Path, name: string): void {
    for (const key of this.#keysAt(path)) {
      const quote = /^["']/.exec(this.#slice(key))?.[0] ?? "";
      this.#edits.push({ ...key, text: quote + name + quote });
    }
  }

  /** Puts items in the place of those from `from` up to `to`, laid out like their neighbours. */
  splice(path: Path, from: number, to: number, spellings: readonly string[]): void {
    const { value, items = [] } = this.#pair(path).pair;
    const [first, next, last] = [items[from], items[to], items.at(-1)];
    const comma = `,${(first && this.#lineStartBefore(first.start)) ?? " "}`;
    const start = first?.start ?? value.start + 1;
    if (next && first) {
      // A comment before the next item is about that item, so it stays.
      const previous = items[to - 1];
      const gap =
        previous && to > from ? /^\s*,\s*/.exec(this.#text.slice(previous.end, next.start)) : undefined;
      const end = previous && gap ? previous.end + gap[0].length : next.start;
      this.#edits.push({ start, end, text: spellings.map((each) => each + comma).join("") });
    } else {
      const end = last?.end ?? start;
      const trailing =
        spellings.length === 0 ? (/^\s*,/.exec(this.#text.slice(end, value.end))?.[0] ?? "") : "";
      this.#edits.push({ start, end: end + trailing.length, text: spellings.join(comma) });
    }
  }

  /** Adds a key after its sibling at `path`, spelled and laid out like that one. */
  addAfter(path: Path, name: string, spelling: string): void {
    const { key, pair } = this.#pair(path);
    const newline = this.#text.includes("\r\n") ? "\r\n" : "\n";
    const lineStart = this.#lineStartBefore(pair.start);
    const separator = pair.hasCommas ? `,${lineStart ?? " "}` : (lineStart ?? newline);
    const dotted = this.#text.slice(pair.start, key.start);
    const assigned = this.#isToml ? `${dotted}${name} = ` : `"${name}": `;
    this.#edits.push({ start: pair.value.end, end: pair.value.end, text: separator + assigned + spelling });
  }

  /** Removes a key with its value, if it has them, and keeps the comments around it. */
  remove(path: Path): void {
    const pair = this.#keysAt(path)[0]?.pair;
    if (pair === undefined) return;
    const { end } = pair.value;
    const previous = this.#keys.findLast(
      (key) => key.path.length === path.length && key.end < pair.start,
    )?.pair;
    if (previous && /^\s*,?\s*$/.test(this.#text.slice(previous.value.end, pair.start)))
      this.#edits.push({ start: previous.value.end, end, text: "" });
    else
      this.#edits.push({
        start: pair.start,
        end: end + (/^\s*,/.exec(this.#text.slice(end))?.[0].length ?? 0),
        text: "",
      });
  }

  /** A text, a list of spelled items, or a table of texts, on one line. */
  spell(value: string | readonly string[] | Readonly<Record<string, string>>): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (Array.isArray(value)) return `[${value.join(", ")}]`;
    return this.table(
      Object.fromEntries(Object.entries(value).map(([key, text]) => [key, JSON.stringify(text)])),
    );
  }

  /** A table of spelled values, on one line. */
  table(spellings: Readonly<Record<string, string>>): string {
    const assign = this.#isToml ? " = " : ": ";
    const pairs = Object.entries(spellings).map(([key, spelling]) => JSON.stringify(key) + assign + spelling);
    return `{ ${pairs.join(", ")} }`;
  }

  #keysAt(path: Path): Key[] {
    return this.#keys.filter((key) => jsonEqual(key.path, path));
  }

  #pair(path: Path): { key: Key; pair: Pair } {
    const key = this.#keysAt(path).find(({ pair }) => pair);
    if (!key?.pair) throw new Refusal(`Its "${path.join(".")}" is written in a way that cannot be edited.`);
    return { key, pair: key.pair };
  }

  #slice({ start, end }: Span): string {
    return this.#text.slice(start, end);
  }

  /** The line break and indentation before a place, if it is the first on its line. */
  #lineStartBefore(place: number): string | undefined {
    const lineBreak = Math.max(0, this.#text.lastIndexOf("\n", place) - 1);
    return /\r?\n[ \t]*$/.exec(this.#text.slice(lineBreak, place))?.[0];
  }
}
