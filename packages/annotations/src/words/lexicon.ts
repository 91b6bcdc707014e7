import type { ToolKind } from "../verdict.ts";

/**
 * How a word is used in names: `verb` is never anything else, `either` is as often a noun ("an update"),
 * and `noun` is a verb only when the name has no better one ("comment_on_issue", but "comment_get").
 */
export type Usage = "verb" | "either" | "noun";

/** A verb of kind `unknown` does whatever its arguments or its object say. */
export type Verb = { readonly word: string; readonly kind: ToolKind; readonly usage: Usage };

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

// Plain English and the common words of computing. No product's or tool's name belongs here.
const vocabulary: readonly (readonly [ToolKind, Usage, string])[] = [
  [
    "read",
    "verb",
    `analyse analyze browse calculate compare describe discover enumerate examine explain explore find geocode
     get grep identify inspect locate lookup ls recommend retrieve summarise summarize whoami`,
  ],
  ["read", "either", "check count diff estimate fetch list peek preview read search show view"],
  [
    "write",
    "verb",
    `accept acknowledge acquire activate add adjust allocate allow amend annotate append apply approve assign
     associate attach authenticate authorise authorize buy choose configure confirm connect consume create
     deactivate decline decrement demote deny dequeue detach disable disconnect dismiss enable enqueue enrol
     enroll escalate extend grant hide increment ingest init initialise initialize initiate insert install
     invalidate leave make migrate modify mutate mute navigate notify persist populate prepend promote provision
     publish put receive redeem redo register reject remember rename renew reorder replace reserve resize revert
     rewrite rotate save sell send shuffle snooze submit subscribe suspend swap toggle undo upsert withdraw write`,
  ],
  [
    "write",
    "either",
    `abort ack archive ban block bump cancel change checkout claim click clone close complete copy decrease
     deploy dispatch drag duplicate edit end fill finish fix follow fork forward hover import increase invite
     join kick launch lock login logout mark merge mkdir mount move mv patch pause pay pin play pop press pull
     push react rebase reboot refresh refund reload reply restart restore resume retry rollback run scale scroll
     set share shutdown sign signin signup start stop swipe switch sync tap transfer trigger turn update upgrade
     upload vote exec execute eval evaluate invoke`,
  ],
  [
    "write",
    "noun",
    `backup book bookmark build call charge comment commit draft email favorite flag index label like link log
     message order post rate record release schedule seed stage star stash store tag track transition type`,
  ],
  [
    "destructive",
    "verb",
    `del delete deprovision deregister destroy discard erase evict expunge forget kill nuke obliterate overwrite
     prune purge remove revoke rm rmdir shred teardown terminate truncate uninstall wipe`,
  ],
  ["destructive", "either", "cleanup clear drop flush reset trash"],
  ["unknown", "verb", "do generate handle manage perform prepare resolve use validate verify"],
  [
    "unknown",
    "either",
    "capture clean convert download empty export format open process query render scan select take test wait watch",
  ],
];

const verbs: ReadonlyMap<string, Verb> = new Map(
  vocabulary.flatMap(([kind, usage, words]) =>
    [...wordSet(words)].map((word) => [word, { word, kind, usage }]),
  ),
);

/** The verb that a lower-case word is in its plain form. Inflected words in a name are nouns or adjectives. */
export function verbOf(word: string): Verb | undefined {
  const listed = verbs.get(word);
  if (listed) return listed;
  // "unpin" and "reassign" change what "pin" and "assign" do.
  const stem = verbs.get(/^(?:un|re)(.{3,})$/.exec(word)?.[1] ?? "");
  if (!stem || stem.kind === "read") return undefined;
  return { word, kind: stem.kind === "destructive" ? "write" : stem.kind, usage: "either" };
}

/** The verb that a word of prose is, also in the third person: "gets", "fetches", "modifies". */
export function verbInProse(word: string): Verb | undefined {
  return (
    verbOf(word) ??
    verbOf(word.replace(/s$/, "")) ??
    verbOf(word.replace(/(?<=[hosxz])es$/, "")) ??
    verbOf(word.replace(/ies$/, "y"))
  );
}

export const conjunctions: ReadonlySet<string> = wordSet("and or then");
