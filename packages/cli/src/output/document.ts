// A report is built once, as a document, and each format has one renderer. All strings are plain text, whatever
// they hold: the renderers do the escaping.

export type Tone = "good" | "warning" | "bad" | "faint";

export type Span =
  | string
  /** A path, a value or a command. A page sets it as code. */
  | { readonly code: string }
  /** What a line is about, such as a tool. It is bold on a terminal and code on a page. A terminal cuts it at `most`. */
  | { readonly name: string; readonly most?: number }
  /** A sentence from a library, in which names stand between backticks. */
  | { readonly message: string }
  /** Someone else's prose, such as a description, or the words that an edit kept, added or removed. */
  | { readonly words: string; readonly edit?: "kept" | "added" | "removed" }
  /** A rule's name at the end of a line. */
  | { readonly tag: string }
  /** A terminal shows the address, and a page the label. */
  | { readonly url: string; readonly label: string }
  | { readonly strong: Text }
  /** A hint for whoever runs the command, which a published page leaves out. */
  | { readonly aside: Text }
  /** Only a terminal has colour. */
  | { readonly tone: Tone; readonly text: Text };

export type Text = Span | readonly Text[];

export type Item = {
  readonly text: Text;
  /** Further lines, such as the call that proves a break. */
  readonly details?: readonly Text[] | undefined;
  /** Lines that quote a tool's own text. They are the first to go where a page has no room. */
  readonly quotes?: readonly Text[] | undefined;
};

export type Annotation = {
  readonly level: "error" | "warning" | "notice";
  readonly title: string;
  /** One line each. */
  readonly lines: readonly Text[];
  /** As seen from the current folder. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
};

type Content =
  | { readonly lines: readonly Text[] }
  /** Lines to copy. On a terminal they are indented below the block before them, except for a `diff`. */
  | {
      readonly listing: readonly string[];
      readonly language?: "json" | "sh" | "diff" | "text";
      /** Every word must be in view, so a page wraps the lines. A block of code would scroll sideways. */
      readonly wraps?: boolean;
    }
  | { readonly items: readonly Item[] }
  /** A terminal shows the header only with `showsHeader`. */
  | {
      readonly rows: readonly (readonly Text[])[];
      readonly header: readonly Text[];
      readonly showsHeader?: boolean;
    }
  /** A terminal indents the blocks below the heading. With `fold`, a page hides them behind those words. */
  | { readonly section: Text; readonly blocks: readonly Block[]; readonly fold?: string | undefined }
  /** A whole report inside another, below a divider. */
  | { readonly part: Text; readonly blocks: readonly Block[] };

export type Block = Content & {
  /** Among its siblings, a higher one stands where the reader looks: later on a terminal, and earlier on a page. */
  readonly prominence?: number | undefined;
  /** For GitHub, these take the place of the block. They are made on demand, since placing a finding reads files. */
  readonly annotations?: (() => readonly Annotation[]) | undefined;
  /** A terminal sets it off from the lines around it. */
  readonly isIndented?: boolean | undefined;
  /** Nothing in it is left out to fit a pull request's comment. */
  readonly isWhole?: boolean | undefined;
  /** A terminal leaves it out, since it has the same on stderr. */
  readonly isForPages?: boolean | undefined;
};

export type Document = {
  /** The heading of a page. */
  readonly title?: Text | undefined;
  /** The title's level: 1 for a file of its own. The default is 2, which suits a comment. */
  readonly depth?: number | undefined;
  readonly blocks: readonly Block[];
};

export function isSpan(text: Text): text is Span {
  return !Array.isArray(text);
}

/** Names with commas between them. */
export function nameList(names: readonly string[]): Text {
  return names.map((name, index) => (index > 0 ? [", ", { name }] : { name }));
}

/** Blocks in the order of a terminal, or with `direction` -1 in that of a page. */
export function inOrder(blocks: readonly Block[], direction: 1 | -1): Block[] {
  return blocks.toSorted((a, b) => direction * ((a.prominence ?? 0) - (b.prominence ?? 0)));
}
