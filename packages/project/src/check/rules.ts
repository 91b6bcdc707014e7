/** The rules of `check` itself. The diff, lint and the audit have their own. */
export const checkRules = [
  "source-removed",
  "not-read-only",
  "shared-tool-name",
  "names-other-tool",
  "floating-version",
] as const;

export type CheckRule = (typeof checkRules)[number];
