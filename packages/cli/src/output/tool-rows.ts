import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import { columns } from "./columns.ts";
import { type Block, nameList, type Text } from "./document.ts";
import { color, printable } from "./terminal.ts";

export type ToolRow = { readonly tool: string; readonly details: readonly string[] };

const manyTools = 5;
const namesInLine = 4;

/** A line for each row, except that details which many tools share are one entry that names them. */
export function toolRows(rows: readonly ToolRow[]): string[] {
  const shared = groupBy(rows, ({ details }) => [details]).filter(({ length }) => length >= manyTools);
  const listed = new Set(shared.flat());
  return [
    ...shared.flatMap((alike) => [
      [`In ${plural(alike.length, "tool")}`, ...alike[0].details.map(printable)].join("  "),
      ...nameLines(alike.map(nameOf)),
    ]),
    ...columns(
      rows.filter((row) => !listed.has(row)).map((row) => [nameOf(row), ...row.details.map(printable)]),
    ),
  ];
}

/** A table with a row for each tool, except that details which many tools share are one item that names them. */
export function toolBlocks(
  header: readonly string[],
  rows: readonly { readonly tool: string; readonly details: readonly Text[] }[],
): Block[] {
  const shared = groupBy(rows, ({ details }) => [details]).filter(({ length }) => length >= manyTools);
  const listed = new Set(shared.flat());
  const items = shared.map((alike) => ({
    text: [
      `In ${plural(alike.length, "tool")}`,
      alike[0].details.filter(Boolean).map((detail) => ["  ", detail]),
    ],
    details: Array.from({ length: Math.ceil(alike.length / namesInLine) }, (_, line) =>
      nameList(alike.slice(line * namesInLine, (line + 1) * namesInLine).map(({ tool }) => tool)),
    ),
  }));
  const others = rows.filter((row) => !listed.has(row));
  return [{ items }, { header, rows: others.map(({ tool, details }) => [{ name: tool }, ...details]) }];
}

function nameOf({ tool }: ToolRow): string {
  return color.bold(printable(tool));
}

function nameLines(names: readonly string[]): string[] {
  return Array.from(
    { length: Math.ceil(names.length / namesInLine) },
    (_, line) => `  ${names.slice(line * namesInLine, (line + 1) * namesInLine).join("  ")}`,
  );
}
