import { declaredHints, hasTitle } from "../hints.ts";
import type { Assessment } from "../infer.ts";
import { changesState } from "../verdict.ts";
import { operationsOf } from "../words/arguments.ts";
import { readTool } from "../words/classify.ts";
import type { Problem } from "./finding.ts";

const longestClaudeName = 64;

const explicitHints = ["readOnlyHint", "destructiveHint", "openWorldHint"];
const howToDeclare =
  'Declare each hint, or use withAnnotations with "openWorld" in the convention and declare the rest.';

/** ChatGPT's directory wants three explicit hints. */
export function chatgptProblems({ tool }: Assessment): Problem[] {
  const declared = declaredHints(tool);
  const missing = explicitHints.filter((hint) => !(hint in declared));
  if (missing.length === 0) return [];
  const message = `It leaves out ${missing.join(", ")}, which the ChatGPT directory requires.`;
  return [{ severity: "error", rule: "missing-hints", path: "/annotations", message, remedy: howToDeclare }];
}

/** What the Claude directory's review turns down. */
export function claudeProblems({ tool }: Assessment): Problem[] {
  const { readOnlyHint, destructiveHint } = declaredHints(tool);
  const kinds = operationsOf(readTool(tool)).map(({ kind }) => kind);
  const checks: readonly (readonly [boolean, Omit<Problem, "severity">])[] = [
    [
      !hasTitle(tool),
      {
        rule: "missing-title",
        path: "/title",
        message: "It has no title, which the Claude directory requires.",
        remedy: 'Give it a title, or use withAnnotations with "titles": true in the convention.',
      },
    ],
    [
      readOnlyHint !== true && destructiveHint === undefined,
      {
        rule: "missing-safety-hint",
        path: "/annotations",
        message:
          "It has neither readOnlyHint: true nor a destructiveHint, and the Claude directory requires one.",
        remedy:
          "Set readOnlyHint: true on a read, and destructiveHint: true on a tool that modifies or deletes data.",
      },
    ],
    [
      kinds.includes("read") && kinds.some(changesState),
      {
        rule: "mixed-operations",
        path: "/inputSchema",
        message: "An argument chooses between reads and writes, which the Claude directory rejects.",
        remedy: "Split it into a tool that reads and one or more that write.",
      },
    ],
    [
      tool.name.length > longestClaudeName,
      {
        rule: "name-too-long",
        path: "/name",
        message: `Its name has ${tool.name.length} characters, and the Claude directory allows ${longestClaudeName}.`,
        remedy: "Shorten the name.",
      },
    ],
  ];
  return checks.filter(([fails]) => fails).map(([, problem]) => ({ severity: "error", ...problem }));
}
