import type { LintFinding } from "@capture-schemas/contract";
import { compareText, groupBy } from "@capture-schemas/schema-core/internal";

/** One fault in one place, with every target that finds it. */
export type Fault = Omit<LintFinding, "target" | "source"> & {
  readonly targets: readonly string[];
  readonly sources: readonly string[];
};

/** Faults that differ only in their place and message. */
export type FaultGroup = readonly [Fault, ...Fault[]];

export function mergeTargets(findings: readonly LintFinding[]): Fault[] {
  return groupBy(findings, ({ tool, pass, severity, rule, path, message, remedy }) => [
    tool,
    pass,
    severity,
    rule,
    path,
    message,
    remedy,
  ]).map((shared) => ({
    ...shared[0],
    targets: shared.map(({ target }) => target),
    sources: [...new Set(shared.map(({ source }) => source))],
  }));
}

/** Errors first, then by rule. */
export function groupByRemedy(faults: readonly Fault[]): FaultGroup[] {
  return groupBy(faults, ({ severity, rule, targets, sources, remedy }) => [
    severity,
    rule,
    targets,
    sources,
    remedy,
  ]).sort(([a], [b]) => compareText(a.severity, b.severity) || compareText(a.rule, b.rule));
}
