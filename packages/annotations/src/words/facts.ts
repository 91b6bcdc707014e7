// A summary with no verb may name the facts that come back: "Current prices", "History of a page".
import { type Verb, wordSet } from "./lexicon.ts";
import { type NameReading, readsAsNoun } from "./name.ts";
import { mentionsChange } from "./sentence.ts";

const sureForms = [
  /^provides (?:(?:an?|the|current|detailed) )*(?:current|data|details|information|list|summary)\b/,
  /^(?:the )?(?:current|historical|latest|past|recent|trending|upcoming|top \d+) /,
  /^(?:an? |the )?(?:details|health|history|information|logs|overview|statistics|status|summary) (?:about|for|of) /,
  /^(?:whether|how many|how much) /,
];

const factNouns = wordSet(
  `balance breakdown comparison contents cost count data distance fee forecast guide height history limit list log
   metadata number policy price ranking rate schema size state status text time timeline total tree usage weather`,
);
const preposition = "(?: (?:about|at|between|for|in|of|on|that) |$)";

// These may also name what a tool is given, so they count only where the text has no word of a change.
const nounPhrases = [
  // A plural after "the" names what comes back. "The tool" and "the way to" do not.
  new RegExp(`^(?:the|all) (?:[\\w'-]+ ){0,2}\\w+[^\\Wsu]s(?!$)${preposition}`),
  new RegExp(`^the (?:[\\w'-]+ ){0,2}(?:${[...factNouns].join("|")})${preposition}`),
  /^an? (?:[\w-]+ )?(?:breakdown|comparison|list|ranking|timeline) of /,
];
const question =
  /^(?:(?:answer|report|tell)s? (?:you )?)?(?:whether|which|what|who|whose|where|why|how (?:far|long|many|much|often)) /;
const yesOrNo = /^\s*(?:are|can|did|does|has|is|was) [^.?]*\?/;

// "The files to drop" and "what you want" are what a tool acts on, and "the tools for" may do anything.
const tellsOfAction =
  /\b(?:to (?!an? )\w+|actions|commands|new|on or off|operations|tools|you(?<!tells? you)|the user)\b/;

/** Whether a summary names facts or asks for them. `text` is the whole description, in lower case. */
export function namesFacts(summary: string, text: string): boolean {
  if (sureForms.some((form) => form.test(summary))) return true;
  const mayName = [...nounPhrases, question].some((form) => form.test(summary)) || yesOrNo.test(text);
  return mayName && !tellsOfAction.test(summary) && !mentionsChange(text);
}

/** Whether the summary speaks of "change_log" as "the change log", or of "build_log" as "the log of a build". */
export function usesAsNoun({ word }: Verb, name: NameReading, summary: string): boolean {
  const last = name.words.at(-1) ?? "";
  // A tool that returns "a share link" or "a refresh token" may well make it.
  const isFact = factNouns.has(last) || factNouns.has(last.replace(/s$/, "")) || readsAsNoun(name);
  if (last === word || !isFact || name.phrase.length > summary.length) return false;
  // The name's words are letters and digits, and no longer than the summary, so they are safe in a pattern.
  const forms = [
    `${name.phrase}\\b`,
    `${last} (?:at|for|of|on) (?:[\\w-]+ ){0,3}${word}s?\\b`,
    `${word}s of `,
  ];
  return new RegExp(`(?:^| )(?:the|an?|its|all) (?:[\\w'-]+ )?(?:${forms.join("|")})`).test(summary);
}
