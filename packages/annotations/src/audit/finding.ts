import type { Finding } from "@capture-schemas/schema-core";

/** An app directory that has rules about hints. */
export type Directory = "chatgpt" | "claude";

/** The ids of the rules that a finding may have. */
export const annotationRules = [
  "contradictory-hints",
  "destructive-declared-additive",
  // No finding has this rule, but a stored config may name it in `ignore`.
  "directory-not-ready",
  "invalid-hint",
  "missing-hints",
  "missing-safety-hint",
  "missing-title",
  "misspelled-hint",
  "mixed-operations",
  "name-too-long",
  "read-declared-write",
  "unclassified-tool",
  "uniform-hints",
  "write-declared-read-only",
] as const;

/** One problem with a catalog's hints. */
export type AnnotationFinding = Finding & {
  readonly severity: "error" | "warning";
  readonly rule: (typeof annotationRules)[number];
  readonly remedy: string;
};

/** A finding, before it is given its tool and id. */
export type Problem = Omit<AnnotationFinding, "tool" | "id">;
