import { auditAnnotations } from "@capture-schemas/annotations";
import { annotationRules } from "@capture-schemas/annotations/internal";
import { type CatalogDiff, lintCatalog, lintRules, type SummaryEntry } from "@capture-schemas/contract";
import { type FailOn, isBlocking, reaches } from "@capture-schemas/contract/internal";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { findingId, ignores } from "@capture-schemas/schema-core/internal";
import { definitionsOf } from "../accept/definitions.ts";
import type { SourceConfig } from "../config/config.ts";
import { ignoreFor } from "../config/ignore.ts";
import { serverOf } from "../source/source.ts";
import { tokenBudget } from "./budget.ts";
import type { Checked, CheckFinding, VariantCheck } from "./result.ts";

/** What fails a check against a ref, besides a source's `forbid`. */
export type Policy = {
  /** The mildest level of change that fails. The default is `breaking`, which takes in what is undecided. */
  readonly failOn?: FailOn | undefined;
  /** Lint and audit findings that the ref's snapshot has too do not fail. */
  readonly onlyNew?: boolean | undefined;
};

/** The entries of a comparison that fail the check, and those among them that the source forbids. */
export function failingEntries(
  { summary, changes }: CatalogDiff,
  source: SourceConfig,
  failOn: FailOn = "breaking",
): { failing: SummaryEntry[]; forbidden: SummaryEntry[] } {
  const ids = new Set(
    changes.filter((change) => source.forbid?.some((entry) => ignores(entry, change))).map(({ id }) => id),
  );
  const forbidden = summary.filter((entry) => entry.ids.some((id) => ids.has(id)));
  const fails = (entry: SummaryEntry): boolean =>
    failsOnAllText(source, failOn) ||
    (failOn !== "never" && (isBlocking(entry) || reaches(entry.level, failOn)));
  return { failing: summary.filter((entry) => fails(entry) || forbidden.includes(entry)), forbidden };
}

/** For someone who only uses a server, all new text is to be reviewed, even where it changes no call. */
export function failsOnAllText(source: SourceConfig, failOn: FailOn | undefined): boolean {
  return serverOf(source) !== undefined && (failOn === "review" || failOn === "any");
}

/** Lints and audits a catalog, as far as the source asks for that. */
export function examine(source: SourceConfig, catalog: Catalog): Pick<Checked, "lint" | "audit"> {
  const { lint, annotations } = source;
  return {
    lint: lint && lintCatalog(catalog, { ...lint, ignore: ignoreFor(source, lintRules) }),
    audit:
      annotations &&
      auditAnnotations(catalog, { ...annotations, ignore: ignoreFor(source, annotationRules) }),
  };
}

/** The variants of which the config demands something, each with the tools that it offers. */
export function variantsOf(
  source: SourceConfig,
  catalog: Catalog,
): { check: VariantCheck; findings: CheckFinding[] }[] {
  const variants = Object.entries(("mcp" in source && source.mcp.variants) || {});
  return variants.flatMap(([name, { readOnly = false, maxTokens }]) => {
    if (!readOnly && maxTokens === undefined) return [];
    const shown = definitionsOf(catalog).filter(({ pass }) => pass === name);
    const tools = shown.filter(({ subject }) => !subject).map(({ value }) => value as Tool);
    const instructions = shown.find(({ subject }) => subject === "instructions")?.value as string | undefined;
    const budget =
      maxTokens === undefined
        ? undefined
        : tokenBudget({ tools, server: { capabilities: {}, instructions } }, maxTokens);
    const findings = tools
      .filter(({ annotations }) => readOnly && annotations?.readOnlyHint !== true)
      .map(({ name: tool }): CheckFinding => ({
        id: findingId("not-read-only", name, tool),
        rule: "not-read-only",
        severity: "error",
        tool,
        pass: name,
        path: "/annotations/readOnlyHint",
        message: `offered by the read-only variant \`${name}\` without \`readOnlyHint: true\``,
      }));
    return { check: { name, readOnly, ...(budget && { budget }) }, findings };
  });
}
