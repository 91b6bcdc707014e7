import type { Source } from "@capture-schemas/schema-core";
import type { JsonObject } from "@capture-schemas/schema-core/internal";

export const lockName = "tools.lock";
export const lockFormat = 1;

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

/** The content of tools.lock. */
export type Lock = {
  readonly format: typeof lockFormat;
  readonly source: Source;
  readonly passes?: readonly string[] | undefined;
  readonly tools: Readonly<Record<string, LockEntry>>;
};
