/** All that is known of one way in which an agent alters a tool. */
export type SentRuleTraits = {
  /** How much it misleads the model. */
  readonly severity: "high" | "medium" | "low";
  /** The model is told less, so the tokens that this saves are no saving. */
  readonly isLoss?: true;
  /** It comes from the agent and not from the tool, so two tools are enough to show a habit. */
  readonly byAgent?: true;
  /** The lint rule that warns of it beforehand. */
  readonly foreseenBy?: string;
  /** The rule that applies in its place if the agent says the same in a description. */
  readonly movesTo?: "constraint-moved" | "keyword-moved";
  /** The words that each of its messages starts with. */
  readonly lead?: string;
};

const untold = "the model is not told that ";
const inProse = "the model is told only in a description that ";

// The worst come first.
const rules = {
  "schema-lost": { severity: "high", isLoss: true },
  "reference-dangling": { severity: "high" },
  "reference-lost": { severity: "high", isLoss: true },
  "parameter-lost": { severity: "high", isLoss: true, foreseenBy: "schema-size" },
  "constraint-changed": { severity: "high" },
  "name-swapped": { severity: "high", foreseenBy: "tool-name-characters" },
  "description-cut": { severity: "medium", isLoss: true },
  "description-lost": { severity: "medium", isLoss: true, foreseenBy: "schema-size" },
  "description-rewritten": { severity: "medium" },
  "name-cut": { severity: "medium", isLoss: true, foreseenBy: "tool-name-length" },
  "name-changed": { severity: "medium", foreseenBy: "tool-name-characters" },
  "constraint-lost": { severity: "medium", isLoss: true, movesTo: "constraint-moved", lead: untold },
  "constraint-added": { severity: "medium" },
  "parameter-added": { severity: "medium", byAgent: true },
  undecided: { severity: "medium" },
  "app-tool-sent": { severity: "low" },
  "keyword-changed": { severity: "low" },
  "keyword-lost": { severity: "low", isLoss: true, movesTo: "keyword-moved", lead: untold },
  "keyword-added": { severity: "low", byAgent: true },
  "constraint-moved": { severity: "low", lead: inProse },
  "keyword-moved": { severity: "low", lead: inProse },
  "description-extended": { severity: "low", byAgent: true },
  "description-added": { severity: "low" },
  "name-respelled": { severity: "low", byAgent: true },
} as const;

/** The stable id of a way in which an agent alters a tool. */
export type SentRule = keyof typeof rules;

export const sentRules: Readonly<Record<SentRule, SentRuleTraits>> = rules;

/** The ids of those ways, the worst first. */
export const sentChangeKinds: readonly string[] = Object.keys(rules);
