import type { Finding } from "../change.ts";
import { type Clause, said, type Verb } from "../clause.ts";
import type { Comparison } from "../compare-schemas.ts";
import type { Difference } from "../differences.ts";
import { type DiffRule, diffRule } from "../rules.ts";
import { list } from "../../schema/wording.ts";
import { cutShort, mostListed, placeName, type Step } from "../wording.ts";

type Verdict = Pick<Finding, "rule" | "message" | "clause" | "witness">;

/** What is said of a subject: plain words, or a verb and its complement, which can be joined with others. */
type Predicate = string | readonly [verb: Verb, complement?: string];

export type Subject = Required<Pick<Clause, "subject" | "qualifier">>;

/** A difference's rule and words. One that would break callers counts as a break only once a value shows it. */
export function verdictOn(
  difference: Difference,
  isInput: boolean,
  about: Subject,
  comparison: Comparison,
): Verdict {
  const subject = about.subject + about.qualifier;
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
  const { isUpperLimit, lost } = difference.narrowing ?? difference.widening ?? {};
  const items = lost && cutShort(lost, mostListed);
  const plain: Verdict =
    typeof predicate === "string"
      ? { rule, message: `${subject} ${predicate}` }
      : {
          rule,
          ...said({
            ...about,
            verb: predicate[0],
            complement: items ? list(items, "or") : predicate[1],
            items,
            isUpperLimit,
          }),
        };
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
        return ["parameter-declared", ["is now limited, though its free-form object took any value there"]];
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
      if ((difference.narrowing ?? widening)?.lost)
        return narrowed ? ["type-narrowed", ["can no longer be"]] : ["type-widened", ["can now be"]];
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
      if ((difference.widening ?? difference.narrowing)?.lost)
        return [rule, [widened ? "can now be" : "can no longer be"]];
      if (after === undefined) return [rule, `is no longer sure to be ${before}`];
      return [rule, [widened ? "may now be" : "is now always", nowAndBefore(after, before)]];
    }
  }
}
