import type { LintResult } from "@capture-schemas/contract";
import { mendedIds } from "@capture-schemas/contract/repair";
import { findingPlacer, type PlacedCatalog } from "@capture-schemas/project/internal";
import type { Catalog } from "@capture-schemas/schema-core";
import { countText, plural } from "@capture-schemas/schema-core/internal";
import { columns } from "../../output/columns.ts";
import type { Annotation, Block } from "../../output/document.ts";
import { ignoredNote } from "../../output/ignoring.ts";
import { toolBlocks } from "../../output/tool-rows.ts";
import { type Fault, type FaultGroup, groupByRemedy, mergeTargets } from "./group.ts";

/** A catalog with what its report needs in order to suggest a command. */
type Linted = PlacedCatalog & {
  readonly location?: string | undefined;
  readonly targets?: readonly string[] | undefined;
};

// A generated server can repeat one warning thousands of times, which would bury the errors above it.
const mostWarningRows = 100;

/** A section for each kind of fault, and the totals with the commands that mend. */
export function lintBlocks({ findings, ignored }: LintResult, linted: Linted): Block[] {
  const faults = mergeTargets(findings);
  const groups = groupByRemedy(faults);
  const mended = mendedIds(linted.catalog, findings, { targets: linted.targets });
  const mendedIn = (some: readonly Fault[]): number => some.filter(({ id }) => mended.has(id)).length;
  const total = summary(faults, mergeTargets(ignored).length, mended, linted.catalog);
  return [
    ...groups.map((group, index) => ({
      ...section(group, mendedIn(group)),
      annotations: () => (index === 0 ? annotations(groups, mended, linted) : []),
    })),
    { lines: [total], prominence: 1 },
    ...(mendedIn(faults) > 0
      ? [{ listing: repairCommands(linted), language: "text", prominence: 1 } as const]
      : []),
  ];
}

function summary(
  faults: readonly Fault[],
  ignored: number,
  mended: ReadonlySet<string>,
  { tools }: Catalog,
): string {
  const all = plural(tools.length, "tool");
  if (faults.length === 0)
    return `No ${ignored > 0 ? "other " : ""}findings in ${all}.${ignoredNote(ignored, "finding")}`;
  const errorsIn = (some: readonly Fault[]): number =>
    some.filter(({ severity }) => severity === "error").length;
  const errors = errorsIn(faults);
  const counts = `${plural(errors, "error")} and ${plural(faults.length - errors, "warning")} in ${all}.${ignoredNote(ignored, "finding")}`;
  const left = faults.filter(({ id }) => !mended.has(id));
  if (left.length === faults.length) return counts;
  const remainder = errorsIn(left) > 0 ? `, and leaves ${plural(errorsIn(left), "error")}` : "";
  return `${counts} Repair mends ${share(faults.length - left.length, faults.length)}${remainder}.`;
}

function repairCommands({ location, targets = [] }: Linted): string[] {
  const flags = targets.map((target) => ` --target ${target}`).join("");
  const catalog = location === undefined ? "" : ` ${/^[\w./:@-]+$/.test(location) ? location : "CATALOG"}`;
  return columns([
    ["To see the repaired tools:", `capture-schemas repair${catalog}${flags}`],
    ["To serve them:", `capture-schemas proxy${flags} -- COMMAND`],
  ]);
}

function share(count: number, total: number): string {
  if (count < total) return `${countText(count)} of them`;
  return total === 1 ? "it" : "them all";
}

function repairNote({ length }: FaultGroup, mended: number): string {
  return mended > 0 ? ` Repair mends ${share(mended, length)}.` : "";
}

function toolLabel({ tool, pass }: Fault): string {
  return `${tool || '""'}${pass === undefined ? "" : ` (pass ${pass})`}`;
}

function section(group: FaultGroup, mended: number): Block {
  const [{ severity, rule, targets, sources, message, remedy }] = group;
  const oneMessage = group.every((fault) => fault.message === message);
  const shown = severity === "error" ? group : group.slice(0, mostWarningRows);
  const rows = shown.map((fault) => ({
    tool: toolLabel(fault),
    details: [fault.path && { code: fault.path }, ...(oneMessage ? [] : [fault.message])],
  }));
  const more = group.length - shown.length;
  return {
    section: [
      { tone: severity === "error" ? "bad" : "warning", text: severity },
      " ",
      { name: rule },
      ` (${targets.join(", ")})`,
    ],
    blocks: [
      { lines: oneMessage ? [message] : [] },
      ...toolBlocks(oneMessage ? ["Tool", "Path"] : ["Tool", "Path", "Finding"], rows).map((block) => ({
        ...block,
        isIndented: true,
      })),
      {
        lines: [
          ...(more > 0 ? [`And ${plural(more, "more", "more")}, which the JSON format lists.`] : []),
          `Fix: ${remedy}${repairNote(group, mended)}`,
          ...sources.map((url) => ({ url, label: "Source" })),
        ],
      },
    ],
  };
}

/** GitHub shows ten, so each kind of fault comes once before any comes again. */
function annotations(
  groups: readonly FaultGroup[],
  mended: ReadonlySet<string>,
  linted: PlacedCatalog,
): Annotation[] {
  const place = findingPlacer(linted);
  const turns = groups.flatMap((group) => group.map((fault, turn) => ({ fault, turn })));
  return turns
    .sort((a, b) => a.turn - b.turn)
    .map(({ fault }) => ({
      level: fault.severity,
      title: `${fault.rule} (${fault.targets.join(", ")})`,
      lines: [
        `${toolLabel(fault)} ${fault.path}`.trimEnd() + `: ${fault.message}`,
        fault.remedy + repairNote([fault], Number(mended.has(fault.id))),
        ...fault.sources,
      ],
      ...place(fault),
    }));
}
