import { posix } from "node:path";
import type { LintResult } from "@capture-schemas/contract";
import type { Catalog } from "@capture-schemas/schema-core";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import type { Link, RootContent } from "mdast";
import type { Format } from "../../options.ts";
import { columns } from "../../output/columns.ts";
import { githubAnnotation } from "../../output/github.ts";
import { code, heading, markdownText, paragraph, table } from "../../output/markdown.ts";
import { color, jsonText, printable } from "../../output/terminal.ts";
import { type Fault, type FaultGroup, groupByMend, mergeTargets } from "./group.ts";

export type LintFormat = Exclude<Format, "html">;

export type Linted = {
  readonly catalog: Catalog;
  /** The catalog's file or folder from the repository's root, unless it came from git or standard input. */
  readonly path?: string | undefined;
};

const manyTools = 5;
const namesInLine = 4;
// A pull request's comment holds 65,536 characters.
const mostMarkdownRows = 50;

export function lintReport(result: LintResult, format: LintFormat, linted: Linted): string {
  if (format === "json") return jsonText(result);
  const faults = mergeTargets(result.findings);
  const total = summary(faults, linted.catalog);
  switch (format) {
    case "text":
      return [...groupByMend(faults).map(textSection), total].join("\n\n");
    case "markdown":
      return markdownText([
        heading(2, "Tool lint"),
        paragraph(total),
        ...groupByMend(faults).flatMap(markdownSection),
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
  const [{ severity, rule, targets, sources, message, mend }] = group;
  const oneMessage = group.every((fault) => fault.message === message);
  return [
    `${(severity === "error" ? color.red : color.yellow)(severity)} ${color.bold(rule)} (${targets.join(", ")})`,
    ...(oneMessage ? [`  ${printable(message)}`] : []),
    ...placeLines(group, oneMessage).map((line) => `    ${line}`),
    `  Mend: ${printable(mend)}`,
    ...sources.map((source) => color.dim(`  Source: ${source}`)),
  ].join("\n");
}

/** A row for each place, except that a fault which many tools share is one entry that names them. */
function placeLines(group: FaultGroup, oneMessage: boolean): string[] {
  const details = ({ path, message }: Fault): string[] =>
    (oneMessage ? [path] : [path, message]).map(printable);
  const name = (fault: Fault): string => color.bold(printable(toolLabel(fault)));
  const shared = groupBy(group, details).filter((faults) => faults.length >= manyTools);
  const listed = new Set(shared.flat());
  return [
    ...shared.flatMap((faults) => [
      [`In ${plural(faults.length, "tool")}`, ...details(faults[0])].join("  "),
      ...faults.flatMap((_, start) =>
        start % namesInLine === 0
          ? [
              `  ${faults
                .slice(start, start + namesInLine)
                .map(name)
                .join("  ")}`,
            ]
          : [],
      ),
    ]),
    ...columns(group.filter((fault) => !listed.has(fault)).map((fault) => [name(fault), ...details(fault)])),
  ];
}

function markdownSection(group: FaultGroup): RootContent[] {
  const [{ severity, rule, targets, sources, mend }] = group;
  const rows = group
    .slice(0, mostMarkdownRows)
    .map((fault) => [code(toolLabel(fault)), fault.path && code(fault.path), fault.message]);
  const hidden = group.length - rows.length;
  return [
    heading(3, severity === "error" ? "Error: " : "Warning: ", code(rule), ` (${targets.join(", ")})`),
    table([["Tool", "Path", "Finding"], ...rows]),
    ...(hidden > 0
      ? [paragraph(`And ${plural(hidden, "more", "more")}, which the other formats list.`)]
      : []),
    paragraph(mend, ...sources.flatMap((url) => [" ", sourceLink(url)])),
  ];
}

function sourceLink(url: string): Link {
  return { type: "link", url, children: [{ type: "text", value: "Source" }] };
}

function annotations(faults: readonly Fault[], { catalog, path }: Linted): string[] {
  const files = new Map(catalog.files?.map(({ tool, file }) => [tool, file]));
  return faults.map((fault) =>
    githubAnnotation({
      level: fault.severity,
      title: `${fault.rule} (${fault.targets.join(", ")})`,
      message: [
        `${toolLabel(fault)} ${fault.path}`.trimEnd() + `: ${fault.message}`,
        fault.mend,
        ...fault.sources,
      ].join("\n"),
      file: path === undefined ? undefined : posix.join(path, files.get(fault.tool) ?? ""),
    }),
  );
}
