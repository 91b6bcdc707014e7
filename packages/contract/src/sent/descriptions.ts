import { plural, sortedJson } from "@capture-schemas/schema-core/internal";
import { valueEdit } from "../diff/summary/text-edit.ts";
import { literal } from "../diff/wording.ts";
import type { Alteration } from "./sent-change.ts";

// Room for a marker such as "… [truncated]".
const longestMarker = 120;

function textOf(description: unknown): string {
  if (description === undefined || description === null) return "";
  return typeof description === "string" ? description.trim() : sortedJson(description);
}

/** What an agent put around a description that it otherwise kept. */
export function addedText(original: unknown, sent: unknown): string {
  const [before, after] = [textOf(original), textOf(sent)];
  return after.includes(before) ? after.replace(before, "").trim() : "";
}

/** How a description reached the model. `name` words it for a place, as in "the description of `n`". */
export function descriptionAlterations(
  name: (subject: string) => string,
  path: string,
  original: unknown,
  sent: unknown,
): Alteration[] {
  const [before, after] = [textOf(original), textOf(sent)];
  const as = (rule: Alteration["rule"], say: (name: string) => string, kept?: number): Alteration[] => [
    { rule, path, say: (subject) => say(name(subject)), ...(kept !== undefined && { kept }) },
  ];
  if (before === after) return [];
  if (after === "") return as("description-lost", (it) => `the model does not see ${it}`);
  if (before === "") return as("description-added", (it) => `the agent makes up ${it}: ${literal(after)}`);
  if (after.includes(before))
    return as(
      "description-extended",
      (it) => `the agent adds to ${it}: ${literal(addedText(before, after))}`,
    );
  const [whole, seen] = [Array.from(before), Array.from(after)];
  // An agent may put a heading before what it keeps.
  const start = Array.from(after.slice(0, Math.max(0, after.indexOf(before.slice(0, 20))))).length;
  const kept = whole.findIndex((character, index) => character !== seen[start + index]);
  const marker = seen.slice(start + kept).join("");
  const isCut = marker.length < kept && marker.length <= longestMarker && /^$|…|\.\.\.|truncat/i.test(marker);
  if (!isCut)
    return as(
      "description-rewritten",
      (it) => `as the model sees it, ${valueEdit(it, before, after).message}`,
    );
  const [part, all] = [kept, whole.length].map((count) => plural(count, "character"));
  return as(
    "description-cut",
    (it) => `the model sees only the first ${part} of ${it}, which has ${all}`,
    kept,
  );
}
