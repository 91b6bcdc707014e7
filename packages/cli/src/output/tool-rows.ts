import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import { type Block, nameList, type Text } from "./document.ts";

const manyTools = 5;
const namesInLine = 4;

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
