/** Each way in which an agent can alter a tool, the worst first, with how much it misleads the model. */
export const severities = {
  "schema-lost": "high",
  "reference-dangling": "high",
  "reference-lost": "high",
  "parameter-lost": "high",
  "constraint-changed": "high",
  "description-cut": "medium",
  "description-lost": "medium",
  "description-rewritten": "medium",
  "constraint-lost": "medium",
  "constraint-added": "medium",
  "parameter-added": "medium",
  undecided: "medium",
  "keyword-changed": "low",
  "keyword-lost": "low",
  "keyword-added": "low",
  "constraint-moved": "low",
  "keyword-moved": "low",
  "description-extended": "low",
  "description-added": "low",
} as const;

/** The stable id of a way in which an agent alters a tool. */
export type SentChangeKind = keyof typeof severities;

/** One difference between a tool and what an agent sent to the model for it. */
export type SentChange = {
  readonly kind: SentChangeKind;
  readonly severity: "high" | "medium" | "low";
  /** A JSON Pointer into the original tool for something lost or moved, and otherwise into the sent one. */
  readonly path: string;
  readonly message: string;
};

/** A change before it is given its kind's severity. */
export type Alteration = Omit<SentChange, "severity">;
