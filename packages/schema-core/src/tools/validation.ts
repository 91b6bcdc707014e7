import type { StandardSchemaV1 } from "@standard-schema/spec";
import { plural } from "../text.ts";

/** Checks a value, and gives the one to go on with or the issues. */
export type Validator = (value: unknown, signal: AbortSignal) => Promise<StandardSchemaV1.Result<unknown>>;

/** An issue from any library. zod's for a union has each member's issues in `errors`. */
type Issue = StandardSchemaV1.Issue & { readonly errors?: unknown };

const maxListedIssues = 20;

/** The keys that lead to an issue's value. */
export function keysOf({ path = [] }: Issue): PropertyKey[] {
  // Not `map`: ArkType's path is a subclass of Array.
  return Array.from(path, (step) => (typeof step === "object" ? step.key : step));
}

/** A line for each issue, with the path as a model would write it: `- items[0].name: Missing key`. */
export function listIssues(issues: readonly Issue[]): string {
  const lines = [...new Set(Array.from(issues, (issue) => `- ${describe(issue).replaceAll("\n", "\n  ")}`))];
  const unlisted = lines.length - maxListedIssues;
  return [
    ...lines.slice(0, maxListedIssues),
    ...(unlisted > 0 ? [`- and ${plural(unlisted, "more issue")}`] : []),
  ].join("\n");
}

/** An issue's message. For a union, where zod only says "Invalid input", it is what each member wanted. */
export function issueMessage({ message, errors }: Issue): string {
  const members: Issue[][] = Array.isArray(errors) && message === "Invalid input" ? errors : [];
  return members.map((issues) => issues.map(describe).join(", and ")).join("; or ") || message;
}

function describe(issue: Issue): string {
  const path = keysOf(issue).map(stepText).join("").replace(/^\./, "");
  return `${path && `${path}: `}${issueMessage(issue)}`;
}

function stepText(key: PropertyKey): string {
  if (typeof key !== "string") return `[${String(key)}]`;
  return /^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}
