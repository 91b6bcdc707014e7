// For the capture-schemas command, which is released with this package. It is not public API.
export { failingFindings } from "../lint/lint-catalog.ts";
export { bumpFor, diffRule, diffRules, type FailOn, isBlocking, reaches } from "../diff/rules.ts";
export { compareSentTools, type Habit, isForAppsOnly } from "../sent/compare-sent-tools.ts";
export type { FoldedChange } from "../sent/fold.ts";
export { mergeAliases } from "../diff/aliases/published.ts";
export { sentRules } from "../sent/rules.ts";
