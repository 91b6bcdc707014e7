import { isDeprecated, ownValue } from "@capture-schemas/schema-core/internal";
import { uniqueBy } from "../../schema/sequences.ts";
import type { Finding } from "../change.ts";
import { said } from "../clause.ts";
import type { Comparison } from "../compare-schemas.ts";
import { type Difference, differencesIn } from "../differences.ts";
import type { Gap } from "../inclusion/gap.ts";
import type { NoteEdit } from "../note-edits.ts";
import { descriptionOf } from "../summary/text-edit.ts";
import { wordDiff } from "../summary/words.ts";
import { isWithin, nameAt, placeName, type Step } from "../wording.ts";
import { factsOf } from "./facts.ts";
import { noteFindings } from "./notes.ts";
import { movedBetweenVariants, storiesOf } from "./stories.ts";
import { type Subject, verdictOn } from "./verdicts.ts";

export type SchemaField = "inputSchema" | "outputSchema";

function subjectIn(field: SchemaField, where: readonly Step[], variant?: string): Subject {
  const isInput = field === "inputSchema";
  const isNamed = where.some((step) => step !== "keys");
  return {
    subject: placeName(where, isInput ? "the input" : "the result"),
    qualifier: `${!isInput && isNamed ? " in the result" : ""}${variant ? ` (${variant})` : ""}`,
  };
}

/** What a comparison means for callers: inputs may widen and outputs may narrow. */
export function schemaFindings(field: SchemaField, comparison: Comparison): Finding[] {
  const findings = [
    ...gapFindings(field, comparison).map(withRetirement),
    ...comparison.notes.flatMap((edit) => annotationFindings(field, edit)),
  ];
  if (findings.length > 0)
    return uniqueBy(findings, ({ rule, path, message }) => `${rule} ${path} ${message}`);
  const message = `the ${field === "inputSchema" ? "input" : "output"} schema is written differently and means the same`;
  return [{ rule: "respelled", path: `/${field}`, message }];
}

function gapFindings(field: SchemaField, comparison: Comparison): Finding[] {
  const isInput = field === "inputSchema";
  const all = differencesIn(comparison);
  const riskIn = ({ narrowing, widening }: Difference): Gap | undefined => (isInput ? narrowing : widening);
  // A doubt in the harmless direction is worth a line only as the news that a change is compatible.
  const differences = all.filter(
    (difference) =>
      difference.kind !== "undecided" ||
      riskIn(difference) !== undefined ||
      !all.some((other) => riskIn(other) && isWithin(other.where, difference.where)),
  );
  const moved = movedBetweenVariants(differences);
  const stories = storiesOf(
    differences.filter((difference) => !moved.has(difference)),
    riskIn,
  );
  return differences.map((difference) => {
    const { where, pointer, narrowing, widening } = difference;
    const { within, variants } = narrowing ?? widening ?? {};
    const [facts, story] = [factsOf(difference), stories.get(difference)];
    const variant = within?.phrase ?? moved.get(difference);
    return {
      ...verdictOn(difference, isInput, subjectIn(field, where, variant), comparison),
      path: pointer || `/${field}`,
      where,
      ...facts,
      ...(isInput && newDescription(facts, subjectIn(field, where).subject)),
      ...(within && { values: { ...facts.values, within: within.value } }),
      ...(variants && { variants: variants.map(({ value }) => value) }),
      ...(story !== undefined && { story: `${field} ${story}` }),
    };
  });
}

/** A flag that marks a parameter deprecated needs no line of its own. A text that does still has one. */
function annotationFindings(field: SchemaField, edit: NoteEdit): Finding[] {
  const { where, pointer, keyword, deprecates } = edit;
  const about = subjectIn(field, where);
  const own = noteFindings(edit, about.subject + about.qualifier);
  if (field !== "inputSchema" || !deprecates || nameAt(where) === undefined) return own;
  const path = pointer.slice(0, pointer.lastIndexOf("/"));
  const mark: Finding = {
    rule: "parameter-deprecated",
    path,
    where,
    ...said({ ...about, verb: "is now deprecated" }),
  };
  return keyword === "deprecated" ? [mark] : [mark, ...own];
}

/** Removing what was marked deprecated has a rule of its own, so that a team can allow it. */
function withRetirement(finding: Finding): Finding {
  const { rule, property } = finding;
  if (rule !== "parameter-removed" || !isDeprecated(property?.schema)) return finding;
  return { ...finding, rule: "deprecated-parameter-removed", plainRule: rule };
}

/** The model reads what a new parameter says of itself, so a reviewer must see it too. */
function newDescription(
  { property }: Pick<Finding, "property">,
  place: string,
): Pick<Finding, "after" | "text"> {
  const description = property?.edit === "added" ? ownValue(property.schema, "description") : undefined;
  if (typeof description !== "string" || description.trim() === "") return {};
  return {
    after: description,
    text: { name: descriptionOf(place), place, words: wordDiff("", description) },
  };
}
