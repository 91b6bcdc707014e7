import { changesState } from "../verdict.ts";
import { holdsOperations, makingVerbs, plainForm, type Verb, verbOf, wordSet } from "./lexicon.ts";
import { joinPhrases } from "./name.ts";
import { tellingPhrases } from "./phrases.ts";

/** A verb or a phrase that tells of a change. */
export type Change = Pick<Verb, "word" | "kind">;

/** Words that start an object, and so show that the word before them is a verb. */
export const objectWords: ReadonlySet<string> = wordSet(
  "a all an any each every it its one the their them these this those your",
);

const subjectWords = wordSet(", : also and automatically but it or otherwise permanently then this tool");
const joiningWords = wordSet(", / : also and automatically completely optionally or permanently then");
const hedgeWords = wordSet(
  `avoid before can cannot could how instead may must neither never no non nor not nothing rather should unlike
   use whether without`,
);

// Few verbs in prose tell of a side effect. "Allows filtering" and "accepts a date" do not.
const effectVerbs = wordSet(
  `acknowledge archive consume create edit increment insert install mark modify move persist publish rename save
   send set start store submit trigger update upload write`,
);

// The "not" of "If it is not found, creates it" denies nothing that follows.
const condition = /^(?:if|unless|when) [^,]*, /;

/** The words of a lower-case sentence, and the marks that join them. */
export function wordsOf(sentence: string): string[] {
  return joinPhrases(sentence.replaceAll("n't", " not").match(/[\p{L}\d_]+(?:-[\p{L}\d]+)*|[,/:]/gu) ?? []);
}

/** The changes that a lower-case sentence says a tool makes. The summary is the description's first. */
export function changesIn(sentence: string, isSummary: boolean): Change[] {
  const statement = sentence.replace(condition, "");
  const words = wordsOf(statement);
  const opener = plainForm(words[0] ?? "");
  const writes = makingVerbs.has(opener) || verbOf(opener)?.kind === "write";
  // A tool that makes something, or a later sentence, may only mention the operations of other tools.
  const isCrud = isSummary && words.includes("crud") && !writes && opener !== "generate";
  const aboutStored = isSummary && writes ? startOfStored(words, opener) : words.length;
  return [
    ...changingVerbsIn(words, isSummary, aboutStored),
    ...tellingPhrasesIn(aboutStored < words.length ? statement.replace(/\bwhen(?:ever)? .*/, "") : statement),
    ...(isCrud ? [{ word: "crud", kind: "destructive" as const }] : []),
  ];
}

/** Where a summary turns to what the stored thing will do, as after "creates a webhook that". */
function startOfStored(words: readonly string[], opener: string): number {
  if (!joiningWords.has(words[1] ?? "") && holdsOperations.test(words.join(" "))) return 0;
  const turn = words.findIndex((word) => /^(?:for|on|that|when|whenever|which|with)$/.test(word));
  return makingVerbs.has(opener) && turn >= 0 ? turn : words.length;
}

/** Whether any word of a lower-case text could be a verb that changes something, however it is used. */
export function mentionsChange(text: string): boolean {
  return wordsOf(text.replace(/'s\b/g, "")).some((word, index, words) => {
    const verb = verbOf(plainForm(word));
    // In "the update" and "a bus stop" the word is a noun. In "the tool stops" it is not.
    const reach =
      verb?.word === word && verb.usage === "either" && !objectWords.has(words[index + 1] ?? "") ? 2 : 1;
    const isNoun = words.slice(Math.max(0, index - reach), index).some((one) => objectWords.has(one));
    return changesState(verb?.kind) && verb?.usage !== "noun" && !isNoun;
  });
}

function changingVerbsIn(words: readonly string[], isSummary: boolean, aboutStored: number): Change[] {
  const changes: Change[] = [];
  let hedged = false;
  for (const [index, word] of words.entries()) {
    const [before, after = ""] = [words[index - 1], words[index + 1]];
    const verb = verbOf(plainForm(word));
    const isPlain = verb?.word === word;
    // What follows "does not" or "needed to update" is not what the tool does, until a "but".
    if (word === "but") hedged = false;
    if (hedgeWords.has(word) || (before === "to" && isPlain && verb.usage !== "noun")) hedged = true;
    // "Call this first" speaks to the model.
    if (word === "call" && after === "this") continue;
    if (hedged || after === "nothing" || !verb || !(changesState(verb.kind) || verb.word === "manage"))
      continue;
    const isSecondAction = objectWords.has(after) && (before === "and" || /^(?:it|one|them)$/.test(after));
    if (index > aboutStored && !isSecondAction) continue;

    const isEffect = verb.kind === "destructive" || effectVerbs.has(verb.word);
    const isSurelyVerb = objectWords.has(after) || (isEffect && verb.usage === "verb");
    if (isSummary && joiningWords.has(before ?? "")) {
      // "Get or rotate keys" joins two verbs. "Get news and updates" and "end and start times" do not.
      const joinsOpener = index === 2 && verb.usage !== "noun";
      if (isSurelyVerb || joinsOpener || (isPlain && isEffect && word !== "start")) changes.push(verb);
    } else if (isEffect && isSurelyVerb) {
      // Elsewhere a plain form is advice to the model, as in "Set the limit".
      const hasSubject =
        before === undefined || subjectWords.has(before) || after === "it" || after === "them";
      if (!(isPlain ? before === "will" : hasSubject)) continue;
      // An aside such as "Removes duplicates" shows a change, but not that the tool is there to destroy.
      changes.push(isSummary ? verb : { word: verb.word, kind: "write" });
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
