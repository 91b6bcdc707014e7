import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { nameWords } from "@capture-schemas/schema-core/internal";
import { findNodeAtLocation, parseTree, stripComments } from "jsonc-parser";

type NewSource = { readonly out: string };

const installedSchema = "./node_modules/capture-schemas/config.schema.json";
const publishedSchema = "https://unpkg.com/capture-schemas/config.schema.json";

/** A config for one source, with comments on what can be changed. */
export function newConfig(source: NewSource, folder: string): string {
  const schema = existsSync(join(folder, installedSchema)) ? installedSchema : publishedSchema;
  const lines = sourceLines(source, folder, false).map((line) => `    ${line}`);
  return ["{", `  "$schema": "${schema}",`, '  "sources": [', ...lines, "  ]", "}", ""].join("\n");
}

/** A config's text with one more source. All that was there stays as it is written. */
export function withSource(text: string, source: NewSource, folder: string, sharesReadme: boolean): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const list = root && findNodeAtLocation(root, ["sources"]);
  const last = list?.children?.at(-1);
  if (!list || !last) throw new Error("A config that was read has no sources.");
  const [lastEnd, listEnd] = [last.offset + last.length, list.offset + list.length - 1];
  const between = text.slice(lastEnd, listEnd);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", last.offset) + 1))?.[0] ?? "";
  const lines = sourceLines(source, folder, sharesReadme).filter(
    (line) => !line.trimStart().startsWith("//"),
  );
  return [
    text.slice(0, lastEnd),
    stripComments(between).includes(",") ? "" : ",",
    between.trimEnd(),
    ...lines.map((line) => newline + indent + line),
    between.slice(between.trimEnd().length),
    text.slice(listEnd),
  ].join("");
}

function sourceLines(source: NewSource, folder: string, sharesReadme: boolean): string[] {
  const readme = {
    file:
      readdirSync(folder)
        .sort()
        .find((name) => /^readme\.md$/i.test(name)) ?? "README.md",
    section: sharesReadme ? nameWords(source.out).join("-") : undefined,
  };
  const serverChecks = [
    '// What "check" holds the tools to. Remove either line to skip it.',
    '"lint": { "targets": ["mcp", "anthropic", "openai"] },',
    '"annotations": { "preset": "words" },',
  ];
  const sections = [
    '// Sections to keep up to date. The style is "list", "table" or "reference".',
    `"readme": [${inline({ ...readme, style: "list" })}],`,
  ];
  const lines = [
    ...Object.entries(source).flatMap(([key, value]) =>
      value === undefined ? [] : `"${key}": ${inline(value)},`,
    ),
    ...("mcp" in source ? serverChecks : []),
    ...("client" in source ? [] : sections),
    "// Changes and findings that are accepted. A check that fails prints the entry to paste here.",
    '"ignore": []',
  ];
  return ["{", ...lines.map((line) => `  ${line}`), "}"];
}

/** JSON on one line, spaced as people write it. */
function inline(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}
