import type { CatalogDiff, ChangeLevel, SummaryEntry } from "@capture-schemas/contract";
import { diffRule, isBlocking } from "@capture-schemas/contract/internal";
import { countText, groupsByKey, plural } from "@capture-schemas/schema-core/internal";
import { ignoredNote } from "../../output/ignoring.ts";

export const levelWords: Readonly<Record<ChangeLevel, { title: string; count: string }>> = {
  breaking: { title: "Breaking", count: "breaking" },
  review: { title: "To review", count: "to review" },
  safe: { title: "Safe", count: "safe" },
  same: { title: "Only respelled", count: "only respelled" },
};

const subjectNouns = {
  instructions: ["server", "servers"],
  systemPrompt: ["agent", "agents"],
  capability: ["capability", "capabilities"],
  prompt: ["prompt", "prompts"],
  resourceTemplate: ["resource template", "resource templates"],
  resource: ["resource", "resources"],
} as const;

const uncomparedWords = {
  server:
    "Only tools were compared, since just one side records the server's instructions, prompts and resources.",
  systemPrompt: "The system prompt was not compared, since just one side records it.",
  passes: "Prompts and resources were not compared pass by pass, since the old side does not record that.",
  prompts: "Prompts were not compared, since just one side lists them.",
  resourceTemplates: "Resource templates were not compared, since just one side lists them.",
  resources: "Resources were not compared, since just one side lists them.",
};
const namesInLabel = 3;

/** The entries of each level that has any, the worst first. */
export function byLevel(entries: readonly SummaryEntry[]): [ChangeLevel, SummaryEntry[]][] {
  return [...groupsByKey(entries, ({ level }) => level)];
}

/** What the changes come to, or nothing if there are none to report. */
export function verdict({ summary, acceptedBreaks, bump }: CatalogDiff): string {
  const step = bump === "none" ? "" : ` This calls for a ${bump} version.`;
  if (summary[0]?.level === "breaking") return `Callers may break.${step}`;
  if (summary.some(isBlocking))
    return `Not every change could be proven compatible${step && ", so it counts as a major version"}.`;
  if (acceptedBreaks.length > 0) return `Every break is accepted.${step}`;
  if (summary.length === 0) return "";
  return `Nothing breaks${summary[0]?.level === "review" ? ", but there is something to review" : ""}.${step}`;
}

/** The count of entries, the change in tokens, and what was left out. */
export function totals(diff: CatalogDiff): string {
  const { changes, summary, ignored, tokens, systemPromptTokens } = diff;
  const told = new Set(summary.flatMap(({ ids }) => ids));
  const respellings = changes.filter(({ id }) => !told.has(id)).length;
  const counts = byLevel(summary).map(([level, { length }]) =>
    plural(length, levelWords[level].count, levelWords[level].count),
  );
  const none = ignored.length > 0 ? "Nothing to report." : "No changes.";
  return [
    `${summary.length > 0 ? `${plural(summary.length, "change")}: ${counts.join(", ")}.` : none}${ignoredNote(ignored.length, "change")}`,
    ...(respellings > 0 ? [`Not listed: ${plural(respellings, "respelling")}.`] : []),
    ...growth("About", tokens),
    ...(systemPromptTokens ? growth("The system prompt has about", systemPromptTokens) : []),
    ...uncomparedNotes(diff),
  ].join(" ");
}

/** A sentence for each thing that was left out. */
export function uncomparedNotes({
  schemasOnly,
  uncompared,
}: Pick<CatalogDiff, "schemasOnly" | "uncompared">): string[] {
  return [
    ...(schemasOnly ? ["Only input schemas were compared, since a folder has no lock."] : []),
    ...(uncompared ?? []).map((part) => uncomparedWords[part]),
  ];
}

function growth(opening: string, { before, after }: CatalogDiff["tokens"]): string[] {
  const amount = `${plural(Math.abs(after - before), "token")} ${after > before ? "more" : "fewer"}`;
  const counts = [before, after].map(countText);
  return after === before ? [] : [`${opening} ${amount} (${counts.join(" → ")}).`];
}

/** What an entry is about: a few names after a noun, or else a count with the names to list apart. */
export function labelOf({ tools, subject, rule }: SummaryEntry): {
  lead: string;
  names: string[];
  listed: string[];
} {
  const [noun, nouns] = subject ? subjectNouns[subject] : ["tool", "tools"];
  const names = tools.map((tool) => tool || '""');
  if (names.length > namesInLabel)
    return {
      lead: plural(names.length, noun, nouns),
      names: [],
      listed: diffRule(rule).routine ? [] : names,
    };
  return { lead: subject ? (names.length > 1 ? nouns : noun) : "", names, listed: [] };
}

/** A witness with the words that introduce it. Long text and lists are summed up; JSON output has them whole. */
export function proof({ witness, rule, tools }: SummaryEntry): { lead: string; value: string } | undefined {
  if (witness === undefined) return undefined;
  const lead =
    diffRule(rule).about === "result" ? "possible now, ruled out before" : "worked before, rejected now";
  return { lead: `${lead}${tools.length > 1 ? " (in the first)" : ""}:`, value: brief(witness) };
}

/** An entry's message, which need not quote an edit that is shown beneath it. */
export function headline(entry: SummaryEntry): string {
  const edit = soleEdit(entry);
  const text = inPasses(edit ? `${edit.name} changed` : entry.message, entry);
  return entry.omitsText ? `${text} (--format json has each text)` : text;
}

/** A message with the passes that it is confined to, if any. */
export function inPasses(message: string, { passes = [] }: SummaryEntry): string {
  if (passes.length === 0) return message;
  return `${message} (in ${passes.length > 1 ? "passes" : "pass"} ${passes.map(quoted).join(", ")})`;
}

const quoted = (name: string): string => `\`${name.replaceAll("`", "'")}\``;

type Edit = NonNullable<SummaryEntry["edits"]>[number];

/** Says which text an edit is to, as far as the headline has not. */
export function editLabel(entry: SummaryEntry, { name, place, tool }: Edit): string {
  const label = [
    ...(soleEdit(entry) ? [] : [entry.rule === "parameter-renamed" ? name : (place ?? name)]),
    ...(tool === undefined ? [] : [`in ${quoted(tool)}`]),
  ].join(" ");
  return label && `${label}: `;
}

/** The edit to text that is all that an entry is about, if there is one. */
function soleEdit({ rule, edits: [edit, ...others] = [] }: SummaryEntry): Edit | undefined {
  return others.length === 0 && diffRule(rule).about !== "parameter" ? edit : undefined;
}

function brief(value: unknown): string {
  if (typeof value === "string" && value.length > 80) {
    const characters = Array.from(value);
    return `${JSON.stringify(`${characters.slice(0, 12).join("")}…`)} (${plural(characters.length, "character")})`;
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${few(value, 12, brief, "item", "items")}]`;
  const entry = ([key, item]: [string, unknown]): string => `${brief(key)}:${brief(item)}`;
  return `{${few(Object.entries(value), 40, entry, "property", "properties")}}`;
}

function few<T>(
  items: readonly T[],
  most: number,
  write: (item: T) => string,
  noun: string,
  nouns: string,
): string {
  if (items.length <= most) return items.map(write).join();
  return `${items.slice(0, 2).map(write).join()},… (${plural(items.length, noun, nouns)})`;
}
