import type { Tool } from "@capture-schemas/schema-core";
import { subjectOfRule } from "../../lint/rules.ts";
import { mapParts, parseExact, stringifyExact } from "../calls/exact-json.ts";
import { type CatalogRepairOptions, repairCatalog } from "../repair-catalog.ts";
import type { ToolRepair } from "../tool-repair.ts";

/** The repair of one list of tools. */
export type RepairedList = {
  /** By the server's names. */
  readonly repairs: ReadonlyMap<string, ToolRepair>;
  /** Undefined if the tool needed no repair. A copy is for a caller who may change it. */
  readonly toolAt: (index: number, isCopy: boolean) => Tool | undefined;
  readonly warnings: () => readonly string[];
  /** Gives each long integer of the list its digits back. */
  readonly withDigits: (value: unknown) => unknown;
};

/** By the text of the list and the options, the least recently used first. */
const recent = new Map<string, RepairedList>();
const mostCharacters = 8_000_000;
let characters = 0;

/**
 * Repairs a list, or gives the result for an earlier one with the very same text. Without sessions each request has its
 * own transport, and this spares it the work. Callers who see different lists never share a result.
 */
export function repairList(
  tools: readonly Tool[],
  options: CatalogRepairOptions<string>,
  exactNumbers: boolean,
): RepairedList {
  const text = exactNumbers ? stringifyExact(tools) : JSON.stringify(tools);
  const key = JSON.stringify(options) + text;
  const list = recent.get(key) ?? repairText(text, options);
  if (!recent.delete(key)) characters += key.length;
  for (const [oldest] of recent) {
    if (characters <= mostCharacters) break;
    recent.delete(oldest);
    characters -= oldest.length;
  }
  recent.set(key, list);
  return list;
}

function repairText(text: string, options: CatalogRepairOptions<string>): RepairedList {
  const digits = new Map<unknown, symbol>();
  const originals = withStandIns(parseExact(text), new Map(), digits) as Tool[];
  const repaired = repairCatalog({ tools: originals, source: { kind: "mcp" } }, options);
  const withDigits = (value: unknown): unknown => digits.get(value) ?? mapParts(value, withDigits);
  const tools = repaired.tools.map((tool, index) =>
    tool === originals[index] ? undefined : (withDigits(tool) as Tool),
  );
  let warnings: readonly string[] | undefined;
  return {
    repairs: new Map(Array.from(repaired.repairs.values(), (repair) => [repair.original.name, repair])),
    toolAt: (index, isCopy) => {
      const tool = tools[index];
      return tool && isCopy ? (parseExact(stringifyExact(tool)) as Tool) : tool;
    },
    warnings: () =>
      (warnings ??= [
        ...repaired.steps
          .filter(({ lossy }) => lossy)
          .map(({ tool, path, message }) => `Repair loses something in ${tool} ${path}: ${message}`),
        ...repaired.findings
          .filter(
            ({ severity, rule }) =>
              severity === "error" && (options.rename !== false || subjectOfRule(rule) !== "name"),
          )
          .map(
            ({ tool, target, path, message }) =>
              `${target} still refuses ${`${tool} ${path}`.trim()}: ${message}`,
          ),
      ]),
    withDigits: (value) => (digits.size > 0 ? withDigits(value) : value),
  };
}

/** Repair works on doubles. An integer that none can hold, such as a 64-bit id, gets a near one that stands for it alone. */
function withStandIns(value: unknown, standIns: Map<string, number>, digits: Map<unknown, symbol>): unknown {
  if (typeof value !== "symbol") return mapParts(value, (part) => withStandIns(part, standIns, digits));
  const spelling = String(value.description);
  let double = Math.max(-Number.MAX_VALUE, Math.min(Number(spelling), Number.MAX_VALUE));
  if (!/^-?\d{16,99}$/.test(spelling)) return double;
  if (!standIns.has(spelling)) {
    while (digits.has(double)) double *= 1 + Number.EPSILON;
    standIns.set(spelling, double);
    digits.set(double, value);
  }
  return standIns.get(spelling);
}
