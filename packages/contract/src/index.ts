export { lintCatalog, type LintFinding, type LintResult } from "./lint/lint-catalog.ts";
export { type LintOptions, lintRules, lintTargets } from "./lint/options.ts";
