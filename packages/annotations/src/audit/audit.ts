import type { Catalog, IgnoreEntry, Tool } from "@capture-schemas/schema-core";
import {
  applyIgnore,
  assertCatalog,
  assertIgnore,
  findingId,
  fromPointer,
  ownValue,
  valueAt,
} from "@capture-schemas/schema-core/internal";
import { type Convention, parseConvention, type Preset } from "../convention.ts";
import { assess, type Assessment, howToDecide, type Inference, isUndecided } from "../infer.ts";
import { invalidOption, oneOf } from "../options.ts";
import type { ToolKind } from "../verdict.ts";
import { chatgptProblems, claudeProblems } from "./directory-rules.ts";
import { type AnnotationFinding, annotationRules, type Directory, type Problem } from "./finding.ts";
import { doubtfulHints, malformedHints, missingHints } from "./hint-rules.ts";
import { uniformHints } from "./uniform-hints.ts";

/** A convention, and the directories whose rules are errors. */
export type AuditOptions = Convention & {
  readonly directories?: readonly Directory[] | undefined;
  /** Findings to pass over. */
  readonly ignore?: readonly IgnoreEntry[] | undefined;
};

/** Each tool's inference in the catalog's order, how many there are of each kind, and what is wrong. */
export type Audit = {
  readonly tools: readonly Inference[];
  readonly totals: Readonly<Record<ToolKind, number>>;
  readonly findings: readonly AnnotationFinding[];
  readonly ignored: readonly AnnotationFinding[];
};

/** Compares the hints that tools declare with what they appear to do, and with the rules of the directories named. */
export function auditAnnotations(catalog: Catalog, options?: Preset | AuditOptions): Audit {
  const rules = parseConvention(options, ["directories", "ignore"]);
  const directories = parseDirectories(ownValue(options, "directories"));
  const ignore = typeof options === "object" ? (options.ignore ?? []) : [];
  assertIgnore(ignore, "annotation", annotationRules);
  assertCatalog(catalog);
  const assessments = catalog.tools.map((tool) => assess(tool, rules));
  const totals = { read: 0, write: 0, destructive: 0, unknown: 0 };
  for (const { inference } of assessments) totals[inference.kind]++;

  const byTool = assessments.flatMap((assessment) =>
    [
      ...malformedHints(assessment),
      ...doubtfulHints(assessment),
      ...(rules.strict ? undecidedTool(assessment) : []),
      ...(directories.includes("chatgpt") ? chatgptProblems(assessment) : missingHints(assessment)),
      ...(directories.includes("claude") ? claudeProblems(assessment) : []),
    ].map((problem) => toFinding(problem, assessment.tool)),
  );
  const overall = uniformHints(assessments).map((problem) => toFinding(problem));
  const { kept, ignored } = applyIgnore([...byTool, ...overall], ignore);
  return { tools: assessments.map(({ inference }) => inference), totals, findings: kept, ignored };
}

function toFinding(problem: Problem, tool?: Tool): AnnotationFinding {
  const { rule, path } = problem;
  // No rule is about a whole input schema, so an edit to one must not change an id.
  const value = path.startsWith("/annotations") ? valueAt(tool, fromPointer(path)) : undefined;
  const name = tool?.name ?? null;
  return { id: findingId(rule, name, path, value ?? null), tool: name, ...problem };
}

function parseDirectories(directories: unknown = []): Directory[] {
  if (!Array.isArray(directories)) {
    throw invalidOption('The option "directories" is not a list.', 'Write it as in ["chatgpt", "claude"].');
  }
  return directories.map((directory) => oneOf(directory, ["chatgpt", "claude"], "directory"));
}

function undecidedTool(assessment: Assessment): Problem[] {
  if (!isUndecided(assessment)) return [];
  const message = `No rule decides its kind. ${assessment.verdict.reason}`;
  return [{ severity: "error", rule: "unclassified-tool", path: "/name", message, remedy: howToDecide }];
}
