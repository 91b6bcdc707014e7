import { isDeprecated, ownValue } from "@capture-schemas/schema-core/internal";
import type { Finding } from "../change.ts";
import { said, type Verb } from "../clause.ts";
import type { Comparison } from "../compare-schemas.ts";
import { type Difference, differencesIn } from "../differences.ts";
import { factsOf } from "./facts.ts";
import type { Gap } from "../inclusion/gap.ts";
import { noteFindings } from "./notes.ts";
import { type DiffRule, diffRule } from "../rules.ts";
import { uniqueBy } from "../../schema/sequences.ts";
import { descriptionOf } from "../summary/text-edit.ts";
import { wordDiff } from "../summary/words.ts";
import { isWithin, placeName, type Step } from "../wording.ts";

export type SchemaField = "inputSchema" | "outputSchema";

type Verdict = Pick<Finding, "rule" | "message" | "clause" | "witness">;

/** What is said of a subject: plain words, or a verb and its complement, which can be joined with others. */
type Predicate = string | readonly [verb: Verb, complement?: string];

function subjectIn(field: SchemaField, where: readonly Step[], variant?: string): Subject {
  const isInput = field === "inputSchema";
  const isNamed = where.some((step) => step !== "keys");
  return {
    subject: placeName(where, isInput ? "the input" : "the result"),
    qualifier: `${!isInput && isNamed ? " in the result" : ""}${variant ? ` (${variant})` : ""}`,
  };
}

type Subject = { readonly subject: string; readonly qualifier: string };

const wordsFor = ({ subject, qualifier }: Subject): string => subject + qualifier;

