import { posix } from "node:path";
import type { LintResult } from "@capture-schemas/contract";
import type { Catalog } from "@capture-schemas/schema-core";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Link, RootContent } from "mdast";
import type { Format } from "../../options.ts";
import { githubAnnotation, type PlacedCatalog } from "../../output/github.ts";
import { code, heading, markdownText, paragraph, table } from "../../output/markdown.ts";
import { color, jsonText, printable } from "../../output/terminal.ts";
import { toolRows } from "../../output/tool-rows.ts";
import { type Fault, type FaultGroup, groupByRemedy, mergeTargets } from "./group.ts";

export type LintFormat = Exclude<Format, "html">;

// A pull request's comment holds 65,536 characters.
const mostMarkdownRows = 50;
// A generated server can repeat one warning thousands of times, which would bury the errors above it.
const mostWarningRows = 100;

export function lintReport(result: LintResult, format: LintFormat, linted: PlacedCatalog): string {
  if (format === "json") return jsonText(result);
  const faults = mergeTargets(result.findings);
  const total = summary(faults, linted.catalog);
  switch (format) {
    case "text":
      return [...groupByRemedy(faults).map(textSection), total].join("\n\n");
    case "markdown":
      return markdownText([
        heading(2, "Tool lint"),
        paragraph(total),
        ...groupByRemedy(faults).flatMap(markdownSection),
      ]);
    case "github":
      return [...annotations(faults, linted), total].join("\n");
  }
}

function summary(faults: readonly Fault[], { tools }: Catalog): string {
  const all = plural(tools.length, "tool");
  if (faults.length === 0) return `No findings in ${all}.`;
  const errors = faults.filter(({ severity }) => severity === "error").length;
  return `${plural(errors, "error")} and ${plural(faults.length - errors, "warning")} in ${all}.`;
}

function toolLabel({ tool, pass }: Fault): string {
  return `${tool || '""'}${pass === undefined ? "" : ` (pass ${pass})`}`;
}

function textSection(group: FaultGroup): string {
  const [{ severity, rule, targets, sources, message, remedy }] = group;
  const oneMessage = group.every((fault) => fault.message === message);
  const shown = severity === "error" ? group : group.slice(0, mostWarningRows);
  const places = shown.map((fault) => ({
    tool: toolLabel(fault),
    details: oneMessage ? [fault.path] : [fault.path, fault.message],
  }));
  return [
    `${(severity === "error" ? color.red : color.yellow)(severity)} ${color.bold(rule)} (${targets.join(", ")})`,
    ...(oneMessage ? [`  ${printable(message)}`] : []),
    ...[...toolRows(places), ...leftOut(group, shown)].map((line) => `    ${line}`),
    `  Fix: ${printable(remedy)}`,
    ...sources.map((source) => color.dim(`  Source: ${source}`)),
  ].join("\n");
}

function leftOut(group: FaultGroup, shown: readonly unknown[]): string[] {
  const count = group.length - shown.length;
  return count > 0 ? [`And ${plural(count, "more", "more")}, which the JSON format lists.`] : [];
}

function markdownSection(group: FaultGroup): RootContent[] {
  const [{ severity, rule, targets, sources, remedy }] = group;
  const rows = group
    .slice(0, mostMarkdownRows)
    .map((fault) => [code(toolLabel(fault)), fault.path && code(fault.path), fault.message]);
  return [
    heading(3, severity === "error" ? "Error: " : "Warning: ", code(rule), ` (${targets.join(", ")})`),
    table([["Tool", "Path", "Finding"], ...rows]),
    ...leftOut(group, rows).map((note) => paragraph(note)),
    paragraph(remedy, ...sources.flatMap((url) => [" ", sourceLink(url)])),
  ];
}

function sourceLink(url: string): Link {
  return { type: "link", url, children: [{ type: "text", value: "Source" }] };
}

function annotations(faults: readonly Fault[], { catalog, path }: PlacedCatalog): string[] {
  const files = new Map(catalog.files?.map(({ tool, file }) => [tool, file]));
  return faults.map((fault) =>
    githubAnnotation({
      level: fault.severity,
      title: `${fault.rule} (${fault.targets.join(", ")})`,
      message: [
        `${toolLabel(fault)} ${fault.path}`.trimEnd() + `: ${fault.message}`,
        fault.remedy,
        ...fault.sources,
      ].join("\n"),
      file: path === undefined ? undefined : posix.join(path, files.get(fault.tool) ?? ""),
    }),
  );
}
