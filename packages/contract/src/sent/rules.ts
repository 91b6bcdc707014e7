/** The stable id of a way in which an agent alters a tool. */
export type SentRule =
  | "schema-lost"
  | "reference-dangling"
  | "reference-lost"
  | "parameter-lost"
  | "constraint-changed"
  | "name-swapped"
  | "description-cut"
  | "description-lost"
  | "description-rewritten"
  | "name-cut"
  | "name-changed"
  | "constraint-lost"
  | "constraint-added"
  | "parameter-added"
  | "undecided"
  | "app-tool-sent"
  | "keyword-changed"
  | "keyword-lost"
  | "keyword-added"
  | "constraint-moved"
  | "keyword-moved"
  | "description-extended"
  | "description-added"
  | "name-respelled";

/** All that is known of one way in which an agent alters a tool. */
export type SentRuleTraits = {
  /** How much it misleads the model. */
  readonly severity: "high" | "medium" | "low";
  /** The model is told less, so the tokens that this saves are no saving. */
  readonly isLoss?: true;
  /** It comes from the agent and not from the tool, so two tools are enough to show a habit. */
  readonly byAgent?: true;
  /** What the tool's author can do about it. */
  readonly remedy: string;
  /** The lint rule that warns of it beforehand. */
  readonly foreseenBy?: string;
  /** The rule that applies in its place if the agent says the same in a description. */
  readonly movesTo?: SentRule;
  /** The words that each of its messages starts with. */
  readonly lead?: string;
};

const untold = "the model is not told that ";
const inProse = "the model is told only in a description that ";
const plainer = "Make the schema smaller and plainer.";
const inline = "Write the definition out where it is used.";
const plainName = "Name the tool with letters, digits and `_` alone.";
const sayIt = "Say it in the description too.";
const harmless = "Nothing is lost, so this needs no remedy.";

// The worst come first.
export const sentRules: Readonly<Record<SentRule, SentRuleTraits>> = {
  "schema-lost": { severity: "high", remedy: plainer, isLoss: true },
  "reference-dangling": { severity: "high", remedy: inline },
  "reference-lost": { severity: "high", remedy: inline, isLoss: true },
  "parameter-lost": { severity: "high", remedy: plainer, isLoss: true, foreseenBy: "schema-size" },
  "constraint-changed": {
    severity: "high",
    remedy: "Write the constraint with plainer keywords, and say it in the description too.",
  },
  "name-swapped": {
    severity: "high",
    remedy: "Rename one of the two, so that they differ in more than their marks.",
    foreseenBy: "tool-name-characters",
  },
  "description-cut": {
    severity: "medium",
    remedy: "Shorten the description, or put what matters most first.",
    isLoss: true,
  },
  "description-lost": {
    severity: "medium",
    remedy: "Make the schema smaller, or say what matters in the tool's own description.",
    isLoss: true,
    foreseenBy: "schema-size",
  },
  "description-rewritten": {
    severity: "medium",
    remedy: "Check that the new text still says what you mean, and reword yours if not.",
  },
  "name-cut": {
    severity: "medium",
    remedy: "Shorten the name of the tool or of the server.",
    isLoss: true,
    foreseenBy: "tool-name-length",
  },
  "name-changed": { severity: "medium", remedy: plainName, foreseenBy: "tool-name-characters" },
  "constraint-lost": {
    severity: "medium",
    remedy: sayIt,
    isLoss: true,
    movesTo: "constraint-moved",
    lead: untold,
  },
  "constraint-added": {
    severity: "medium",
    remedy: "Check that no call which you need breaks this constraint.",
  },
  "parameter-added": {
    severity: "medium",
    remedy: "Let the server accept and ignore this parameter.",
    byAgent: true,
  },
  undecided: {
    severity: "medium",
    remedy: "Compare the two schemas yourself, or write this one with plainer keywords.",
  },
  "app-tool-sent": { severity: "low", remedy: "Do not offer the tool to clients that show no apps." },
  "keyword-changed": { severity: "low", remedy: sayIt },
  "keyword-lost": { severity: "low", remedy: sayIt, isLoss: true, movesTo: "keyword-moved", lead: untold },
  "keyword-added": { severity: "low", remedy: harmless, byAgent: true },
  "constraint-moved": { severity: "low", remedy: harmless, lead: inProse },
  "keyword-moved": { severity: "low", remedy: harmless, lead: inProse },
  "description-extended": { severity: "low", remedy: harmless, byAgent: true },
  "description-added": { severity: "low", remedy: "Write a description of your own." },
  "name-respelled": { severity: "low", remedy: plainName, byAgent: true },
};

/** The ids of the rules, the worst first. */
export const sentChangeKinds: readonly string[] = Object.keys(sentRules);
