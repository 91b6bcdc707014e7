/** How a verb takes several complements, if it does, and its form for several subjects, if it has one. */
type Grammar = { readonly conjunction?: "and" | "or"; readonly plural?: string };

const verbs = {
  "must now be": { conjunction: "and" },
  "is now always": { conjunction: "and" },
  "no longer has to be": { conjunction: "or" },
  "can no longer be": { conjunction: "or" },
  "can now be": { conjunction: "or" },
  "may now be": {},
  "now says that it": { conjunction: "and" },
  "no longer says that it": { conjunction: "or" },
  "is gone": { plural: "are gone" },
  "is gone, though no call is rejected for sending it": {
    plural: "are gone, though no call is rejected for sending them",
  },
  "may be gone": {},
  "is now limited, though its free-form object took any value there": {
    plural: "are now limited, though their free-form object took any value there",
  },
  "is new": { plural: "are new" },
  "is new and optional": { plural: "are new and optional" },
  "is now deprecated": { plural: "are now deprecated" },
  "is now deferred": { plural: "are now deferred" },
  "is now optional": { plural: "are now optional" },
  "is now offered": { plural: "are now offered" },
  "is no longer offered": { plural: "are no longer offered" },
  "is no longer declared, though its object takes any key": {
    plural: "are no longer declared, though their objects take any key",
  },
  "is now more open to undeclared properties": {},
  "is now less open to undeclared properties": {},
} as const;

export type Verb = keyof typeof verbs;

export const grammar: Readonly<Record<Verb, Grammar>> = verbs;

/** A message in pieces, which the summary recombines to say several at once. */
export type Clause = {
  readonly subject: string;
  /** What stands for the subject when several tools are meant, if the subject is the tool itself. */
  readonly subjects?: string;
  /** Follows the subject, as " in the result" does. */
  readonly qualifier?: string;
  readonly verb: Verb;
  readonly complement?: string | undefined;
  /** The alternatives that the complement lists, so that two lists can become one. */
  readonly items?: readonly string[] | undefined;
  /** An upper limit is said after the other complements. */
  readonly isUpperLimit?: boolean | undefined;
};

/** A clause's text. `many` is the plural subject to use in place of its own. */
export function sentence({ subject, qualifier = "", verb, complement }: Clause, many?: string): string {
  const opening =
    many === undefined
      ? `${subject}${qualifier} ${verb}`
      : `${many}${qualifier} ${grammar[verb].plural ?? verb}`;
  return complement === undefined ? opening : `${opening} ${complement}`;
}

export function said(clause: Clause): { message: string; clause: Clause } {
  return { message: sentence(clause), clause };
}

/** What happened to a tool, a prompt or the like as a whole. */
export function saidOfWhole(noun: string, verb: Verb, complement?: string): ReturnType<typeof said> {
  return said({ subject: `the ${noun}`, subjects: `the ${noun}s`, verb, complement });
}
