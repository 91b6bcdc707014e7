import type { ToolKind } from "../verdict.ts";

const kept = "(?:changes|configuration|contents?|data|everything|files|settings|tables?)";

const ofLoss = [
  /\birreversibl[ey]|\b(?:cannot|can't|can not) be (?:undone|reversed|recovered)/,
  /^(?:\w+: )?destructive\b(?!: (?:false|no))|\b(?:action|it|operation|this|tool) is (?:a )?destructive\b/,
  /\bpermanently (?:delete|remove)s\b|\bwill be (?:permanently )?(?:deleted|lost|replaced)/,
  // What wipes
  /(?:, |\b(?:after|by) )(?:(?:destroy|discard|eras|purg|wip)ing|(?:delet|replac)ing (?:all|any|its|the (?:current|existing)))\b/,
  new RegExp(
    `(?:, |\\b(?:after|by) )(?:(?:clear|dropp|remov|truncat)ing (?:all|every) (?:\\w+ )?|replacing the \\w+'s )${kept}\\b`,
  ),
  /(?:^(?:warning: )?(?:it |this )?|, which )(?:destroys|erases|wipes) /,
  new RegExp(
    `(?:^(?:warning: )?(?:it|this)|, which) (?:deletes|drops|removes|will \\w*(?:delete|erase|wipe)) all (?:\\w+ )?${kept}\\b`,
  ),
  new RegExp(`\\b${kept} (?:\\w+ ){0,3}(?:is|are|will be) (?:destroyed|discarded|erased|lost|wiped)\\b`),
  /\b(?:(?:can|may|will) (?:cause|lead to|result in)|causes|results in) data loss\b|\bwill lose (?:all|any)\b/,
  // What overwrites
  /\boverwrit(?:es|ing|ten)\b|\b(?:may|will) overwrite\b|^force[- ]push/,
  /\breplaces (?:all|any|the) (?:current|entire|existing|whole)\b|^replaces? all\b/,
  new RegExp(`\\b(?:current|existing) ${kept} (?:is|are) replaced\\b`),
  /^(?:appl|cop|import|install|load|put|restor|upload|writ)\w* .*\b(?:over|in place of|on top of) (?:any|its|the) (?:current|existing|live|local|old|one|present)\b/,
];

const ofWriting = [
  /\b(?:generate|issue)s? an? new\b/,
  /\b(?:claim|creat|lock|mark|remov|sav)ing (?:it|one|them)\b/,
  /\bcreate one\b|\bcreated if\b|\bnew \w+ is created\b/,
  /\bwill (?:also )?be (?:created|removed|saved|written)\b/,
  /\b(?:is|are) (?:consumed|marked as|saved to|written to)\b/,
  /\b(?:is|are) (?:deleted|removed) from the (?:inbox|queue|server)\b/,
  /\bside[- ]effects?\b(?![- ]free|: no)/,
];

/** Phrases of a lower-case sentence that tell of a change, whatever its main verb is. */
export const tellingPhrases: readonly (readonly [ToolKind, RegExp])[] = [
  ...ofLoss.map((phrase) => ["destructive", phrase] as const),
  ...ofWriting.map((phrase) => ["write", phrase] as const),
];