/** What a comparison means for callers: inputs may widen and outputs may narrow. */
export function schemaFindings(field: SchemaField, comparison: Comparison): Finding[] {
  const isInput = field === "inputSchema";
  const differences = differencesIn(comparison);
  const riskIn = ({ narrowing, widening }: Difference): Gap | undefined => (isInput ? narrowing : widening);
  // A doubt in the harmless direction is worth a line only as the news that a change is compatible.
  const isNews = (difference: Difference): boolean =>
    difference.kind !== "undecided" ||
    riskIn(difference) !== undefined ||
    !differences.some((other) => riskIn(other) && isWithin(other.where, difference.where));
  const fromGaps = differences.filter(isNews).map((difference): Finding => {
    const { where, pointer, narrowing, widening } = difference;
    const { within, variants } = narrowing ?? widening ?? {};
    const facts = factsOf(difference);
    return {
      ...verdictOn(difference, isInput, subjectIn(field, where, within?.phrase), comparison),
      path: pointer || `/${field}`,
      where,
      ...facts,
      ...(isInput && newDescription(facts, subjectIn(field, where).subject)),
      ...(within && { values: { ...facts.values, within: within.value } }),
      ...(variants && { variants }),
    };
  });

  const findings = [
    ...fromGaps.map(withRetirement),
    ...comparison.notes.flatMap((edit) => {
      const about = subjectIn(field, edit.where);
      const own = noteFindings(edit, wordsFor(about));
      const step = edit.where.at(-1);
      if (!isInput || !edit.deprecates || typeof step !== "object" || !("property" in step)) return own;
      const path = edit.pointer.slice(0, edit.pointer.lastIndexOf("/"));
      const mark: Finding = {
        rule: "parameter-deprecated",
        path,
        where: edit.where,
        ...said({ ...about, verb: "is now deprecated" }),
      };
      return edit.keyword === "deprecated" ? mark : [mark, ...own];
    }),
  ];
  if (findings.length > 0)
    return uniqueBy(findings, ({ rule, path, message }) => `${rule} ${path} ${message}`);
  const message = `the ${isInput ? "input" : "output"} schema is written differently and means the same`;
  return [{ rule: "respelled", path: `/${field}`, message }];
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

function verdictOn(
  difference: Difference,
  isInput: boolean,
  about: Subject,
  comparison: Comparison,
): Verdict {
  const subject = wordsFor(about);
  const risk = isInput ? difference.narrowing : difference.widening;
  if (difference.kind === "undecided") {
    if (risk && !risk.covered)
      return {
        rule: "undecided",
        message: `${subject} changed and was not compared, because ${difference.reason}`,
      };
    // If only the harmless direction is in doubt, compatibility is proven all the same.
    const rule = isInput ? "constraint-loosened" : "result-narrowed";
    return { rule, message: `${subject} changed in a compatible way` };
  }
  const [rule, predicate] = (isInput ? inputNews : outputNews)(difference);
  const { isUpperLimit } = difference.narrowing ?? difference.widening ?? {};
  const plain: Verdict =
    typeof predicate === "string"
      ? { rule, message: `${subject} ${predicate}` }
      : { rule, ...said({ ...about, verb: predicate[0], complement: predicate[1], isUpperLimit }) };
  const { message } = plain;
  if (diffRule(rule).level !== "breaking") return plain;
  if (risk?.covered && difference.kind !== "property-removed") {
    const edit =
      difference.kind === "value"
        ? `${subject} ${isInput ? "lost" : "gained"} the alternative for ${difference.phrase}, but`
        : `${message}, but only in one alternative, and`;
    return { rule: "alternative-covered", message: `${edit} another takes any object` };
  }
  const successor = isInput && difference.kind === "property-removed" ? difference.successor : undefined;
  const cause = isInput && risk?.property?.isTaken ? successor : risk;
  if (risk && !cause) {
    return rule === "parameter-removed"
      ? { rule, ...said({ ...about, verb: "is gone, though no call is rejected for sending it" }) }
      : { rule, message: `${message}, though no call is rejected for sending it` };
  }
  const { isShown = false, witness, doubt } = cause ? comparison.evidence(cause) : {};
  if (witness !== undefined) return { ...plain, witness };
  if (difference.kind === "property-removed" || risk?.oversized) return plain;
  if (isShown) return doubt ? { rule, message: `${message} (no example, because ${doubt})` } : plain;
  const lack = isInput ? "no call was found that this rejects" : "no result was found that shows it";
  return { rule: "undecided", message: `${message}, but ${lack}${doubt ? `, because ${doubt}` : ""}` };
}

type Decided = Exclude<Difference, { kind: "undecided" }>;

const nowAndBefore = (after: string | undefined, before: string | undefined): string =>
  before === undefined ? `${after}` : `${after} (was ${before})`;

const gone = (renamedTo: readonly Step[] | undefined): string =>
  renamedTo ? `is gone, probably renamed to ${placeName(renamedTo, "")}` : "is gone";

function inputNews(difference: Decided): readonly [DiffRule, Predicate] {
  const narrowed = difference.narrowing !== undefined;
  switch (difference.kind) {
    case "property-removed":
      if (difference.renamedTo) return ["parameter-renamed", gone(difference.renamedTo)];
      return difference.inMap
        ? ["parameter-undeclared", ["is no longer declared, though its object takes any key"]]
        : ["parameter-removed", "is gone"];
    case "property-added":
      if (difference.narrowing?.wasFree)
        return [
          "parameter-declared",
          ["no longer takes any value, since its free-form object now declares it"],
        ];
      return narrowed
        ? ["parameter-required", "is new and required"]
        : ["parameter-added", [difference.widening?.property?.required ? "is new" : "is new and optional"]];
    case "requirement":
      return narrowed
        ? ["parameter-required", "is now required"]
        : ["parameter-optional", ["is now optional"]];
    case "value":
      return narrowed
        ? ["value-removed", ["can no longer be", difference.phrase]]
        : ["value-added", ["can now be", difference.phrase]];
    default: {
      const { kind, before, after, widening } = difference;
      if (narrowed)
        return [
          kind === "type" ? "type-narrowed" : "constraint-tightened",
          ["must now be", nowAndBefore(after, before)],
        ];
      if (widening?.topic === "other keys") return ["constraint-loosened", "now takes undeclared keys"];
      return [
        kind === "type" ? "type-widened" : "constraint-loosened",
        after === undefined
          ? ["no longer has to be", `${before}`]
          : ["may now be", nowAndBefore(after, before)],
      ];
    }
  }
}

function outputNews(difference: Decided): readonly [DiffRule, Predicate] {
  const widened = difference.widening !== undefined;
  const rule = widened ? "result-widened" : "result-narrowed";
  switch (difference.kind) {
    case "property-removed":
      return widened || difference.renamedTo
        ? [widened ? "result-field-removed" : "optional-result-field-removed", gone(difference.renamedTo)]
        : ["optional-result-field-removed", ["is gone"]];
    case "property-added":
      return ["result-field-added", ["is new"]];
    case "requirement":
      return widened ? ["result-field-optional", "may now be missing"] : [rule, ["is now always", "there"]];
    case "value":
      return [rule, [widened ? "can now be" : "can no longer be", difference.phrase]];
    default: {
      const { before, after } = difference;
      if (after === undefined) return [rule, `is no longer sure to be ${before}`];
      return [rule, [widened ? "may now be" : "is now always", nowAndBefore(after, before)]];
    }
  }
}
