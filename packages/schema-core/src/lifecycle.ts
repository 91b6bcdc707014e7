import { isJsonObject, ownValue } from "./json.ts";
import type { Tool } from "./model.ts";

/** The key in a tool's `_meta` under which a server publishes the old names that it still takes. */
export const formerlyKey = "capture-schemas/formerly";

/** A tool's old names, and for each of its top-level parameters, by its present name, the old names of that. */
export type ToolAliases = {
  readonly formerly?: readonly string[] | undefined;
  readonly parameters?: { readonly [name: string]: readonly string[] } | undefined;
};

/** The old names that a tool publishes. Anything in the entry that is not a list of names counts for nothing. */
export function aliasesOf(tool: Tool): { formerly: string[]; parameters: Map<string, string[]> } {
  const entry = ownValue(ownValue(tool, "_meta"), formerlyKey);
  const parameters = ownValue(entry, "parameters");
  const lists = isJsonObject(parameters) ? Object.entries(parameters) : [];
  return {
    formerly: namesIn(ownValue(entry, "formerly")),
    parameters: new Map(lists.map(([name, list]) => [name, namesIn(list)])),
  };
}

/** The key in a search tool's `_meta` under which a capture names the deferred tools that it has no definition of. */
export const deferredKey = "capture-schemas/deferred";

export function deferredNames(tool: Tool): string[] {
  return namesIn(ownValue(ownValue(tool, "_meta"), deferredKey));
}

/** Whether a name is that of the tool with which an agent's model finds deferred tools. */
export function isSearchTool(name: string): boolean {
  return /(?:^|\.)tool_?search(?:_tool\w*)?$/i.test(name);
}

function namesIn(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((name) => typeof name === "string") : [];
}

// "Deprecated" as a label, and not as in "Deprecated packages are left out".
const label = String.raw`deprecated[*_]*(?=\s*(?:$|[.,:;!()\]–—]|- )|\s+(?:in favou?r|since|as of|use|please)\b)`;
const statement = String.raw`this (?:tool|parameter|argument|field|option|property|function|method|endpoint) (?:is|has been) (?:now )?deprecated\b`;
// A mark opens a line or a sentence, but not a numbered item.
// Further inside one, as in "`fast` (deprecated)", it is about something else.
const markInText = new RegExp(
  String.raw`(?:^|(?<!(?:^|\s)\d{1,3})[.!] )(?:[^\w\s\x60"'-]{1,4} ?){0,2}(?:(?:note|warning): )?(?:${label}|${statement})|^@deprecated\b`,
  "im",
);
const markInTitle = /[([]deprecated[)\]]|^deprecated:/i;

/**
 * Whether a tool, or a parameter's schema, is marked deprecated: by `deprecated: true`, or by a label in its title
 * or description. MCP has no field for this, so a tool may have the flag in `annotations`, `_meta` or its input schema.
 */
export function isDeprecated(definition: unknown): boolean {
  const [annotations, meta, input] = ["annotations", "_meta", "inputSchema"].map((key) =>
    ownValue(definition, key),
  );
  const hasMark = (holder: unknown, key: string, mark: RegExp): boolean => {
    const text = ownValue(holder, key);
    return typeof text === "string" && mark.test(withoutDetails(text));
  };
  return (
    [definition, annotations, meta, input].some((holder) => ownValue(holder, "deprecated") === true) ||
    [definition, annotations].some((holder) => hasMark(holder, "title", markInTitle)) ||
    hasMark(definition, "description", markInText)
  );
}

/** Lists, a docstring's sections and hints far down a long line tell of single parameters, values or uses. */
function withoutDetails(text: string): string {
  return text
    .trim()
    .replaceAll(/\n(?:[ \t]|[-*] |\d+[.)] ).*/g, "")
    .replaceAll(/^(.{400}).+/gm, "$1…");
}
