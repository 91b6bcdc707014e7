import type { Tool } from "@capture-schemas/schema-core";
import { changesState, doing, mostDangerous, type Verdict } from "../verdict.ts";
import { classifyByArguments, type Reading } from "./arguments.ts";
import { plainlyWrites } from "./certainty.ts";
import { type DescriptionReading, readDescription } from "./description.ts";
import { usesAsNoun } from "./facts.ts";
import { editingVerbs, runners, type Verb, wordSet } from "./lexicon.ts";
import { type NameReading, readName, readsAsNoun } from "./name.ts";
import { changingSense, mentionsLookup, restoresOver, runsCommands, senseOfOpenVerb } from "./senses.ts";
import { worksOnValues } from "./values.ts";

// Unlike a log or a history, these are seldom what an unlisted verb acts on.
const passiveNouns = wordSet(
  "capabilities detail details guidelines health info insights overview statistics stats status summary usage",
);

const questionWords = wordSet("how what when where which who whose why");

/**
 * The `words` preset. The name proposes a kind, and the description settles what the name leaves open.
 * After that, any sign of a change withdraws a read, and a sign of destruction raises a write.
 */
export function classifyByWords(tool: Tool): Verdict {
  const reading = readTool(tool);
  const { name, description } = reading;
  const proposed = propose(name, description);
  const byArguments = classifyByArguments(reading);
  const sign = mostDangerous([
    byArguments,
    ...description.changes.map(({ word, kind }) => ({
      effect: kind,
      reason: `The description says "${word}".`,
      tentative: true,
    })),
  ]);
  if (proposed.effect === "read") {
    const contrary = sign?.reason ?? contraryOpener(name, description);
    if (contrary !== undefined) return { ...unknown(contrary), tentative: true };
    const doubt = changingSense(name, description);
    return doubt === undefined ? proposed : unknown(doubt);
  }
  if (changesState(proposed.effect) && byArguments === undefined && worksOnValues(reading))
    return { ...unknown("It may only work on the value that it is given, or make one."), tentative: true };
  // Between two that leave the kind open, the sign has more to say.
  const worst =
    mostDangerous(proposed.effect === "unknown" ? [sign, proposed] : [proposed, sign]) ?? proposed;
  if (!changesState(worst.effect)) return worst;
  const isSure =
    (byArguments !== undefined && !byArguments.tentative) ||
    (changesState(proposed.effect) && !proposed.tentative && plainlyWrites(reading));
  return { ...worst, tentative: !isSure };
}

export function readTool({ name, description, inputSchema }: Tool): Reading {
  return { name: readName(name), description: readDescription(description), inputSchema };
}

function propose(name: NameReading, description: DescriptionReading): Verdict {
  if (isQuestion(name, description)) return { effect: "read", reason: "The name is a question." };
  if (runsReadOnly(name)) return { effect: "read", reason: "The name says that it is read-only." };
  const weigh = { read: weighRead, write: weighChange, destructive: weighChange, unknown: weighOpenVerb };
  const verdict = mostDangerous(name.verbs.map((verb) => weigh[verb.kind](verb, name, description)));
  const proposed = verdict ?? weighVerbless(name, description);
  if (!description.saysReadOnly || !yieldsToClaim(proposed, name, description)) return proposed;
  // "run_sql" may take any statement, unless the claim is about the SQL itself.
  const isOfProgram = description.summary.includes(`read-only ${name.words.at(-1)}`);
  return proposed.effect === "destructive" && !isOfProgram
    ? unknown("It runs a program, but is said to change nothing.")
    : { effect: "read", reason: "The description says that it is read-only." };
}

/** The description knows best what a runner is given to run, and whether a word is a noun or only rehearsed. */
function yieldsToClaim(
  proposed: Verdict,
  { verbs, phrase }: NameReading,
  description: DescriptionReading,
): boolean {
  if (proposed.effect === "unknown") return true;
  if (verbs.length > 0 && verbs.every(({ word }) => runners.has(word) || word === "call")) return true;
  const rehearses = description.verb?.kind === "read" && /\b(?:preview|simulate)\b/.test(phrase);
  return proposed.effect === "write" && (rehearses || proposed.tentative === true);
}

/** "who_can_edit" has a verb and "when_idle" may be a condition, so there the description must agree. */
function isQuestion({ words, verbs }: NameReading, { opener, verb }: DescriptionReading): boolean {
  if (!questionWords.has(words[0] ?? "") || changesState(verb?.kind)) return false;
  return (verbs.length === 0 && words[0] !== "when") || verb?.kind === "read" || opener === words[0];
}

function runsReadOnly({ phrase, verbs }: NameReading): boolean {
  return (
    verbs.length === 1 && /\b(?:exec|execute|run) read ?only (?:\w+ )?(?:query|sql|statement)$/.test(phrase)
  );
}

