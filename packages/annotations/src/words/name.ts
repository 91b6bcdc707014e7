import { nameWords } from "@capture-schemas/schema-core/internal";
import { changesState } from "../verdict.ts";
import { conjunctions, type Verb, verbOf } from "./lexicon.ts";

/** What a name says. */
export type NameReading = {
  readonly words: readonly string[];
  /** The verb of each clause that has one: two for "get_or_create_user". */
  readonly verbs: readonly Verb[];
  /** A word that may be the real verb, so that the name can be taken in two ways. */
  readonly rival?: Verb | undefined;
};

type Lookup = (word: string) => Verb | undefined;
type ClauseReading = { readonly verb?: Verb | undefined; readonly rival?: Verb | undefined };

const compoundNouns = /^(?:pull|merge|change) requests?$|^check (?:runs?|suites?)$|^read (?:only|replicas?)$/;

// A verb and its particle are one word.
const phrasalVerbs: ReadonlyMap<string, string> = new Map([
  ["check in", "checkout"],
  ["look up", "lookup"],
  ["check out", "checkout"],
]);

/** Finds the verbs that say what a tool does, among the namespaces and nouns of its name. */
export function readName(name: string, lookup: Lookup = verbOf): NameReading {
  const words = nameWords(name).flatMap((word) => splitRunTogether(word, lookup));
  const clauses: string[][] = [[]];
  for (const word of joinPhrases(words)) {
    if (conjunctions.has(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const readings = clauses.map((clause) => readClause(clause, lookup));
  return {
    words,
    verbs: readings.flatMap(({ verb }) => verb ?? []),
    rival: readings.find(({ rival }) => rival)?.rival,
  };
}

/** Takes apart a compound that has no separators, such as "createorupdate". */
function splitRunTogether(word: string, lookup: Lookup): string[] {
  for (const [, ...parts] of [/^(.{3,12})(or)(.{3,12})$/, /^(.{3,12})(and)(.{3,12})$/].map(
    (pattern) => pattern.exec(word) ?? [],
  )) {
    if (parts.length > 0 && parts.every((part) => conjunctions.has(part) || lookup(part))) return parts;
  }
  return [word];
}

function joinPhrases(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const pair = `${joined.at(-1)} ${word}`;
    const phrase = compoundNouns.test(pair) ? pair : phrasalVerbs.get(pair);
    if (phrase) joined.pop();
    joined.push(phrase ?? word);
  }
  return joined;
}

function readClause(words: readonly string[], lookup: Lookup): ClauseReading {
  const found = words.flatMap((word) => lookup(word) ?? []);
  const first = found.find(({ usage }) => usage !== "noun");
  if (!first) return { verb: found[0] };
  const later = found.slice(found.indexOf(first) + 1);
  const plainChange = later.find(({ kind, usage }) => usage === "verb" && changesState(kind));
  if (first.usage === "verb") return { verb: first, rival: first.kind === "read" ? plainChange : undefined };
  if (plainChange) return { verb: plainChange };
  if (first.kind === "read") {
    return { verb: first, rival: later.find(({ kind, usage }) => usage === "either" && changesState(kind)) };
  }
  const read = later.find(({ kind }) => kind === "read");
  return read?.usage === "verb" ? { verb: read } : { verb: first, rival: read };
}
