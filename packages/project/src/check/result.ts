import type { AnnotationFinding, Audit } from "@capture-schemas/annotations";
import type { CatalogDiff, Change, LintFinding, LintResult } from "@capture-schemas/contract";
import type { CaptureSchemasError, Catalog, Finding } from "@capture-schemas/schema-core";
import type { SnapshotChanges } from "@capture-schemas/snapshot";
import type { SourceConfig } from "../config/config.ts";
import type { ReadmeResult } from "../readme/result.ts";
import type { Failure } from "../source/load-all.ts";
import type { Budget } from "./budget.ts";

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
  readonly against?: Comparison;
  readonly lint?: readonly LintFinding[];
  readonly annotations?: readonly AnnotationFinding[];
  readonly budget?: Budget;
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
  readonly lint?: LintResult | undefined;
  readonly audit?: Audit | undefined;
  readonly error?: CaptureSchemasError;
};
