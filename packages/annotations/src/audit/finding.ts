/** An app directory that has rules about hints. */
export type Directory = "chatgpt" | "claude";

/** The ids of the rules that a finding may have. */
export const annotationRules = [
  "contradictory-hints",
  "destructive-declared-additive",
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
export type AnnotationFinding = {
  /** Null when the finding is about the catalog as a whole. */
  readonly tool: string | null;
  readonly severity: "error" | "warning";
  /** A stable id. */
  readonly rule: (typeof annotationRules)[number];
  /** A JSON Pointer into the tool. */
  readonly path: string;
  readonly message: string;
  readonly remedy: string;
};

/** A finding, before it is given its tool. */
export type Problem = Omit<AnnotationFinding, "tool">;
