import { changesState } from "../verdict.ts";
import { editingVerbs, type Lookup, runners, type Verb, wordSet } from "./lexicon.ts";

export type ClauseReading = { readonly verbs: readonly Verb[]; readonly rival?: Verb | undefined };

type Clause = {
  readonly words: readonly string[];
  /** The first word that is a verb at least as often as a noun. */
  readonly first: Verb;
  /** The words after it that can be verbs. */
  readonly later: readonly Verb[];
  /** Those of them that change something and are never nouns. */
  readonly plainChanges: readonly Verb[];
  /** The clause's first word, if it can be a verb. */
  readonly leading: Verb | undefined;
  /** The clause's last word, if it is among the later verbs. */
  readonly trailing: Verb | undefined;
};

const fetchingVerbs = wordSet("describe get retrieve");

// Nobody does these to a list, so between "list" and a plural they qualify the plural: "list_deploy_keys".
const qualifiers = wordSet(
  "block change checkout claim deploy deposit dispatch launch login refund reply rollback trigger upgrade",
);

/** Reads the clause that follows a conjunction. */
export function readJoinedClause(
  previous: readonly string[],
  words: readonly string[],
  lookup: Lookup,
): ClauseReading {
  const reading = readClause(words, lookup);
  const [word] = words;
  if (word === undefined) return reading;
  const unlisted: Verb = { word, kind: "unknown", usage: "verb" };
  const verbsBefore = previous.filter(lookup);
  // Straight after a verb comes another verb, known or not: "find_and_frobnicate".
  if (verbsBefore.length === 1 && verbsBefore[0] === previous.at(-1)) {
    return lookup(word) ? reading : { ...reading, verbs: [unlisted, ...reading.verbs] };
  }
  // After an object may come another object: "list_users_and_teams", "get_name_and_type".
  const [verb] = reading.verbs;
  if (!verb) return { verbs: [], rival: words.length === 1 && isPlural(word) ? undefined : unlisted };
  const mayBeNoun = verb.kind !== "read" && verb.usage !== "verb" && !editingVerbs.has(verb.word);
  return mayBeNoun && verb.word === words.at(-1) ? { verbs: [], rival: verb } : reading;
}

/** Finds the verb among words that have no conjunction between them. */
export function readClause(words: readonly string[], lookup: Lookup): ClauseReading {
  const found = words.flatMap((word) => lookup(word) ?? []);
  const first = found.find(({ usage }) => usage !== "noun");
  if (!first) return { verbs: found.slice(0, 1) };
  const later = found.slice(found.indexOf(first) + 1);
  const clause = {
    words,
    first,
    later,
    leading: found[0]?.word === words[0] ? found[0] : undefined,
    trailing: later.at(-1)?.word === words.at(-1) ? later.at(-1) : undefined,
    plainChanges: later.filter(({ kind, usage }) => usage === "verb" && changesState(kind)),
  };
  if (first.usage === "verb") return afterPlainVerb(clause);
  // The first word could be a namespace, and a plain verb cannot: "list_add_item", "search_delete".
  if (clause.plainChanges.length > 0) {
    return { verbs: clause.plainChanges, rival: first.kind === "read" ? first : undefined };
  }
  return first.kind === "read" ? afterReadingWord(clause) : afterOtherWord(clause);
}

function afterPlainVerb({ words, first, trailing, plainChanges }: Clause): ClauseReading {
  const next = words[words.indexOf(first.word) + 1];
  if (first.kind === "read") {
    // "get_refund" names its object, but "browse_click" may name a namespace.
    const mayBeVerb = trailing?.word === next && !fetchingVerbs.has(first.word) && mayChange(trailing);
    return { verbs: [first], rival: plainChanges[0] ?? (mayBeVerb ? trailing : undefined) };
  }
  // "add_remove_tags" has two verbs, and "add_tag_to_remove" one.
  return { verbs: [first, ...plainChanges.filter(({ word }) => word === next || first.kind === "unknown")] };
}

function afterReadingWord({ words, first, later, leading, trailing }: Clause): ClauseReading {
  const runner = trailing && runners.has(trailing.word) ? trailing : undefined;
  // The reading word may be an object: "schedule_search", "record_view".
  const mayBeObject = first.word === words.at(-1) && first.word !== "list" && leading !== first;
  const listsThings = first.word === "list" && isPlural(words.at(-1));
  const change = later.find((verb) => mayChange(verb) && !(listsThings && qualifiers.has(verb.word)));
  return { verbs: [first], rival: change ?? runner ?? (mayBeObject ? leading : undefined) };
}

function afterOtherWord({ first, later, leading, trailing }: Clause): ClauseReading {
  // A namespace comes first, and the verb last: "blob_import_cancel", "deploy_plan_get".
  if (leading !== first && trailing?.kind === "destructive") return { verbs: [trailing] };
  const last = later.findLast(({ usage }) => usage !== "noun");
  if (last?.kind === "read" && last.usage === "verb") return { verbs: [last] };
  // An open verb may be the namespace of a change: "process_stop".
  const change = first.kind === "unknown" ? later.find(mayChange) : undefined;
  return { verbs: [first], rival: change ?? later.find(({ kind }) => kind === "read") };
}

function mayChange(verb: Verb | undefined): boolean {
  return verb?.usage === "either" && changesState(verb.kind);
}

function isPlural(word = ""): boolean {
  return /[^su]s$/.test(word);
}
