import { claimsReadOnly } from "./claims.ts";
import { namesFacts } from "./facts.ts";
import { foreignChanges, foreignVerb } from "./languages.ts";
import { plainForm, type Verb, verbOf, wordSet } from "./lexicon.ts";
import { type Change, changesIn, objectWords, wordsOf } from "./sentence.ts";

/** What a description says. */
export type DescriptionReading = {
  /** The part that was read, in lower case. */
  readonly text: string;
  /** The first sentence, without a lead-in such as "Use this tool to". */
  readonly summary: string;
  /** The summary's first word, in plain form. */
  readonly opener: string | undefined;
  /** The opener, if it is a known verb. */
  readonly verb: Verb | undefined;
  /** An article or a pronoun follows the opener, which is therefore a verb, known or not. */
  readonly openerHasObject: boolean;
  /** The tool is said to be read-only. */
  readonly saysReadOnly: boolean;
  /** The changes that the tool is said to make. */
  readonly changes: readonly Change[];
};

// A tool says what it does early, and goes on to arguments and examples.
const charactersRead = 2000;

// Capitals before a colon are a label, not a verb: "START HERE: List the tables".
const label = /^\s*\p{Lu}{4,} [\p{L} ]{0,30}: /u;
// What can go wrong is not what a tool does: "403: No permission to update", "GONE: It was deleted".
const errorList = new RegExp(
  [
    /^[ \t#*]*(?:(?:[Pp]ossible |[Cc]ommon )?[Ee]rror(?:s| [Cc]odes| [Rr]esponses)|[Rr]aises|[Tt]hrows)\**:.*(?:\n.+)*/,
    /^[ \t*`-]*(?:[45]\d\d\b|[A-Z]+(?:_[A-Z]+)+[*`]*:).*/,
    /\b(?:Error(?:s| [Cc]odes| [Rr]esponses):|[45]\d\d(?::| -| \(| if | when ))[^.\n]*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);
const markup = /<[^<>]*>|\[[^[\]]*\]|[*`#]|\b(?:e\.g|i\.e|etc|vs)\./g;
const leadIns = [
  /[^\p{L}]/u,
  /[\p{L} ]{1,24} \| /u,
  /(?:important|note|required): /,
  /(?:always |you (?:must|should) )?(?:call|use) (?:this|it)(?: tool)?(?: first)? (?:when (?:you|the user) (?:wants?|needs?) )?to /,
  /(?:(?:this|an?) )?(?:tool|function|endpoint) (?:will|can|to|that) /,
  /this (?:tool|function|endpoint) /,
  /makes? an? (?:request|call) to /,
  /(?:allows|enables|lets|helps) (?:you|users?)(?: to)? /,
  /(?:batch|bulk|\p{L}+(?:al|ive|ent|ck|ct|fe|ul)ly)[ -]/u,
];
const leadIn = new RegExp(`^(?:${leadIns.map(({ source }) => source).join("|")})`, "u");

// These read in a sentence, but are too loose to read in a name: "return_item".
const proseReads = wordSet("audit compute display echo measure obtain return");

// "Returns a new token" starts like a read and is none.
const resultOfChange =
  /^\S+ (?:an? (?:new|newly|fresh|freshly|confirmation|receipt)|the (?:new|newly|created|deleted|updated)|success)\b/;

/** Reads the verbs out of a description, which may be any value. */
export function readDescription(description: unknown): DescriptionReading {
  const text = (typeof description === "string" ? description.slice(0, charactersRead) : "")
    .replace(label, "")
    .replace(errorList, "\n\n")
    .toLowerCase()
    .replace(/^\W*\[read[- ]only\](.*)/s, "$1\n\nread-only")
    .replace(markup, "")
    .replaceAll("’", "'");
  const [lead = "", ...rest] = text
    .split(/[.!?;](?:\s+|$)|[。！？；]|\n\s*\n/)
    .map((sentence) => sentence.replace(/\s+/g, " "))
    .filter((sentence) => /\p{L}/u.test(sentence) && sentence !== "start here");
  const summary = withoutLeadIn(lead);
  const sentences = [summary, ...rest];
  const [first, second = ""] = wordsOf(summary);
  const english = first === undefined ? undefined : verbInProse(plainForm(first), summary, text);
  const foreign = english ? undefined : foreignVerb(summary, text);
  const opener = foreign?.word ?? (first === undefined ? undefined : plainForm(first));
  return {
    text,
    summary,
    opener,
    verb: english ?? foreign,
    openerHasObject: objectWords.has(second),
    saysReadOnly: claimsReadOnly(sentences, english?.kind === "read"),
    changes: [
      ...sentences.flatMap((sentence, index) => changesIn(sentence, index === 0)),
      ...foreignChanges(summary),
    ],
  };
}

function withoutLeadIn(sentence: string): string {
  let rest = sentence;
  while (leadIn.test(rest)) rest = rest.replace(leadIn, "");
  return rest;
}

function verbInProse(word: string, summary: string, text: string): Verb | undefined {
  // A noun is quoted as it is written, since "status" has no plain form.
  const noun = namesFacts(summary, text) ? wordsOf(summary)[0] : undefined;
  const verb: Verb | undefined =
    noun || proseReads.has(word) ? { word: noun ?? word, kind: "read", usage: "verb" } : verbOf(word);
  return verb?.kind === "read" && resultOfChange.test(summary) ? undefined : verb;
}
