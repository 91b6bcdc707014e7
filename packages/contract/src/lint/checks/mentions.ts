import type { Tool } from "@capture-schemas/schema-core";
import { aliasesOf, groupsByKey, nameWords, type Path } from "@capture-schemas/schema-core/internal";
import { memoized } from "../../schema/sequences.ts";
import type { ToolCheck } from "../check.ts";
import { quote } from "../wording.ts";

// A name after "use", "call" or the like, or before "tool". What follows may show that it is no tool. After a word such
// as "from", most names are of fields, so the name must start with a verb of reading.
const name = String.raw`[a-z][a-z\d]{0,40}(?:[_-][a-z\d]{1,40}){0,8}`;
const mention = new RegExp(
  String.raw`\b(?:(?:use|using|call|calling|run|see|prefer|try|via) (?:the )?|(?:from|by|with|after|before|or) (?=\W{0,2}(?:get|list|find|search|fetch)))` +
    String.raw`[\x60'"*]{0,2}(${name})(?![\w/*=:-]|\.\w)` +
    String.raw`(?![\x60'"*]{0,2} (?:param|arg|field|option|flag|action|method|mode|propert|value|filter|scope|function|format))` +
    String.raw`|(?<![\w./-])(${name})[\x60'"*]{0,2} tool\b`,
  "gi",
);

const severalWords = /[_-]|\b[a-z]+[A-Z]/;

const stems = (text: string): string[] => nameWords(text).map((word) => word.replace(/s$/, ""));

// Comparing each missing name with every tool would take quadratic time in a generated catalog.
const mostCompared = 200;

const namesOf = memoized((tools: readonly Tool[]) => new Set(tools.map((tool) => tool.name)));

const indexOf = memoized((tools: readonly Tool[]) => ({
  successors: new Map(tools.flatMap((tool) => aliasesOf(tool).formerly.map((old) => [old, tool.name]))),
  byStem: groupsByKey(
    tools.flatMap((tool) => [...new Set(stems(tool.name))].map((stem) => ({ stem, name: tool.name }))),
    ({ stem }) => stem,
  ),
  /** Every quoted word of the schemas, which has the names of parameters and the values of enums. */
  words: new Set(
    JSON.stringify(tools.map((tool) => [tool.inputSchema, tool.outputSchema])).match(/(?<=")[\w-]+(?=")/g),
  ),
}));

/** The tools that a missing name may have become: those that have all its words, or differ only in the verb. */
function successorsOf(missing: string, tools: readonly Tool[]): string[] {
  if (!severalWords.test(missing) || namesOf(tools).has(missing)) return [];
  const { successors, byStem, words } = indexOf(tools);
  if (words.has(missing)) return [];
  const declared = successors.get(missing);
  if (declared !== undefined) return [declared];
  const afterVerb = (text: string): string => text.replace(/^[a-z\d]*/, "");
  const own = stems(missing);
  return (byStem.get(own.at(-1) ?? "") ?? [])
    .slice(0, mostCompared)
    .map((entry) => entry.name)
    .filter((other) => /[_-]/.exec(other)?.[0] === /[_-]/.exec(missing)?.[0])
    .filter(
      (other) => afterVerb(other) === afterVerb(missing) || own.every((stem) => stems(other).includes(stem)),
    );
}

/** Only a name that resembles a listed tool's counts. Any other may be a tool of another server, or no tool at all. */
export const knownMentions: ToolCheck = {
  rule: "unknown-tool-mention",
  expects: "A description does not point to a tool that is missing, where a tool with a like name exists",
  *inTool({ tool, input, catalog }) {
    const holders: { schema: Tool | Record<string, unknown>; path: Path }[] = [
      { schema: tool, path: [] },
      ...input,
    ];
    for (const {
      schema: { description },
      path,
    } of holders) {
      if (typeof description !== "string" || !severalWords.test(description)) continue;
      for (const [, afterVerb, beforeNoun] of description.matchAll(mention)) {
        const missing = afterVerb ?? beforeNoun ?? "";
        const [only, ...others] = successorsOf(missing, catalog.tools);
        // A name like the tool's own is mostly one of its actions.
        if (only === undefined || (only === tool.name && others.length === 0)) continue;
        yield {
          path: [...path, "description"],
          values: [missing],
          message: `The description names the tool ${quote(missing)}, which is not listed.`,
          remedy: `Name the tool that is meant${others.length === 0 ? `, which may be ${quote(only)}` : ""}.`,
        };
      }
    }
  },
};
