import { parametersOf } from "../parameters.ts";
import { changesState } from "../verdict.ts";
import type { Reading } from "./arguments.ts";
import { lastingVerbs, looseVerbs, runners, type Verb, verbOf, wordSet } from "./lexicon.ts";

// These change a stored thing, but as often begin or end a piece of the tool's own work: "start_search".
const lifecycleVerbs = wordSet(
  "apply close complete end finish initiate launch pause resume retry start stop trigger",
);

// To make one of these is to answer.
const answers = wordSet(
  `analysis chart completion completions diagram embedding embeddings estimate numbers plan search summary url
   visualization`,
);

// A name that ends in one of these tells of a change and does not make it: "delete_account_guide".
const texts = wordSet("docs example examples guide help instructions");
const rehearsals = wordSet("can dry how should simulate");

// SQL and formulas are left out, since a server may well refuse those that write.
const programs = /\b(?:bash|cmd|code|commands?|scripts?|shell|tests?)\b/;
const runsAnything = /^\S+ (?:an?|any|arbitrary) (?:\w+ )?command\b|\b(?:delete|insert|update)\b/;

// Saying so is not enough to be inferred a read, but it shows that the author chose the hint.
const deniesChange =
  /(?:^|\. )(?:no \w+|nothing) (?:is|are) (?:actually )?(?:changed|created|modified|saved|sent|stored|written)\b|\bno side[- ]effects\b|^\W*(?:demonstrate|simulate)|^adds? (?:\w+ ){0,2}(?:integers|numbers)\b/;

// A tool that deletes may say these too: "Fails in read-only mode", "Does not send a notice".
const suggestsNoChange =
  /\bread[- ]only\b(?! mode)|\boffline\b|\bsandboxed\b|\b(?:does not|doesn't|never|without) (?:actually )?(?:broadcast|chang|execut|modif|mutat|persist|sav|stor|submit|writ)/;

/**
 * Whether a tool that the words take for a write is so plainly one that its author must be wrong to call it
 * read-only. The verb has to name a lasting change, and nothing else about the tool may speak against that.
 */
export function plainlyWrites(reading: Reading): boolean {
  const { name, description } = reading;
  const { verb: opener } = description;
  if (description.saysReadOnly || deniesChange.test(description.text)) return false;
  // Prose uses most verbs loosely: "Create a buffer around a point".
  if (name.verbs.length === 0) return lastingVerbs.has(opener?.word ?? "");
  // "Returns the receipt" fits a write as well as a read, but a write that says nothing else of itself is in doubt.
  const opensAsRead =
    opener?.kind === "read" &&
    (opener.word !== "return" || !name.verbs.some(({ kind }) => kind === "destructive"));
  if (opensAsRead && name.verbs.length === 1) return false;
  return name.verbs.some((verb) => isPlainVerb(verb, reading));
}

function isPlainVerb({ word, kind }: Verb, { name, description, inputSchema }: Reading): boolean {
  const place = name.words.indexOf(word);
  const [before, after] = [name.words.slice(0, place), name.words.slice(place + 1)];
  const object = after.length > 0 ? upToPreposition(after) : before;
  const isLasting = lastingVerbs.has(word);
  if (!isLasting && suggestsNoChange.test(description.text)) return false;
  if (runners.has(word)) return programs.test(object.join(" ")) || runsAnything.test(description.summary);
  if (!changesState(kind) || looseVerbs.has(word) || texts.has(after.at(-1) ?? "")) return false;
  // In "simulate_transfer" and "validate_update" another word says what is done.
  if (name.verbs.length === 1 && before.some(governs) && description.opener !== word) return false;
  if (isLasting) return true;
  const mayAnswer = lifecycleVerbs.has(word) || /^(?:add|build|cancel|create|draft)$/.test(word);
  if ((mayAnswer && answers.has(object.at(-1) ?? "")) || governs(after.at(-1) ?? "")) return false;
  if (lifecycleVerbs.has(word)) return namesStoredThing(object, inputSchema);
  // With no object, "add" is arithmetic.
  return word !== "add" || object.length > 0;
}

function upToPreposition(words: readonly string[]): readonly string[] {
  const end = words.findIndex((word, index) => index > 0 && /^(?:by|for|from|in|on|to|with)$/.test(word));
  return end < 0 ? words : words.slice(0, end);
}

/** Whether a word is a second verb that changes nothing by itself. */
function governs(word: string): boolean {
  const verb = verbOf(word);
  return rehearsals.has(word) || (verb?.usage === "verb" && !changesState(verb.kind));
}

/** Whether an argument picks out the verb's object, as `instance_id` does for "stop_instance". */
function namesStoredThing(object: readonly string[], inputSchema: unknown): boolean {
  const identifies = (phrase: string): boolean => {
    const [, noun] = /^(?:(.*) )?(?:ids?|key|name|number|uuid)$/.exec(phrase) ?? [];
    return noun === undefined ? /^(?:id|uuid)$/.test(phrase) : object.includes(noun.split(" ").at(-1) ?? "");
  };
  return parametersOf(inputSchema, identifies).length > 0;
}
