import { isJsonObject, toPointer } from "@capture-schemas/schema-core/internal";
import { declaredHints, hintNames } from "../hints.ts";
import type { Assessment } from "../infer.ts";
import { changesState } from "../verdict.ts";
import type { Problem } from "./finding.ts";

const ifRight = 'If the hint is right, name the tool in the convention\'s "exceptions".';

/** Hints that a client cannot read. */
export function malformedHints({ tool }: Assessment): Problem[] {
  if (!isJsonObject(tool.annotations ?? {})) {
    return [
      {
        severity: "error",
        rule: "invalid-hint",
        path: "/annotations",
        message: "The annotations are not an object.",
        remedy: "Write them as in { readOnlyHint: true }.",
      },
    ];
  }
  const declared = declaredHints(tool);
  return Object.entries(declared).flatMap(([key, value]): Problem | [] => {
    const path = toPointer(["annotations", key]);
    const hint = hintNames.find((name) => spelling(name) === spelling(key));
    if (hint === key && typeof value !== "boolean") {
      const remedy = "Write true or false, without quotes.";
      return { severity: "error", rule: "invalid-hint", path, message: `${key} is not a boolean.`, remedy };
    }
    if (hint === undefined || hint in declared) return [];
    const message = `Clients do not read "${key}".`;
    return { severity: "warning", rule: "misspelled-hint", path, message, remedy: `Write ${hint}.` };
  });
}

/** A tool that says nothing of its effect. */
export function missingHints({ tool }: Assessment): Problem[] {
  const { readOnlyHint, destructiveHint } = declaredHints(tool);
  if ((readOnlyHint ?? destructiveHint) !== undefined) return [];
  return [
    {
      severity: "warning",
      rule: "missing-hints",
      path: "/annotations",
      message: "Without readOnlyHint or destructiveHint, clients assume that a call may overwrite or delete.",
      remedy: "Declare the hints, or let withAnnotations infer them.",
    },
  ];
}

/** Hints that disagree with each other, or with what the tool appears to do. */
export function doubtfulHints({ tool, verdict }: Assessment): Problem[] {
  const { readOnlyHint, destructiveHint } = declaredHints(tool);
  const { effect, reason, byDefault, tentative } = verdict;
  const changes = changesState(effect) && !byDefault;
  const problems: Problem[] = [];
  if (readOnlyHint === true && destructiveHint === true) {
    problems.push({
      severity: "error",
      rule: "contradictory-hints",
      path: "/annotations/destructiveHint",
      message: "It is declared both read-only and destructive.",
      remedy: changes ? "Set readOnlyHint: false." : "Set destructiveHint: false if it only reads.",
    });
  }
  if (readOnlyHint === true && (changes || tentative)) {
    problems.push({
      severity: tentative ? "warning" : "error",
      rule: "write-declared-read-only",
      path: "/annotations/readOnlyHint",
      message: `It is declared read-only, so clients may run it unasked. ${reason}`,
      remedy: `Set readOnlyHint: false${tentative ? " if a call can change anything" : ""}. ${ifRight}`,
    });
  }
  if (readOnlyHint !== true && destructiveHint === false && effect === "destructive") {
    problems.push({
      severity: "warning",
      rule: "destructive-declared-additive",
      path: "/annotations/destructiveHint",
      message: `It is declared to only add. ${reason}`,
      remedy: `Set destructiveHint: true. ${ifRight}`,
    });
  }
  if (effect === "read" && readOnlyHint !== true && (readOnlyHint === false || destructiveHint === true)) {
    problems.push({
      severity: "warning",
      rule: "read-declared-write",
      path: readOnlyHint === false ? "/annotations/readOnlyHint" : "/annotations/destructiveHint",
      message: `It is declared ${destructiveHint ? "destructive" : "a write"}, but may only read. ${reason}`,
      remedy: `Set readOnlyHint: true and destructiveHint: false. ${ifRight}`,
    });
  }
  return problems;
}

function spelling(key: string): string {
  return key.toLowerCase().replace(/[_-]|hint$/g, "");
}
