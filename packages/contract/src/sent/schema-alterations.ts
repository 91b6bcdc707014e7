import type { Tool } from "@capture-schemas/schema-core";
import { fromPointer, sortedJson, valueAt } from "@capture-schemas/schema-core/internal";
import type { Comparison } from "../diff/compare-schemas.ts";
import { type Difference, differencesIn } from "../diff/differences.ts";
import type { NoteEdit } from "../diff/note-edits.ts";
import { literal, placeName, quoted, type Step } from "../diff/wording.ts";
import { addedText, descriptionAlterations } from "./descriptions.ts";
import { sentRules } from "./rules.ts";
import type { Alteration } from "./sent-change.ts";

export type Placed = Alteration & { readonly where: readonly Step[] };

type Say = Alteration["say"];

export const subjectAt = (where: readonly Step[]): string => placeName(where, "the input");

const takesNoOthers = (where: readonly Step[]): string =>
  `takes only the ${where.length === 0 ? "parameters" : "properties"} that it lists`;

/** What a comparison of two input schemas means for the model. */
export function schemaAlterations(comparison: Comparison, original: Tool, sent: Tool): Placed[] {
  const differences = differencesIn(comparison);
  const references = [
    ...comparison.notes.flatMap(danglingReference),
    ...differences.flatMap((difference) => lostReference(difference, original, sent)),
  ];
  // All that is missing below a broken reference is that one fault.
  const broken = new Set(references.map(({ where }) => sortedJson(where)));
  const isIntact = ({ where }: { where: readonly Step[] }): boolean =>
    broken.size === 0 ||
    ![[], ...where.map((_, end) => where.slice(0, end + 1))].some((start) => broken.has(sortedJson(start)));

  const alterations = [
    ...differences.filter(isIntact).flatMap((difference) => fromDifference(difference, original)),
    ...comparison.notes.filter(isIntact).flatMap(fromNote),
  ];
  return [...references, ...withMoves(alterations, comparison.notes, original, sent)];
}

function danglingReference({ kind, keyword, where, pointer, before, after }: NoteEdit): Placed[] {
  if (kind !== "unreadable" || keyword !== "$ref" || after === undefined || before !== undefined) return [];
  const say: Say = (it) =>
    `the model is not told what ${it} is: its \`$ref\` to ${literal(after)} leads nowhere`;
  return [{ rule: "reference-dangling", where, path: pointer, say }];
}

function lostReference(difference: Difference, original: Tool, sent: Tool): Placed[] {
  if (difference.kind !== "type" || difference.after !== undefined) return [];
  const { where, pointer } = difference;
  const reference = [...fromPointer(pointer), "$ref"];
  if (valueAt(original, reference) === undefined || valueAt(sent, reference) !== undefined) return [];
  const say: Say = (it) => `the model is not told what ${it} is: its \`$ref\` is deleted`;
  return [{ rule: "reference-lost", where, path: `${pointer}/$ref`, say }];
}

function fromDifference(difference: Difference, original: Tool): Placed[] {
  const { where, pointer, narrowing, widening } = difference;
  const as = (rule: Placed["rule"], say: Say, path = pointer): Placed[] => [{ rule, where, path, say }];
  const lost = (fact: string): Placed[] =>
    as("constraint-lost", (it) => `${it} ${fact}`, widening?.wide.pointer);
  const added = (fact: string): Placed[] =>
    as("constraint-added", (it) => `the model is told that ${it} ${fact}, which the original does not say`);
  const changed = (told: string, fact: string): Placed[] =>
    as("constraint-changed", (it) => `the model is ${told} that ${it} ${fact}`);

  switch (difference.kind) {
    case "property-removed": {
      const { renamedTo } = difference;
      const lead = renamedTo ? `sees ${subjectAt(renamedTo)} in place of` : "is not told about";
      return as("parameter-lost", (it) => `the model ${lead} ${it}`);
    }
    case "property-added":
      return as(
        "parameter-added",
        (it) =>
          `the model is ${narrowing ? "told to send" : "offered"} ${it}, which the original does not have`,
      );
    case "requirement":
      return narrowing ? added("is required") : lost("is required");
    case "value":
      return narrowing
        ? changed("not told", `can be ${difference.phrase}`)
        : changed("told", `can be ${difference.phrase}, which the original refuses`);
    case "undecided":
      return as("undecided", (it) => `${it} is altered and was not compared, because ${difference.reason}`);
    default: {
      const { before, after } = difference;
      // The bounds of `format: "int32"` are implied, so losing them is reported as the loss of that format.
      if (
        after === undefined &&
        widening &&
        valueAt(original, fromPointer(widening.wide.pointer)) === "int32"
      )
        return lost("is in int32 format");
      if ((narrowing ?? widening)?.topic === "other keys")
        return narrowing ? added(takesNoOthers(where)) : lost(takesNoOthers(where));
      if (after === undefined) return lost(`is ${before}`);
      if (before === undefined) return added(`is ${after}`);
      return changed("told", `is ${after}, where the original says ${before}`);
    }
  }
}

function fromNote({ kind, keyword, where, pointer: path, before, after }: NoteEdit): Placed[] {
  const as = (rule: Placed["rule"], say: Say): Placed[] => [{ rule, where, path, say }];
  if (kind === "undecided")
    return as("undecided", (it) => `${it} is altered and was not compared, because ${keyword}`);
  if (kind === "openness") {
    return after
      ? as("keyword-lost", (it) => `${it} ${takesNoOthers(where)}`)
      : as("keyword-added", (it) => `the model is told that ${it} ${takesNoOthers(where)}`);
  }
  if (keyword === "description") {
    const found = descriptionAlterations((it) => `the description of ${it}`, path, before, after);
    return found.map((each) => ({ ...each, where }));
  }
  const name = keyword === "default" ? "the default" : quoted(keyword);
  if (after === undefined) return as("keyword-lost", (it) => `${name} of ${it} is ${literal(before)}`);
  const claim: Say = (it) => `the model is told that ${name} of ${it} is ${literal(after)}`;
  return before === undefined
    ? as("keyword-added", (it) => `${claim(it)}, which the original does not say`)
    : as("keyword-changed", (it) => `${claim(it)}, where the original says ${literal(before)}`);
}

/** Some agents write what they strip into the description beside it, which is a move and not a loss. */
function withMoves(
  alterations: readonly Placed[],
  notes: readonly NoteEdit[],
  original: Tool,
  sent: Tool,
): Placed[] {
  const additions = new Map([["[]", addedText(original.description, sent.description)]]);
  for (const { keyword, where, before, after } of notes) {
    const place = sortedJson(where);
    if (keyword === "description")
      additions.set(place, `${additions.get(place) ?? ""} ${addedText(before, after)}`);
  }
  return alterations.map((alteration) => {
    const rule = sentRules[alteration.rule].movesTo;
    const path = fromPointer(alteration.path);
    const text = additions.get(sortedJson(alteration.where));
    const isMoved = rule && text && mentions(text, path.at(-1) ?? "", valueAt(original, path));
    return isMoved ? { ...alteration, rule } : alteration;
  });
}

function mentions(text: string, keyword: string, value: unknown): boolean {
  const words = text.split(/[\s"'`,:;={}()[\]]+/).map((word) => word.replace(/\.$/, ""));
  if (words.includes(keyword)) return true;
  return typeof value === "number"
    ? words.includes(String(value))
    : typeof value === "string" && value.length > 2 && text.includes(value);
}
