import { foreignReadOnlyClaim } from "./languages.ts";

const readOnlyForms = [
  // As a sentence of its own, or said of what is run. Elsewhere it may be a mode, or what a file is made.
  /^(?:(?:it|this(?: operation| tool)?) is (?:an? )?)?(?:strictly )?read[- ]only(?: operation| tool)?(?:$|: |, | [-–—] | and )/,
  /^(?:call|execute|invoke|run)s? (?:an? )?(?:read[- ]only |\w+ (?:that|which) is read[- ]only\b)/,
  /^read[- ]only (?:access|check|inspection|listing|lookup|query|report|search|view)\b/,
  /^(?!(?:export|generate|open|prepare|provide|use)s? ).*\(read[- ]only\)$/,
  // These deny every change. "Does not modify the file" denies only one.
  /\b(?:has|have|with) no side[- ]effects\b|^no side[- ]effects$|\bmakes no changes(?:$|,)/,
  /\b(?:without|does not|doesn't|never) (?:(?:chang|creat|modif|mutat|persist|sav|stor|writ)\w+,? (?:or )?)+(?:anything|any (?:data|state))\b/,
  /(?:^|, )nothing is (?:changed|modified|written)$/,
  foreignReadOnlyClaim,
];

// A claim that holds only in some calls is none.
const condition =
  /\b(?:by default|dry[-_ ]?run|except|if|mode|optionally|otherwise|preview|unless|until|when|with \w+ ?[=:])|\b(?:but|can|set|use|writes?)\b/;

/** Whether a lower-case sentence says that no call of the tool changes anything. */
export function claimsReadOnly(sentence: string): boolean {
  const claim = readOnlyForms.find((form) => form.test(sentence));
  return claim !== undefined && !condition.test(sentence.replace(/\b(?:would|to) set\b/, ""));
}
