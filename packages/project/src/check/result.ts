import type { AnnotationFinding, Audit } from "@capture-schemas/annotations";
import type { CatalogDiff, Change, LintFinding, LintResult } from "@capture-schemas/contract";
import type { CaptureSchemasError, Catalog, Finding } from "@capture-schemas/schema-core";
import type { SnapshotChanges } from "@capture-schemas/snapshot";
import type { Difference } from "../accept/differences.ts";
import type { SourceConfig } from "../config/config.ts";
import type { ReadmeResult } from "../readme/result.ts";
import type { Failure } from "../source/load-all.ts";
import type { Budget } from "./budget.ts";
import type { CheckRule } from "./rules.ts";

/** A finding of one of the rules that `check` has itself. */
export type CheckFinding = Finding & {
  readonly rule: CheckRule;
  readonly severity: "error" | "warning";
  readonly pass?: string;
};

/** A variant of which the config demands something. The tools that are not read-only are in the source's `findings`. */
export type VariantCheck = { readonly name: string; readonly readOnly: boolean; readonly budget?: Budget };

/** What all the servers of a client source cost together. */
export type ClientCheck = {
  readonly out: string;
  readonly ok: boolean;
  readonly tokens: number;
  readonly maxTotalTokens?: number;
  /** The costliest first. */
  readonly servers: readonly { readonly out: string; readonly tokens: number }[];
};

/** The break of a source that the config no longer has. Its `tool` is that source's `out`. */
export type SourceRemoval = Omit<Change, "rule" | "subject"> & {
  readonly rule: "source-removed";
  readonly subject: "source";
};

/** How a source differs from the ref's snapshot. If the ref has none, it is `new` and has no changes. */
export type Comparison = Partial<Omit<CatalogDiff, "changes" | "ignored">> & {
  readonly ref: string;
  readonly ok: boolean;
  readonly new: boolean;
  /** The snapshot's folder in the ref, from the repository's root, if it has moved since. */
  readonly from?: string;
  /** The ids of the entries of `summary` that the source's `forbid` covers. */
  readonly forbidden?: readonly string[];
  readonly changes: readonly (Change | SourceRemoval)[];
  readonly ignored?: readonly (Change | SourceRemoval)[];
};

/** One source's verdicts. It has only `out`, `ok` and `error` if it could not be checked, and never a check that was not asked for. */
export type SourceCheck = {
  readonly out: string;
  readonly ok: boolean;
  readonly error?: Failure;
  /** The snapshot must be refreshed. */
  readonly stale?: boolean;
  /** A client's file has gained or lost this server since the last refresh. */
  readonly server?: "added" | "removed";
  /** The files that a refresh would change. */
  readonly files?: SnapshotChanges;
  /** How the source differs from its snapshot. */
  readonly changes?: readonly Change[];
  /** What `acceptChanges` can take into the snapshot, one by one. */
  readonly pending?: readonly Pick<Difference, "id" | "tool" | "subject" | "seenByProxy">[];
  readonly against?: Comparison;
  readonly lint?: readonly LintFinding[];
  readonly annotations?: readonly AnnotationFinding[];
  /** With `onlyNew`: the ids of those findings that the ref has too. */
  readonly known?: readonly string[];
  readonly budget?: Budget;
  readonly variants?: readonly VariantCheck[];
  /** The findings about its variants or, for a client's server, about it among the client's other servers. */
  readonly findings?: readonly CheckFinding[];
  /** The ids of the findings, and of the entries of `against.summary`, that fail the check. */
  readonly failing?: readonly string[];
  /** The changes and findings that `ignore` covers. */
  readonly ignored?: readonly Finding[];
  /** The entries of `ignore` that cover nothing. */
  readonly unusedIgnores?: readonly string[];
};

/** What a check found. */
export type CheckResult = {
  readonly ok: boolean;
  /** The config's sources, and then those that only the ref has. */
  readonly sources: readonly SourceCheck[];
  readonly readmes: readonly ReadmeResult[];
  /** Present if a client source was checked. */
  readonly clients?: readonly ClientCheck[];
  /** The entries at the top of the config that cover nothing, if there are any. */
  readonly unusedIgnores?: readonly string[];
  /** Why the Markdown files could not be checked. */
  readonly error?: Failure;
};

/** A source's verdicts, with what they were made from. A report needs that to word and place them. */
export type Checked = {
  readonly check: SourceCheck;
  /** A source that was dropped has none. */
  readonly source?: SourceConfig;
  readonly catalog?: Catalog | undefined;
  readonly snapshot?: Catalog | undefined;
  /** How the catalog differs from the snapshot, and from the ref's. */
  readonly drift?: CatalogDiff | undefined;
  readonly since?: CatalogDiff | undefined;
  readonly pending?: readonly Difference[];
  /** For a client's server: each definition that differs from the ref's. */
  readonly unread?: readonly Difference[] | undefined;
  readonly lint?: LintResult | undefined;
  readonly audit?: Audit | undefined;
  readonly error?: CaptureSchemasError;
};
