import { changesState } from "../verdict.ts";
import { plainForm, type Verb, verbOf, wordSet } from "./lexicon.ts";
import { joinPhrases } from "./name.ts";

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
  /** The changes that the tool is said to make. */
  readonly changes: readonly Change[];
};

type Change = Pick<Verb, "word" | "kind">;

// A tool says what it does early, and goes on to arguments and examples.
const charactersRead = 2000;

// Capitals before a colon are a label, not a verb: "START HERE: List the tables".
const label = /^\s*\p{Lu}{4,} [\p{L} ]{0,30}: /u;
const markup = /<[^<>]*>|\[[^[\]]*\]|[*`#]|\b(?:e\.g|i\.e|etc|vs)\./g;
const leadIns = [
  /[^\p{L}]/u,
  /[\p{L} ]{1,24} \| /u,
  /use (?:this|it)(?: tool)? (?:when (?:you|the user) (?:wants?|needs?) )?to /,
  /(?:(?:this|an?) )?(?:tool|function|endpoint) (?:will|can|to|that) /,
  /this (?:tool|function|endpoint) /,
  /makes? an? (?:request|call) to /,
  /(?:allows|enables|lets|helps) (?:you|users?)(?: to)? /,
  /(?:batch|bulk|\p{L}+(?:al|ive|ent|ck|ct|fe|ul)ly)[ -]/u,
];
const leadIn = new RegExp(`^(?:${leadIns.map(({ source }) => source).join("|")})`, "u");

// These read in a sentence, but are too loose to read in a name: "return_item".
const proseReads = wordSet("audit compute display measure obtain return");

// "Returns a new token" starts like a read and is none.
const resultOfChange =
  /^\S+ (?:an? (?:new|newly|fresh|freshly|confirmation|receipt)|the (?:new|newly|created|deleted|updated)|success)\b/;

// Few verbs in prose tell of a side effect. "Allows filtering" and "accepts a date" do not.
const effectVerbs = wordSet(`acknowledge archive consume create edit increment insert install mark modify move
  persist publish rename save send set start store submit trigger update upload write`);
const objectWords = wordSet("a all an any each every it its one the their them these this those your");
const subjectWords = wordSet(", : also and automatically but it or otherwise permanently then this tool");
const joiningWords = wordSet(", / : also and automatically optionally or permanently then");
const hedgeWords =
  wordSet(`avoid before can cannot could how instead may must neither never no non nor not nothing
  rather should unlike use whether without`);

const tellingPhrases: readonly (readonly [Change["kind"], RegExp])[] = [
  ["destructive", /\birreversibl[ey]|\b(?:cannot|can't|can not) be (?:undone|reversed|recovered)/],
  ["destructive", /\boverwrit(?:ing|ten)\b|\bwill be (?:permanently )?(?:deleted|lost|replaced)|\bcrud\b/],
  ["write", /\bwill (?:also )?be (?:created|removed|saved|written)\b|\b(?:is|are) (?:marked as|consumed)\b/],
  [
    "write",
    /\bcreated if\b|\bcreating (?:it|one)\b|\bmarking (?:it|them)\b|\bside[- ]effects?\b(?![- ]free|: no)/,
  ],
];

/** Reads the verbs out of a description, which may be any value. */
export function readDescription(description: unknown): DescriptionReading {
  const text = (typeof description === "string" ? description.slice(0, charactersRead) : "")
    .replace(label, "")
    .toLowerCase()
    .replace(markup, "")
    .replaceAll("’", "'");
  const sentences = text
    .split(/[.!?;](?:\s+|$)|\n\s*\n/)
    .map((sentence) => sentence.replace(/\s+/g, " "))
    .filter((sentence) => /\p{L}/u.test(sentence));
  const summary = withoutLeadIn(sentences[0] ?? "");
  const [first, second = ""] = wordsOf(summary);
  const opener = first === undefined ? undefined : plainForm(first);
  return {
    text,
    summary,
    opener,
    verb: opener === undefined ? undefined : verbInProse(opener, summary),
    openerHasObject: objectWords.has(second),
    changes: [summary, ...sentences.slice(1)].flatMap((sentence, index) => [
      ...changingVerbsIn(sentence, index === 0),
      ...tellingPhrasesIn(sentence),
    ]),
  };
}

function withoutLeadIn(sentence: string): string {
  let rest = sentence;
  while (leadIn.test(rest)) rest = rest.replace(leadIn, "");
  return rest;
}

function verbInProse(word: string, summary: string): Verb | undefined {
  const verb: Verb | undefined = proseReads.has(word) ? { word, kind: "read", usage: "verb" } : verbOf(word);
  return verb?.kind === "read" && resultOfChange.test(summary) ? undefined : verb;
}

function wordsOf(sentence: string): string[] {
  return joinPhrases(sentence.replaceAll("n't", " not").match(/[\p{L}\d_]+(?:-[\p{L}\d]+)*|[,/:]/gu) ?? []);
}

function changingVerbsIn(sentence: string, isSummary: boolean): Change[] {
  const changes: Change[] = [];
  const words = wordsOf(sentence);
  let hedged = false;
  for (const [index, word] of words.entries()) {
    const [before, after = ""] = [words[index - 1], words[index + 1]];
    const verb = verbOf(plainForm(word));
    const isPlain = verb?.word === word;
    // What follows "does not" or "needed to update" is not what the tool does, until a "but".
    if (word === "but") hedged = false;
    if (hedgeWords.has(word) || (before === "to" && isPlain && verb.usage !== "noun")) hedged = true;
    if (hedged || !verb || !changesState(verb.kind)) continue;

    const isEffect = verb.kind === "destructive" || effectVerbs.has(verb.word);
    const isSurelyVerb = objectWords.has(after) || (isEffect && verb.usage === "verb");
    if (isSummary && joiningWords.has(before ?? "")) {
      // "Get or rotate keys" joins two verbs, and "Get news and updates" two nouns.
      const joinsOpener = index === 2 && verb.usage !== "noun";
      if (isSurelyVerb || joinsOpener || (isPlain && isEffect && verb.word !== "start")) changes.push(verb);
    } else if (isEffect && isSurelyVerb) {
      // Elsewhere a plain form is advice to the model, as in "Set the limit".
      if (isPlain ? before === "will" : before === undefined || subjectWords.has(before)) changes.push(verb);
    }
  }
  return changes;
}

function tellingPhrasesIn(sentence: string): Change[] {
  return tellingPhrases.flatMap(([kind, phrase]) => {
    const match = phrase.exec(sentence);
    const isHedged = match && wordsOf(sentence.slice(0, match.index)).some((word) => hedgeWords.has(word));
    return match && !isHedged ? { word: match[0], kind } : [];
  });
}
