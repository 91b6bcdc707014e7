import type { ToolKind } from "../verdict.ts";

/**
 * How a word is used in names: `verb` is never anything else, `either` is as often a noun ("an update"),
 * and `noun` is a verb only when the name has no better one ("comment_on_issue", but "comment_get").
 */
export type Usage = "verb" | "either" | "noun";

/** A verb of kind `unknown` does whatever its arguments or its object say. */
export type Verb = { readonly word: string; readonly kind: ToolKind; readonly usage: Usage };

export type Lookup = (word: string) => Verb | undefined;

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

// Plain English and the common words of computing. No product's or tool's name belongs here.
const vocabulary: readonly (readonly [ToolKind, Usage, string])[] = [
  [
    "read",
    "verb",
    `analyse analyze assess autocomplete browse calculate compare decode describe detect determine diagnose
     discover enumerate examine explain explore find geocode get grep infer inspect introspect locate
     lookup ls parse predict recognise recognize recommend retrieve suggest summarise summarize whoami`,
  ],
  [
    "read",
    "either",
    `aggregate check count diff estimate exists fetch filter forecast glob has is list peek preview read
     scrape search show tail view wait`,
  ],
  [
    "write",
    "verb",
    `accept acknowledge acquire activate add adjust administer allocate allow alter amend annotate
     anonymize append apply approve assign associate attach authenticate authorise authorize buy choose
     combine configure confirm connect consume create deactivate decline decrement dedupe deduplicate
     demote deny dequeue detach disable disconnect dismiss emit enable encrypt enqueue enrol enroll ensure
     enter escalate expire extend finalise finalize freeze give grant hide increment ingest init initialise
     initialize initiate inject insert install interact invalidate leave make migrate modify mutate mute
     navigate notify optimise optimize persist populate prepend promote protect provision publish put
     receive reconcile redact redeem redo register reject remember rename renew reorder reserve resize
     retire revert rotate save sell send shuffle snooze submit subscribe suspend swap toggle undo upsert
     withdraw write`,
  ],
  [
    "write",
    "either",
    `ack archive block broadcast bump burn change checkin checkout claim click clone close compact complete
     copy decrease deploy deposit dispatch drag duplicate edit end fill finish fix flip follow fork forward
     hover import increase invite join launch lock login logout mark merge mint mkdir mount move mv
     override paste patch pause pay pin play pop press pull push react rebase reboot refresh refund reload
     repair reply restart restore resume retry reverse rollback scale scroll set share shutdown sign signin
     signup sort spawn split squash stake start stop swipe switch sync tap touch transfer trigger trim turn
     update upgrade upload void vote zoom`,
  ],
  [
    "write",
    "noun",
    `backup book bookmark build call charge comment commit draft email exchange favorite flag index label
     like link log message new order place post rate record release schedule seed ship stage star stash
     store tag track transition type`,
  ],
  [
    "destructive",
    "verb",
    `decommission del delete deprovision deregister destroy discard dissolve erase evict expunge forget
     kill nuke obliterate overwrite prune purge reformat reimage remove replace revoke rm rmdir scrub shred teardown
     terminate truncate uninstall unpublish unregister wipe`,
  ],
  ["destructive", "either", "abort ban cancel cleanup clear drop flush kick reset trash"],
  [
    "unknown",
    "verb",
    "collect do generate handle manage perform prepare provide resolve use validate verify",
  ],
  [
    "unknown",
    "either",
    `capture clean convert download empty eval evaluate exec execute export extract format identify invoke
     load open ping print process query recall render report return run scan select take test translate
     watch`,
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
  return { word, kind: "write", usage: "either" };
}

/** The plain form of a word that may be a verb in the third person: "gets", "fetches", "modifies". */
export function plainForm(word: string): string {
  const forms = [
    word,
    word.replace(/s$/, ""),
    word.replace(/(?<=[hosxz])es$/, ""),
    word.replace(/ies$/, "y"),
  ];
  return forms.find(verbOf) ?? word.replace(/s$/, "");
}

export const conjunctions: ReadonlySet<string> = wordSet("and or then");

/** Words that can be nouns, but are verbs wherever a verb fits: "update_status", "find_one_and_update". */
export const editingVerbs: ReadonlySet<string> = wordSet("change clear edit mark patch reset set update");

/** Verbs that tell of a lasting change wherever they stand: in a name, a description or an argument's value. */
export const lastingVerbs: ReadonlySet<string> = wordSet(
  "delete destroy edit overwrite patch post publish purge put save send set update upload upsert write",
);

/** Verbs that work on a returned value, a session or a screen as often as on anything that is kept. */
export const looseVerbs: ReadonlySet<string> = wordSet(
  `acquire adjust annotate anonymize authenticate authorise authorize choose combine compact connect consume
   dedupe deduplicate disconnect emit encrypt ensure enter fix flip hide hover ingest init initialise initialize
   interact log login logout make navigate optimise optimize play receive reconcile record redact refresh
   reload repair resize reverse scroll shuffle signin sort split switch track trim zoom`,
);

/** Verbs that make a new thing, such as a rule or a webhook, whose own later actions are not the tool's. */
export const makingVerbs: ReadonlySet<string> = wordSet("add create define register subscribe");

/** Things that keep a list of operations for later, as a webhook keeps the events that it fires on. */
export const holdsOperations: RegExp =
  /\b(?:audit|automation|filter|(?:web)?hook|listener|logging|method|notifications on|permission|polic(?:y|ies)|rights|rule|trigger)s?\b/;

/** Verbs that start whatever they are given. */
export const runners: ReadonlySet<string> = wordSet("eval evaluate exec execute invoke run");
