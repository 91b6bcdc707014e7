import { declaredHints, hintNames } from "../hints.ts";
import type { Assessment } from "../infer.ts";
import { changesState } from "../verdict.ts";
import type { AnnotationFinding } from "./finding.ts";

const fewestTools = 3;
const leastShare = 0.8;

/** Finds one set of hints on nearly every tool, reads and writes alike: a default that nobody chose. */
export function uniformHints(assessments: readonly Assessment[]): AnnotationFinding[] {
  const verdictsByStamp = new Map<string, Assessment["verdict"][]>();
  for (const { tool, verdict } of assessments) {
    const declared = declaredHints(tool);
    if (typeof (declared.readOnlyHint ?? declared.destructiveHint) !== "boolean") continue;
    const stamp = hintNames
      .filter((hint) => typeof declared[hint] === "boolean")
      .map((hint) => `${hint}: ${declared[hint]}`)
      .join(", ");
    const verdicts = verdictsByStamp.get(stamp) ?? [];
    verdicts.push(verdict);
    verdictsByStamp.set(stamp, verdicts);
  }
  return [...verdictsByStamp]
    .filter(
      ([, verdicts]) =>
        verdicts.length >= Math.max(fewestTools, assessments.length * leastShare) &&
        verdicts.some(({ effect }) => effect === "read") &&
        verdicts.some(({ effect, byDefault, tentative }) => changesState(effect) && !byDefault && !tentative),
    )
    .map(([stamp, verdicts]) => ({
      tool: null,
      severity: "warning",
      rule: "uniform-hints",
      path: "/annotations",
      message: `${verdicts.length} of ${assessments.length} tools, reads and writes alike, declare ${stamp}.`,
      remedy: "Look for a shared helper or a framework's default, and give each tool its own hints.",
    }));
}
