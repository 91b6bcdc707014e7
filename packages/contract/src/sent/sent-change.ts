import type { Finding } from "@capture-schemas/schema-core";
import type { SentRule, SentRuleTraits } from "./rules.ts";

/** One difference between a tool and what an agent sent to the model for it. */
export type SentChange = Finding & {
  /** The original tool's name. */
  readonly tool: string;
  readonly rule: SentRule;
  /** The same as `rule`. */
  readonly kind: SentRule;
  readonly severity: SentRuleTraits["severity"];
  /** A JSON Pointer into the original tool for something lost or moved, and otherwise into the sent one. */
  readonly path: string;
  readonly message: string;
  /** For a description that is cut: how many of its characters the model sees. */
  readonly kept?: number;
};

/** A change before it is given its tool, id and severity. */
export type Alteration = Pick<SentChange, "rule" | "path" | "kept"> & {
  /** Its message after the rule's `lead`, given the name of its place. */
  readonly say: (subject: string) => string;
};
