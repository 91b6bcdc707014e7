export { lintCatalog, type LintFinding, type LintResult } from "./lint/lint-catalog.ts";
export { type LintOptions, lintRules, lintTargets } from "./lint/options.ts";
export type { TargetName } from "./lint/target.ts";
export type { Change } from "./diff/change.ts";
export type { SummaryEntry } from "./diff/summary/entries.ts";
export { type CatalogDiff, diffCatalogs, type DiffOptions } from "./diff/diff-catalogs.ts";
export { type Bump, type ChangeLevel, type DiffRule, diffRules } from "./diff/rules.ts";
export { compareSentTool } from "./sent/compare-sent-tool.ts";
export { type SentChange, type SentChangeKind, sentChangeKinds } from "./sent/sent-change.ts";
