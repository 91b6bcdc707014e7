/** What a tool does. `unknown` claims nothing. */
export type ToolKind = "read" | "write" | "destructive" | "unknown";

/** A kind, or `additive`: a write that its author says only adds. */
export type Effect = ToolKind | "additive";

/** One decision about a tool. */
export type Verdict = {
  readonly effect: Effect;
  readonly reason: string;
  /** No rule matched, and the effect is only the preset's default. */
  readonly byDefault?: boolean;
  /** There is a sign of a change, too weak to call an author who says otherwise wrong. */
  readonly tentative?: boolean;
};

// `unknown` outranks the two effects that lift a prompt, since it could be anything.
const danger: Readonly<Record<Effect, number>> = {
  read: 0,
  additive: 1,
  unknown: 2,
  write: 3,
  destructive: 4,
};

/** The first of the most dangerous verdicts. */
export function mostDangerous(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  let worst: Verdict | undefined;
  for (const verdict of verdicts) {
    if (verdict && (!worst || danger[verdict.effect] > danger[worst.effect])) worst = verdict;
  }
  return worst;
}

export function changesState(effect: string | undefined): boolean {
  return effect === "write" || effect === "additive" || effect === "destructive";
}

/** What each effect does, to follow a subject in a reason. */
export const doing: Readonly<Record<Effect, string>> = {
  read: "reads",
  additive: "only adds",
  write: "writes",
  destructive: "destroys",
  unknown: "may read or write",
};
