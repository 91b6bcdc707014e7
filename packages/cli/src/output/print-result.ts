import { io } from "../io.ts";
import type { Document } from "./document.ts";
import { renderText } from "./render-text.ts";
import { colorsOf, jsonText, print } from "./terminal.ts";

export type ReportFormat = "text" | "json" | "markdown" | "github";

/** Prints a job's result, as JSON or as the document that words it. This is the only place that looks at the format. */
export async function printResult(
  format: ReportFormat,
  result: unknown,
  report: () => Document,
): Promise<void> {
  if (format === "json") return print(jsonText(result));
  const document = report();
  if (format === "text") return print(renderText(document.blocks, colorsOf(io().stdout)));
  const { commentRoom, renderMarkdown } = await import("./render-markdown.ts");
  // A file of its own has no limit.
  if (format === "markdown")
    return print(renderMarkdown(document, document.depth === 1 ? Infinity : commentRoom));
  const [{ renderGithub }, { addToStepSummary }] = await Promise.all([
    import("./render-github.ts"),
    import("./github.ts"),
  ]);
  print(renderGithub(document.blocks));
  // GitHub shows few annotations, so the whole report also goes to the page of the run.
  addToStepSummary(() => renderMarkdown(document));
}
