import type { StandardSchemaV1 } from "@standard-schema/spec";
import { sortedJson } from "../canonical-json.ts";
import { CaptureSchemasError } from "../error.ts";
import { keysOf, listIssues } from "./validation.ts";

export function invalidArguments(
  name: string,
  found: readonly StandardSchemaV1.Issue[],
  format: ((error: unknown) => string) | undefined,
): CaptureSchemasError {
  const remedy = "Correct the arguments and call the tool again.";
  const issues = Array.from(found, (issue) => ({ path: keysOf(issue), message: issue.message }));
  const saying = (message: string) =>
    Object.assign(new CaptureSchemasError("INVALID_ARGUMENTS", message, { remedy }), { issues });
  // An MCP server sends the model the message alone, so the remedy is part of it.
  const error = saying(`Invalid arguments for tool "${name}":\n${listIssues(found)}\n${remedy}`);
  return format ? saying(format(error)) : error;
}

export function invalidResult(name: string, issues: readonly StandardSchemaV1.Issue[]): CaptureSchemasError {
  const message = `Tool "${name}" ran, but its result does not match its output schema:\n${listIssues(issues)}`;
  return new CaptureSchemasError("INVALID_RESULT", message, {
    remedy: "Mend the handler or the output schema.",
  });
}

/** What a handler threw, with a message for the model to read. Tagged errors and plain objects have none. */
export function readableError(thrown: unknown): Error {
  if (thrown instanceof Error && thrown.message !== "") return thrown;
  if (!(thrown instanceof Error)) {
    return new Error(typeof thrown === "string" ? thrown : sortedJson(thrown), { cause: thrown });
  }
  const fields = Object.fromEntries(Object.entries(thrown).filter(([key]) => key !== "_tag"));
  return new Error(`${thrown.name} ${sortedJson(fields)}`, { cause: thrown });
}

/** Passes on a handler's result, unless it is an Effect, which would be sent as data without having run. */
export function refuseEffect(returned: unknown): unknown {
  if (!("~effect/Effect" in Object(returned))) return returned;
  throw new CaptureSchemasError("INVALID_RESULT", "The handler returned an Effect, which was not run.", {
    remedy: 'Import defineTool from "@capture-schemas/schema-core/effect" instead.',
  });
}
