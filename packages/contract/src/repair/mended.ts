import type { Catalog } from "@capture-schemas/schema-core";
import { groupBy, groupsByKey } from "@capture-schemas/schema-core/internal";
import type { LintFinding } from "../lint/lint-catalog.ts";
import { isMended } from "../lint/rules.ts";
import { repairCatalog } from "./repair-catalog.ts";
import type { RepairOptions } from "./tool-repair.ts";

// Repairing a whole generated catalog would make lint several times slower.
const mostTriedForRule = 50;

/**
 * The ids of those lint findings that repair mends with nothing lost, found by trying it. A tool that is not tried counts
 * as mended if its rule was mended in every tool that was.
 */
export function mendedIds<Name extends string>(
  catalog: Catalog,
  findings: readonly LintFinding[],
  { targets }: RepairOptions<Name> = {},
): Set<string> {
  const hopeful = findings.filter((finding) => finding.pass === undefined && isMended(finding));
  if (hopeful.length === 0) return new Set();
  const tried = new Set(
    groupBy(hopeful, ({ rule }) => [rule]).flatMap((alike) =>
      [...new Set(alike.map(({ tool }) => tool))].slice(0, mostTriedForRule),
    ),
  );
  const { repairs } = repairCatalog(
    { ...catalog, tools: catalog.tools.filter(({ name }) => tried.has(name)), passes: [] },
    { targets },
  );
  const byTool = groupsByKey(findings, ({ tool }) => tool);
  const unmended = new Set(
    [...repairs.values()].flatMap(({ original: { name }, steps, findings: remaining }) => {
      const before = byTool.get(name) ?? [];
      // Where targets contradict each other, repair trades one's error for another's.
      const isTraded = remaining.some(
        (left) =>
          left.severity === "error" &&
          isMended(left) &&
          !before.some(({ rule, path }) => rule === left.rule && path === left.path),
      );
      const left = isTraded ? before : [...remaining, ...steps.filter(({ lossy }) => lossy)];
      return left.flatMap(({ rule }) => [rule, `${rule}:${name}`]);
    }),
  );
  const mended = hopeful.filter(
    ({ rule, tool }) => !unmended.has(tried.has(tool) ? `${rule}:${tool}` : rule),
  );
  return new Set(mended.map(({ id }) => id));
}
