import { changesState, type Verdict } from "../verdict.ts";
import type { DescriptionReading } from "./description.ts";
import { runners, type Verb } from "./lexicon.ts";
import { type NameReading, readsAsNoun } from "./name.ts";

const programs = /\b(?:bash|cmd|code|commands?|scripts?|shell|sql)\b/;
const records = /\b(?:docs|documentation|logs?|metrics?|search|traces?)\b/;
const writableLanguages = /sql|\b(?:cypher|database|db|dml|graphql|mutations?|statements?)\b/;
const credentials = /\b(?:codes?|coupons?|otp|sessions?|tickets?|tokens?|vouchers?)\b/;

const destinations =
  /\b(?:directory|disk|folder|locally|output (?:file|path)|(?:in)?to (?:an? |the )?(?:\w+ )?file)\b/;
const handsBack = /\b(?:as|returns?) (?:[\w-]+ ){0,4}(?:base64|embedded resources?|string)\b/;

const showsToUser =
  /\b(?:display|show)s? (?:an? |the )?(?:dialog|notification|popup|toast|window)\b|\bto the user\b/;

// One can check a box, fetch into a repository, get a lock, list a house and show a dialog.
const changingSenses: ReadonlyMap<string, RegExp> = new Map([
  [
    "check",
    /\b(?:checkbox|box|radio|as (?:done|completed?))\b|\bcheck (?:an? )?(?:checklist item|item|todo)(?:\.|$)/,
  ],
  ["display", showsToUser],
  ["fetch", /\b(?:origin|refs|remotes?|upstream)\b|\bfetch all\./],
  ["filter", /\bfilter\.|\b(?:audio|image|video)\b/],
  ["get", /\bupload (?:link|url)\b|\bget (?:an? )?(?:lease|lock|set|new (?:address|id|key|token))(?:\.|$)/],
  ["list", /\bfor (?:auction|rent|sale)\b|\. lists? an? \w+ on\b/],
  ["read", /\bread (?:all )?notifications?\.|\bnotifications? read\b/],
  ["obtain", /\b(?:lease|lock|token)\b/],
  ["show", showsToUser],
]);

// One can convert a lead, extract an archive, resolve an incident and verify an address, but these only answer.
const answeringSenses: ReadonlyMap<string, RegExp> = new Map([
  ["capture", /\bcapture screenshot\./],
  ["convert", /\b(?:coordinates|currency|dates?|time|timestamps?|timezones?|units?|to markdown)\b/],
  ["download", handsBack],
  ["export", handsBack],
  ["extract", /\b(?:content|entities|keywords|links|metadata|text)\b/],
  ["load", /\. loads? (?:the )?(?:\w+ )?(?:contents?|documentation|guide|instructions)\b/],
  ["ping", /\b(?:alive|connection|connectivity|reachable)\b/],
  ["recall", /\bmemor(?:y|ies)\b/],
  [
    "resolve",
    /\bresolves? [\w ]*\b(?:domain|handle|\w*name)s? (?:in)?to\b|\bresolve (?:dns|\w*name)\.|\. looks? up (?!.*\band\b)/,
  ],
  ["take", /\btake screenshot\./],
  ["test", /\btest (?:connection|connectivity)\./],
  ["translate", /\btranslate text\./],
  [
    "verify",
    /\. verif(?:y|ies) (?:that|whether|if|[a-z]+ (?:is|are)) |\bverify (?:checksum|signature|syntax)\./,
  ],
]);

/** Whether what is run sounds like a question, not a program. */
export function mentionsLookup(text: string): boolean {
  return /\b(?:filter|quer(?:y|ies)|report|search)\b/.test(text);
}

