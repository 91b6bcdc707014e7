import { posix } from "node:path";
import type { CatalogDiff, Change, ChangeLevel } from "@capture-schemas/contract";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import type { RootContent } from "mdast";
import type { Format } from "../../options.ts";
import { githubAnnotation, lockOrFile, type PlacedCatalog } from "../../output/github.ts";
import {
  code,
  heading,
  type Inline,
  markdownText,
  paragraph,
  table,
  withCode,
} from "../../output/markdown.ts";
import { color, jsonText, printable } from "../../output/terminal.ts";
import { levels, proof, summary, toolLabel } from "./wording.ts";

export type DiffFormat = Exclude<Format, "html">;

const styles = {
  breaking: { paint: color.red, title: "Breaking", annotation: "error" },
  review: { paint: color.yellow, title: "To review", annotation: "warning" },
  safe: { paint: color.green, title: "Safe", annotation: "notice" },
  same: { paint: color.dim, title: "Only respelled", annotation: "notice" },
} as const;

// A pull request's comment holds 65,536 characters.
const longestMarkdownSection = 13_000;

export function diffReport(diff: CatalogDiff, format: DiffFormat, compared?: PlacedCatalog): string {
  switch (format) {
    case "json":
      return jsonText(diff);
    case "text":
      return [...groupBy(diff.changes, (change) => [toolLabel(change)]).map(textSection), summary(diff)].join(
        "\n\n",
      );
    case "markdown":
      return markdownText([
        heading(2, "Tool changes"),
        paragraph(summary(diff)),
        ...levels.flatMap((level) => markdownSection(level, diff.changes)),
      ]);
    case "github":
      return [...annotations(diff.changes, compared), summary(diff)].join("\n");
  }
}

function textSection(changes: readonly [Change, ...Change[]]): string {
  const lines = changes.flatMap((change) => {
    const { level, message, rule } = change;
    const shown = proof(change);
    return [
      `  ${styles[level].paint(level.padEnd(8))}  ${printable(message)}  ${color.dim(`[${rule}]`)}`,
      ...(shown ? [`${" ".repeat(12)}${color.dim(shown.lead)} ${printable(shown.value)}`] : []),
    ];
  });
  return [color.bold(printable(toolLabel(changes[0]))), ...lines].join("\n");
}

function markdownSection(level: ChangeLevel, all: readonly Change[]): RootContent[] {
  const changes = all.filter((change) => change.level === level);
  if (changes.length === 0) return [];
  const rows: (Inline | Inline[])[][] = [];
  let length = 0;
  for (const change of changes) {
    const shown = proof(change);
    length += change.tool.length + change.message.length + (shown?.value.length ?? 0) + 80;
    if (length > longestMarkdownSection && rows.length > 0) break;
    const example = shown ? [`; ${shown.lead} `, code(shown.value)] : [];
    rows.push([code(toolLabel(change)), [...withCode(change.message), ...example], code(change.rule)]);
  }
  const hidden = changes.length - rows.length;
  return [
    heading(3, styles[level].title),
    table([["Tool", "Change", "Rule"], ...rows]),
    ...(hidden > 0
      ? [paragraph(`And ${plural(hidden, "more", "more")}, which the other formats list.`)]
      : []),
  ];
}

function annotations(changes: readonly Change[], compared: PlacedCatalog | undefined): string[] {
  const files = new Map(compared?.catalog.files?.map(({ tool, file }) => [tool, file]));
  const fileOf = ({ tool, path, pass }: Change): string | undefined => {
    if (compared?.path === undefined) return undefined;
    const own = path.startsWith("/inputSchema") && pass === undefined ? files.get(tool) : undefined;
    return own === undefined ? lockOrFile(compared) : posix.join(compared.path, own);
  };
  return changes
    .filter(({ level }) => level !== "same")
    .map((change) => {
      const shown = proof(change);
      return githubAnnotation({
        level: styles[change.level].annotation,
        title: `${change.level}: ${change.rule}`,
        message: `${toolLabel(change)}: ${change.message}${shown ? `\n${shown.lead} ${shown.value}` : ""}`,
        file: fileOf(change),
      });
    });
}
