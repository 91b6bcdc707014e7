import { nameWords } from "@capture-schemas/schema-core/internal";
import { readClause, readJoinedClause } from "./clause.ts";
import { conjunctions, type Lookup, type Verb, verbOf, wordSet } from "./lexicon.ts";

/** What a name says. */
export type NameReading = {
  readonly words: readonly string[];
  /** The words with a space between them. */
  readonly phrase: string;
  /** The words that act as verbs: one for "get_deploy_status", two for "get_or_create_user". */
  readonly verbs: readonly Verb[];
  /** A word that may be the real verb, so that the name can be taken in two ways: "list_update". */
  readonly rival: Verb | undefined;
};

const compoundNouns =
  /^(?:(?:pull|merge|change) requests?|check (?:runs?|suites?)|read only|search index|(?:as|all) read)$/;

const reportNouns = wordSet(
  "detail details health history info log logs metrics overview statistics stats status summary usage",
);

// Other words in -s that start a name are plural nouns: "updates_list", "grants_list".
const thirdPerson = /^(add|create|delete|remove|save|send)s$/;

// A verb and its particle are one word.
const phrasalVerbs: ReadonlyMap<string, string> = new Map([
  ["check in", "checkin"],
  ["check off", "mark"],
  ["check out", "checkout"],
  ["clean up", "cleanup"],
  ["log in", "login"],
  ["log out", "logout"],
  ["look up", "lookup"],
  ["roll back", "rollback"],
  ["shut down", "shutdown"],
  ["tear down", "teardown"],
]);

/** Finds the verbs that say what a tool does, among the namespaces and nouns of its name. */
export function readName(name: string, lookup: Lookup = verbOf): NameReading {
  const plainWords = nameWords(name).map((word, index) =>
    index === 0 ? word.replace(thirdPerson, "$1") : word,
  );
  const words = joinPhrases(plainWords.flatMap((word) => splitRunTogether(word, lookup)));
  const clauses: string[][] = [[]];
  for (const word of words) {
    if (conjunctions.has(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const readings = clauses.map((clause, index) =>
    index === 0 ? readClause(clause, lookup) : readJoinedClause(clauses[index - 1] ?? [], clause, lookup),
  );
  const distinctVerbs = new Map(readings.flatMap(({ verbs }) => verbs.map((verb) => [verb.word, verb])));
  return {
    words,
    phrase: words.join(" "),
    verbs: [...distinctVerbs.values()],
    rival: readings.find(({ rival }) => rival)?.rival,
  };
}

/** Whether the rest of a name would let its verb be a noun, as in "sync_status" and "deploy_list". */
export function readsAsNoun({ words, rival }: NameReading): boolean {
  return rival?.kind === "read" || reportNouns.has(words.at(-1) ?? "");
}

/** The words with each phrase that means one thing joined into one. */
export function joinPhrases(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const pair = `${joined.at(-1)} ${word}`;
    const phrase = compoundNouns.test(pair) ? pair : phrasalVerbs.get(pair);
    if (phrase) joined.pop();
    joined.push(phrase ?? word);
  }
  return joined;
}

/** Takes apart what was written without separators: "createorupdate", "deleteall". */
function splitRunTogether(word: string, lookup: Lookup): string[] {
  for (const { 0: conjunction, index } of word.slice(0, 16).matchAll(/and|or/g)) {
    const [before, after] = [word.slice(0, index), word.slice(index + conjunction.length)];
    if (lookup(before) && lookup(after)) return [before, conjunction, after];
  }
  return /^(create|update|delete|remove)([^d].{2,})$/.exec(word)?.slice(1) ?? [word];
}
