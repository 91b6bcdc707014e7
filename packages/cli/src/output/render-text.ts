import { withoutCommands } from "@capture-schemas/schema-core/internal";
import { columns } from "./columns.ts";
import { type Block, inOrder, isSpan, type Text } from "./document.ts";
import { type Colors, printable } from "./terminal.ts";

const tones = { good: "green", warning: "yellow", bad: "red", faint: "dim" } as const;

/** Blocks for a terminal, with an empty line between them. */
export function renderText(blocks: readonly Block[], colors: Colors): string {
  return spaced(blocks, colors).join("\n");
}

/** One harmless line. Words that went and came are marked as `git diff --word-diff` marks them. */
export function lineOf(text: Text, colors: Colors): string {
  if (!isSpan(text)) return text.map((part) => lineOf(part, colors)).join("");
  if (typeof text === "string") return printable(text);
  if ("code" in text) return printable(text.code);
  if ("name" in text) {
    const { name, most = Infinity } = text;
    return colors.bold(printable(name.length > most ? `${name.slice(0, most - 1)}…` : name));
  }
  if ("aside" in text) return lineOf(text.aside, colors);
  if ("message" in text) return printable(text.message);
  if ("tag" in text) return `  ${colors.dim(`[${printable(text.tag)}]`)}`;
  if ("url" in text) return colors.dim(printable(`${text.label}: ${text.url}`));
  if ("strong" in text) return colors.bold(lineOf(text.strong, colors));
  if ("tone" in text) return colors[tones[text.tone]](lineOf(text.text, colors));
  const words = printable(text.words);
  if (text.edit === "removed") return colors.red(`[-${words}-]`);
  if (text.edit === "added") return colors.green(`{+${words}+}`);
  return text.edit === "kept" ? colors.dim(words) : words;
}

function spaced(blocks: readonly Block[], colors: Colors): string[] {
  return inOrder(blocks, 1)
    .map((block) => ({
      isAttached: "listing" in block && block.language !== "diff",
      lines: linesOf(block, colors),
    }))
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ isAttached, lines }, index) => (index === 0 || isAttached ? lines : ["", ...lines]));
}

function linesOf(block: Block, colors: Colors): string[] {
  if (block.isForPages) return [];
  if (block.isIndented) return indented(linesOf({ ...block, isIndented: false }, colors));
  // Two harmless spans can join into something that a CI runner obeys.
  const line = (text: Text): string => withoutCommands(lineOf(text, colors));
  if ("lines" in block) return block.lines.map(line);
  if ("listing" in block)
    return block.language === "diff"
      ? block.listing.map((text) => diffLine(text, colors))
      : indented(block.listing.map(line));
  if ("items" in block)
    return block.items.flatMap(({ text, details = [], quotes = [] }) => [
      line(text),
      ...indented([...details, ...quotes].map(line), "    "),
    ]);
  if ("rows" in block) {
    const header =
      block.showsHeader && block.rows.length > 0 ? [block.header.map((strong) => ({ strong }))] : [];
    return columns([...header, ...block.rows].map((row) => row.map(line)));
  }
  if ("part" in block) {
    const body = spaced(block.blocks, colors);
    return body.length > 0 ? [line({ strong: ["── ", block.part] }), ...body] : [];
  }
  return [
    line({ strong: block.section }),
    ...indented(inOrder(block.blocks, 1).flatMap((inner) => linesOf(inner, colors))),
  ];
}

function diffLine(text: string, colors: Colors): string {
  const paint = { "+": colors.green, "-": colors.red, "@": colors.dim }[text.charAt(0)] ?? String;
  return paint(printable(text));
}

function indented(lines: readonly string[], indent = "  "): string[] {
  return lines.map((line) => line && indent + line);
}
