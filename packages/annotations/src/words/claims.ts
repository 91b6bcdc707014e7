import { foreignReadOnlyClaim } from "./languages.ts";

const itself = "(?:(?:it|this|the)(?: call| function| operation| query| tool)? )";
const denial = "(?:without|does not|doesn't|never|cannot|will not|won't)";

const readOnlyForms = [
  // As a sentence of its own, or said of what is run. Elsewhere it may be a mode, or what a file is made.
  new RegExp(
    `^(?:${itself}is (?:an? )?)?(?:(?:purely|strictly|safe,?) )?read[- ]only(?: operation| tool)?(?:$|: |, | [-–—] | and )`,
  ),
  /^(?:call|execute|invoke|run)s? (?:an? )?(?:read[- ]only |\w+ (?:that|which) is read[- ]only\b)/,
  /^(?:execute|run)s? .* in a read[- ]only transaction\b/,
  /^read[- ]only (?:access|check|inspection|listing|lookup|query|report|search|sql|view)\b/,
  /^(?!(?:export|generate|open|prepare|provide|use)s? ).*\(read[- ]only\)$/,
  /^only select (?:queries|statements) are (?:accepted|allowed|permitted|supported)$/,
  // These deny every change. "Does not modify the file" denies only one.
  new RegExp(`(?:^${itself}?(?:has )?|\\b(?:and has|that has|which has|with) )no side[- ]effects\\b`),
  new RegExp(`^(?:${itself}is )?side[- ]effect[- ]free$`),
  /\bmakes no changes(?:$|,)|\bwithout making any changes$|(?:^|, |and )(?:changes|modifies|writes) nothing$/,
  new RegExp(
    `\\b${denial} (?:\\w+,? (?:or )?){0,2}?(?:alter|chang|modif|mutat|writ)\\w*(?: or \\w+)? (?:anything|(?:any )?(?:data|state))\\b(?! (?:else|in|of|on|to)\\b)`,
  ),
  /(?:^|, )nothing is (?:changed|modified|written)$/,
  foreignReadOnlyClaim,
];

// A trade that is not saved is still made, so these count only for a tool that is said to give an answer.
const rehearsalForms = [
  /^\S+ (?:how|the|what|which) .*\bwould\b/,
  new RegExp(
    `\\b${denial} (?:actually )?(?:appl|creat|execut|persist|sav|stor|writ)\\w* (?:anything|it|them|to (?:disk|the database))$`,
  ),
  /^(?:no \w+|nothing) (?:is|are) (?:actually )?(?:applied|changed|created|modified|saved|stored|written)\b/,
];

// A claim that holds only in some calls is none.
const condition =
  /\b(?:by default|dry[-_ ]?run|except|if|mode|optionally|otherwise|preview|unless|until|when|with \w+ ?[=:])|\b(?:but|can|set|use|writes?)\b/;
const wayToWrite = /\b(?:allow|enable)s?[ _-]?writ|\bread[-/ ]write\b|\bwrite mode\b/;

/** Whether lower-case sentences say that no call of the tool changes anything. `answers` if they open as a read. */
export function claimsReadOnly(sentences: readonly string[], answers: boolean): boolean {
  const forms = answers ? [...readOnlyForms, ...rehearsalForms] : readOnlyForms;
  const isClaim = (sentence: string): boolean =>
    forms.some((form) => form.test(sentence)) &&
    !condition.test(
      sentence.replace(/\b(?:would|to) set\b|\b(?:not|never|would) writes?\b|\bwrites nothing/, ""),
    );
  return sentences.some(isClaim) && !sentences.some((sentence) => wayToWrite.test(sentence));
}
