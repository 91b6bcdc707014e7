import type { Source } from "@capture-schemas/schema-core";
import type { JsonObject, ServerList } from "@capture-schemas/schema-core/internal";

export const lockName = "tools.lock";
/** Plain text, which reads best in a pull request, and which no formatter rewrites. */
export const promptName = "system-prompt.txt";
/** Format 2 adds `server`. A lock without one is still written as format 1. */
export const newestFormat = 2;

/** A definition without its name. */
export type StoredFields = {
  /** The description's lines, so that an edit to one is a diff of one. */
  readonly description?: readonly string[] | undefined;
  /** Every other field, as the source sent it. */
  readonly fields?: JsonObject | undefined;
};

/** How some passes' definition differs: the fields that it sets, and those that it lacks. */
export type LockVariant = StoredFields & {
  readonly passes: readonly string[];
  readonly without?: readonly string[] | undefined;
};

export type LockEntry = StoredFields & {
  /** Set only where the key is not the name, because an earlier tool has that name too. */
  readonly name?: string | undefined;
  /** The file that holds the input schema. */
  readonly file?: string | undefined;
  readonly passes?: readonly string[] | undefined;
  readonly variants?: readonly LockVariant[] | undefined;
};

/** By the field that identifies an entry. Where a key is not that field's value, `fields` has the value. */
export type LockList = Readonly<Record<string, StoredFields>>;

/** What one pass showed. `true` stands for the capabilities, or the entry of that key, that `server` itself has. */
export type LockPass = { readonly capabilities: JsonObject | true } & {
  readonly [list in ServerList["list"]]?: Readonly<Record<string, StoredFields | true>> | undefined;
};

export type LockServer = {
  readonly capabilities: JsonObject;
  readonly byPass?: Readonly<Record<string, LockPass>> | undefined;
  readonly instructions?: readonly string[] | undefined;
  /** The passes whose instructions differ from the first one's. */
  readonly instructionsByPass?: Readonly<Record<string, readonly string[]>> | undefined;
  readonly prompts?: LockList | undefined;
  readonly resourceTemplates?: LockList | undefined;
  readonly resources?: LockList | undefined;
};

/** The content of a snapshot's lock. */
export type Lock = {
  readonly format: 1 | 2;
  readonly source: Source;
  readonly passes?: readonly string[] | undefined;
  readonly server?: LockServer | undefined;
  readonly systemPrompt?: typeof promptName | undefined;
  readonly tools: Readonly<Record<string, LockEntry>>;
};
