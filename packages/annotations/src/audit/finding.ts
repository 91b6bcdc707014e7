/** An app directory that has rules about hints. */
export type Directory = "chatgpt" | "claude";

/** One problem with a catalog's hints. */
export type AnnotationFinding = {
  /** Null when the finding is about the catalog as a whole. */
  readonly tool: string | null;
  readonly severity: "error" | "warning";
  /** A stable id. */
  readonly rule: string;
  /** A JSON Pointer into the tool. */
  readonly path: string;
  readonly message: string;
  readonly remedy: string;
};

/** A finding, before it is given its tool. */
export type Problem = Omit<AnnotationFinding, "tool">;
