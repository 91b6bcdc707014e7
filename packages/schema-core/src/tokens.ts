import { estimateTokenCount } from "tokenx";
import { sortedJson } from "./canonical-json.ts";
import type { Catalog, Tool } from "./model.ts";

/** Roughly what a tool costs in a request: its name, description and input schema, or its grammar. */
export function estimateTokens({ name, description, inputSchema, format }: Tool): number {
  const pieces = sortedJson({ name, description, inputSchema, format }).split(/(?<=")(?=[A-Za-z])/);
  return pieces.reduce((sum, piece) => sum + countOnce(piece), 0);
}

// No token spans a quote and the word after it, and most such pieces recur from tool to tool.
const counts = new Map<string, number>();

function countOnce(piece: string): number {
  if (counts.size >= 5000) counts.clear();
  const count = counts.get(piece) ?? estimateTokenCount(piece);
  counts.set(piece, count);
  return count;
}

/** Roughly what a server's instructions cost in a request. */
export function instructionTokens({ server }: Catalog): number {
  return estimateTokenCount(server?.instructions ?? "");
}

/** Roughly what an agent's system prompt costs, if the catalog has it. */
export function systemPromptTokens({ systemPrompt }: Catalog): number | undefined {
  return systemPrompt === undefined ? undefined : estimateTokenCount(systemPrompt);
}

/** What one pass puts in a request. No request holds the tools of all passes. */
export type PassCost = {
  readonly name: string;
  /** The tokens of each tool that it offers, as it defines the tool. */
  readonly tools: ReadonlyMap<string, number>;
  /** The tokens of those tools and of a server's instructions. */
  readonly tokens: number;
};

/** The cost of each pass, in order. A catalog without passes has the one pass `default`. */
export function passCosts({ tools, passes, server }: Catalog): PassCost[] {
  const usual = costsByName(tools);
  return (passes ?? [{ name: "default", tools: [...usual.keys()], variants: [] }]).map((pass) => {
    const own = costsByName(pass.variants);
    const costs = new Map(pass.tools.map((name) => [name, own.get(name) ?? usual.get(name) ?? 0]));
    const instructions = estimateTokenCount(pass.instructions ?? server?.instructions ?? "");
    return {
      name: pass.name,
      tools: costs,
      tokens: [...costs.values()].reduce((a, b) => a + b, instructions),
    };
  });
}

function costsByName(tools: readonly Tool[]): Map<string, number> {
  const costs = new Map<string, number>();
  for (const tool of tools) {
    // The provider keeps a deferred definition from the model until the model searches for it.
    const shown = tool.defer_loading === true ? { name: tool.name } : tool;
    costs.set(tool.name, (costs.get(tool.name) ?? 0) + estimateTokens(shown));
  }
  return costs;
}

/** Roughly what a catalog costs in a request: its tools, and a server's instructions. */
export function catalogTokens(catalog: Catalog): number {
  return catalog.tools.reduce((sum, tool) => sum + estimateTokens(tool), instructionTokens(catalog));
}