function weighVerbless({ words }: NameReading, description: DescriptionReading): Verdict {
  const last = words.at(-1) ?? "";
  return (
    byOpener(description) ??
    runsCommands(description) ??
    (passiveNouns.has(last)
      ? { effect: "read", reason: `The name has no verb and ends in "${last}".` }
      : unknown("No known verb says what it does."))
  );
}

function weighRead(verb: Verb, { rival }: NameReading, description: DescriptionReading): Verdict {
  if (!rival || rival.kind === "read" || description.verb?.kind === "read") return byVerb(verb);
  return description.opener === rival.word ? byVerb(rival) : undecided(verb, rival);
}

function weighChange(verb: Verb, name: NameReading, description: DescriptionReading): Verdict {
  const leads = verb.word === name.words[0];
  const edits = leads && editingVerbs.has(verb.word);
  const isDescribed =
    verb.usage !== "verb" && verb.kind === "write" && usesAsNoun(verb, name, description.summary);
  const mayBeNoun =
    verb.usage === "noun" || isDescribed || (verb.usage === "either" && !edits && readsAsNoun(name));
  // "Returns the receipt" fits a write as well as a read.
  const fitsWrite = isDescribed ? edits && !description.summary.includes(name.phrase) : leads || !mayBeNoun;
  const opener = description.opener === "return" && fitsWrite ? undefined : description.verb;
  if (opener?.kind === "read" && name.verbs.length === 1) {
    if (mayBeNoun) return startsWith(opener);
    if (verb.usage === "either" || name.rival) return undecided(verb, opener);
  }
  if (!mayBeNoun && restoresOver(verb, name, description))
    return { effect: "destructive", reason: "To restore a saved state overwrites the present one." };
  if (changesState(opener?.kind) && description.openerHasObject) return byVerb(verb);
  if (verb.usage === "noun" && !leads) {
    return byOpener(description) ?? unknown(`The word "${verb.word}" may be a noun or a verb.`);
  }
  // "preview_delete" may only show what would be deleted.
  return { ...byVerb(verb), tentative: mayBeNoun || name.rival?.word === "preview" };
}

function weighOpenVerb(verb: Verb, name: NameReading, description: DescriptionReading): Verdict {
  const opener = description.verb;
  if (name.rival && changesState(name.rival.kind) && opener?.word === name.rival.word)
    return byVerb(name.rival);
  // In "process_list" and "open_orders" the word is no verb, if the description is that of a read.
  const isSurelyVerb =
    verb.usage === "verb" ||
    verb.word === "query" ||
    verb.word === opener?.word ||
    (runners.has(verb.word) && !readsAsNoun(name));
  if (!isSurelyVerb && name.verbs.length === 1 && opener?.kind === "read") return startsWith(opener);
  return senseOfOpenVerb(verb, name, description) ?? byVerb(verb);
}

function byOpener({ verb, openerHasObject }: DescriptionReading): Verdict | undefined {
  if (!verb || verb.kind === "unknown" || (verb.usage === "noun" && !openerHasObject)) return undefined;
  return {
    ...startsWith(verb),
    tentative: verb.kind !== "read" && verb.usage !== "verb" && !openerHasObject,
  };
}

/** Why the description's first word is not that of a read. */
function contraryOpener(
  name: NameReading,
  { summary, opener, verb, openerHasObject, saysReadOnly }: DescriptionReading,
): string | undefined {
  if (verb?.kind === "read" || name.verbs.some(({ word }) => word === opener)) return undefined;
  // In "frobnicate_list: Frobnicates a list", what looked like a namespace is the verb.
  const isRealVerb =
    openerHasObject && name.words.some((word) => word === opener && !questionWords.has(word));
  if (/^blocks? until /.test(summary)) return undefined;
  // "Call this first" speaks to the model.
  const isChange =
    changesState(verb?.kind) && (verb?.usage !== "noun" || (openerHasObject && opener !== "call"));
  const runsProgram =
    !runsReadOnly(name) && runners.has(opener ?? "") && !mentionsLookup(summary) && !saysReadOnly;
  return isRealVerb || isChange || runsProgram ? `The description starts with "${opener}".` : undefined;
}

function byVerb({ word, kind }: Verb): Verdict {
  return { effect: kind, reason: `The verb "${word}" ${doing[kind]}.` };
}

function startsWith({ word, kind }: Verb): Verdict {
  if (/^(?:an?|all|the)$/.test(word)) return { effect: kind, reason: "The description only names facts." };
  return { effect: kind, reason: `The description starts with "${word}".` };
}

function undecided(one: Verb, other: Verb): Verdict {
  return unknown(`Its verb may be "${one.word}" or "${other.word}".`);
}

function unknown(reason: string): Verdict {
  return { effect: "unknown", reason };
}