/** What a verb that could do anything does with this object, where the words tell. */
export function senseOfOpenVerb(
  { word }: Verb,
  name: NameReading,
  description: DescriptionReading,
): Verdict | undefined {
  const { phrase } = name;
  const opensAsRead = description.verb?.kind === "read";
  if (runners.has(word)) {
    // Words before the verb are a namespace, unless the verb comes last.
    const object = name.words.slice(name.words.indexOf(word) + 1).join(" ") || phrase;
    if (mentionsLookup(object)) return undefined;
    const program = programs.exec(object)?.[0];
    const tentative = readsAsNoun(name);
    return program
      ? { effect: "destructive", reason: `With "${program}", the verb "${word}" can do anything.`, tentative }
      : (runsCommands(description) ?? {
          effect: "write",
          reason: `The verb "${word}" starts something that may write.`,
          tentative,
        });
  }
  if (word === "query") {
    const onlyLooks =
      opensAsRead ||
      /^quer(?:y|ies) [\w ]+ (?:by|of) /.test(description.summary) ||
      records.test(`${phrase} ${description.summary}`);
    if (!onlyLooks || writableLanguages.test(`${phrase} ${description.text}`)) return undefined;
    return { effect: "read", reason: "It queries records, and names no language that can write." };
  }
  // To validate a ticket is to use it up.
  if (word === "validate" && description.summary !== "" && !credentials.test(phrase)) {
    return { effect: "read", reason: 'The verb "validate" reads.' };
  }
  const answers = answeringSenses.get(word)?.test(`${phrase}. ${description.summary}`);
  if (answers && !credentials.test(phrase) && !destinations.test(description.text)) {
    return { effect: "read", reason: `Here the verb "${word}" only gives an answer.` };
  }
  if (word === "empty" && (description.opener === word || /\bempty (?:bin|trash)$/.test(phrase))) {
    return { effect: "destructive", reason: 'The verb "empty" destroys.' };
  }
  if (word === "format" && /\bformat (?:disk|drive|partition|volume)$/.test(phrase)) {
    return { effect: "destructive", reason: "To format a disk erases it." };
  }
  if (word === "manage" && (description.opener === "manage" || changesState(description.verb?.kind))) {
    return { effect: "destructive", reason: 'The verb "manage" usually includes deleting.', tentative: true };
  }
  return undefined;
}

/** Whether the verb brings back a whole saved state, with no word of a new place for it. */
export function restoresOver(
  { word }: Verb,
  { phrase }: NameReading,
  { summary }: DescriptionReading,
): boolean {
  if (!/^(?:restore|revert|rollback)$/.test(word)) return false;
  const isSavedState =
    /\b(?:backup|checkpoint|snapshot)s?\b/.test(phrase) ||
    /\b(?:from|to) (?:[\w-]+ ){0,3}(?:backup|checkpoint|dump|snapshot)\b/.test(summary);
  return isSavedState && !/\b(?:another|copy|deleted|different|new|separate)\b/.test(summary);
}

/** Whether the summary says that it runs the caller's commands, as a shell does. */
export function runsCommands({ opener, summary, saysReadOnly }: DescriptionReading): Verdict | undefined {
  const runs = runners.has(opener ?? "") && /^\S+ (?:[\w-]+ ){0,3}commands?\b|^\S+ arbitrary /.test(summary);
  if (!runs || saysReadOnly) return undefined;
  return { effect: "destructive", reason: "It runs commands, which can do anything.", tentative: true };
}

/** Why a verb that usually reads may not do so here. */
export function changingSense(name: NameReading, description: DescriptionReading): string | undefined {
  const text = `${name.phrase}. ${description.summary}`;
  for (const word of [...name.verbs.map((verb) => verb.word), description.opener ?? ""]) {
    if (changingSenses.get(word)?.test(text)) return `Here "${word}" may mean a change.`;
  }
  if (/\b(?:in)?to (?:disk|file)\b/.test(name.phrase)) return "Its name says that it writes a file.";
  // With no object, as after the name of a version control tool, it brings changes in.
  const fetchesNothing = description.summary === "" && /(?<!\b(?:http|url|web)) fetch$/.test(name.phrase);
  return fetchesNothing ? 'Here "fetch" may mean a change.' : undefined;
}
