import type { AnnotationFinding, Audit } from "@capture-schemas/annotations";
import { findingPlacer, type PlacedCatalog } from "@capture-schemas/project/internal";
import { groupBy, ownValue, plural } from "@capture-schemas/schema-core/internal";
import type { Annotation, Block } from "../../output/document.ts";
import { ignoredNote } from "../../output/ignoring.ts";
import { toolBlocks } from "../../output/tool-rows.ts";

const mostUndeclaredNamed = 4;

/** A row for each tool, with the hints that it declares beside those that were inferred. */
export function inferenceBlock({ tools }: Audit, { catalog }: PlacedCatalog): Block {
  return {
    header: ["Tool", "Kind", "Declared", "Inferred", "Reason"],
    showsHeader: true,
    rows: tools.map(({ name, kind, inferred, reason }, index) => [
      { name },
      kind,
      hintsText(catalog.tools[index]?.annotations),
      hintsText(inferred),
      reason,
    ]),
    prominence: -1,
    // GitHub's log shows only the findings.
    annotations: () => [],
  };
}

/** An audit's findings, by rule and remedy, and its totals. */
export function findingBlocks(audit: Audit, audited: PlacedCatalog): Block[] {
  const findings = foldUndeclared(audit.findings);
  const place = findingPlacer(audited);
  const annotation = ({ tool, path, severity, rule, message, remedy }: AnnotationFinding): Annotation => ({
    level: severity,
    title: tool === null ? rule : `${tool}: ${rule}`,
    lines: [`${message} ${remedy}`],
    ...place({ tool, path }),
  });
  const groups = groupBy(findings, ({ severity, rule, remedy }) => [severity, rule, remedy]).map(
    (members): Block => {
      const [{ severity, rule, remedy }] = members;
      const rows = members.flatMap(({ tool, message }) =>
        tool === null ? [] : { tool, details: [message] },
      );
      return {
        section: [{ tone: severity === "error" ? "bad" : "warning", text: severity }, " ", { code: rule }],
        blocks: [
          { lines: members.flatMap(({ tool, message }) => (tool === null ? message : [])) },
          ...toolBlocks(["Tool", "Finding"], rows),
          { lines: [`Fix: ${remedy}`] },
        ],
        prominence: severity === "error" ? 1 : 0,
        annotations: () => members.map(annotation),
      };
    },
  );
  return [...groups, { lines: [totalsText({ ...audit, findings })], prominence: 2 }];
}

/** Many servers declare no hints at all, and naming each of their tools would bury the other findings. */
function foldUndeclared(findings: readonly AnnotationFinding[]): readonly AnnotationFinding[] {
  const undeclared = new Set(
    findings.filter(({ rule, severity }) => rule === "missing-hints" && severity === "warning"),
  );
  const [first] = undeclared;
  if (first === undefined || undeclared.size <= mostUndeclaredNamed) return findings;
  const message = `${plural(undeclared.size, "tool")} declare no effect. ${first.message}`;
  return [
    ...findings.filter((finding) => !undeclared.has(finding)),
    { ...first, tool: null, path: "", message },
  ];
}

/** Hints in short: "readOnly !destructive" is `readOnlyHint: true, destructiveHint: false`. */
function hintsText(annotations: unknown): string {
  const hints = ["readOnly", "destructive", "idempotent", "openWorld"].flatMap((hint) => {
    const value = ownValue(annotations, `${hint}Hint`);
    return typeof value === "boolean" ? `${value ? "" : "!"}${hint}` : [];
  });
  return hints.join(" ") || "-";
}

function totalsText({ tools, totals, findings, ignored }: Audit): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const kinds = Object.entries(totals).map(([kind, count]) => plural(count, kind, kind));
  const problems = `${plural(errors, "error")}, ${plural(findings.length - errors, "warning")}`;
  return `${plural(tools.length, "tool")}: ${kinds.join(", ")}. ${problems}.${ignoredNote(ignored.length, "finding")}`;
}
