import type { AnnotationFinding } from "@capture-schemas/annotations";
import type { SnapshotChanges } from "@capture-schemas/capture";
import type { Change, LintFinding } from "@capture-schemas/contract";
import type { Finding } from "@capture-schemas/schema-core";
import { checkOptions } from "@capture-schemas/schema-core/internal";
import { projectOptionKinds } from "../config/find-config.ts";
import type { ReadmeResult } from "../readme/result.ts";
import { type Failure, failure } from "../source/load-all.ts";
import type { Comparison } from "./against.ts";
import type { Budget } from "./budget.ts";
import { type CheckedSource, serverChange } from "./check-source.ts";
import { type CheckOptions, type Inspection, inspectProject } from "./inspect.ts";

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
  /** The changes and findings that `ignore` covers. */
  readonly ignored?: readonly Finding[];
  /** The entries of `ignore` that cover nothing. */
  readonly unusedIgnores?: readonly string[];
};

/** What a check found. */
export type CheckResult = {
  readonly ok: boolean;
  readonly sources: readonly SourceCheck[];
  readonly readmes: readonly ReadmeResult[];
  /** Why the Markdown files could not be checked. */
  readonly error?: Failure;
};

/** Verifies all that a config names, and changes nothing. It runs the config's commands. */
export async function checkProject(options: CheckOptions = {}): Promise<CheckResult> {
  checkOptions("checkProject", options, { ...projectOptionKinds, against: "text", ignore: "list" });
  return checkResult(await inspectProject(options));
}

export function checkResult({ ok, sources, dropped, readmes, error }: Inspection): CheckResult {
  const gone = dropped.map((each) => ({ ...each, ok: each.against.ok }));
  return {
    ok,
    sources: [...sources.map(sourceCheck), ...gone],
    readmes,
    ...(error && { error: failure(error) }),
  };
}

function sourceCheck(checked: CheckedSource): SourceCheck {
  const {
    source: { out },
    found,
    error,
  } = checked;
  const server = serverChange(checked);
  if (error) return { out, ok: false, error: failure(error) };
  const { ok, isStale, files, drift, against, lint, audit, budget, ignored, unusedIgnores } = found;
  return {
    out,
    ok,
    stale: isStale,
    ...(server && { server }),
    files,
    changes: drift?.changes ?? [],
    ...(against && {
      against: {
        ref: against.ref,
        ok: against.blocking.length === 0,
        new: !against.diff,
        changes: [],
        ...against.diff,
      },
    }),
    ...(lint && { lint: lint.findings }),
    ...(audit && { annotations: audit.findings }),
    ...(budget && { budget }),
    ignored,
    unusedIgnores,
  };
}
