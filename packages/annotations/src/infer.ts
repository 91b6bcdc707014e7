import { CaptureSchemasError, type Tool, type ToolAnnotations } from "@capture-schemas/schema-core";
import { assertCatalog, nameWords } from "@capture-schemas/schema-core/internal";
import { classify, isIdempotent } from "./classify.ts";
import {
  type Convention,
  parseChosenConvention,
  parseConvention,
  type Preset,
  type Rules,
} from "./convention.ts";
import { declaredHints, hintsFor, mergeHints } from "./hints.ts";
import { changesState, type ToolKind, type Verdict } from "./verdict.ts";

/** What a tool appears to do, and the hints that follow. */
export type Inference = {
  readonly name: string;
  /** By the convention alone, whatever the tool declares. */
  readonly kind: ToolKind;
  /** The evidence for the kind, as a sentence. */
  readonly reason: string;
  /** The hints by the convention alone. */
  readonly inferred: ToolAnnotations;
  /** The tool's declared hints, with the inferred ones filling the gaps. */
  readonly annotations: ToolAnnotations;
};

// An interface has no index signature, and so is never a `Tool`.
type Named = { readonly name: string };

/** A tool with all that was decided about it. */
export type Assessment = { readonly tool: Tool; readonly verdict: Verdict; readonly inference: Inference };

/** Infers the kind and the hints of a tool, or of a name alone. The default is the `words` preset. */
export function inferAnnotations(
  nameOrTool: string | Tool | Named,
  convention?: Preset | Convention,
): Inference {
  const tool: Tool = typeof nameOrTool === "string" ? { name: nameOrTool } : nameOrTool;
  const rules = parseConvention(convention);
  assertTools([tool], "The call to inferAnnotations");
  const assessment = assess(tool, rules);
  enforceStrict([assessment], rules);
  return assessment.inference;
}

/** Copies of the tools with their hints filled in, for a server that answers `tools/list` itself. */
export function annotateTools<T extends Named>(
  tools: readonly T[],
  convention: Preset | Convention,
): (T & Pick<Tool, "annotations">)[] {
  const rules = parseChosenConvention(convention);
  assertTools(tools, "The call to annotateTools");
  const assessments = tools.map((tool) => ({ ...assess(tool, rules), tool }));
  enforceStrict(assessments, rules);
  return assessments.map(({ tool, inference: { annotations } }) =>
    Object.keys(annotations).length > 0 ? { ...tool, annotations } : { ...tool },
  );
}

export function assess(tool: Tool, rules: Rules): Assessment {
  const verdict = classify(tool, rules);
  const { effect, reason } = verdict;
  const inferred = {
    ...(rules.titles && titleFrom(tool.name)),
    ...hintsFor(effect, rules.preset),
    ...(changesState(effect) && isIdempotent(tool.name, rules) && { idempotentHint: true }),
    ...(rules.openWorld !== undefined && { openWorldHint: rules.openWorld }),
  };
  const kind = effect === "additive" ? "write" : effect;
  const annotations = mergeHints(tool, inferred);
  return { tool, verdict, inference: { name: tool.name, kind, reason, inferred, annotations } };
}

/** Whether neither a rule nor the tool's author has said what it does. */
export function isUndecided({ tool, verdict }: Assessment): boolean {
  const { readOnlyHint, destructiveHint } = declaredHints(tool);
  const declared = typeof readOnlyHint === "boolean" || typeof destructiveHint === "boolean";
  return !declared && (verdict.effect === "unknown" || verdict.byDefault === true);
}

export const howToDecide =
  'Declare readOnlyHint on the tool, add its verb to the convention, or name it in "exceptions".';

export function enforceStrict(assessments: readonly Assessment[], { strict }: Rules): void {
  const names = strict ? assessments.filter(isUndecided).map(({ tool }) => JSON.stringify(tool.name)) : [];
  if (names.length === 0) return;
  throw new CaptureSchemasError(
    "UNCLASSIFIED_TOOL",
    `No rule of the convention decides ${names.join(", ")}.`,
    {
      remedy: howToDecide,
    },
  );
}

/** Checks only what inference walks, since a server's own tool objects may carry handlers. */
function assertTools(tools: readonly Tool[], subject: string): void {
  if (!Array.isArray(tools)) {
    throw new CaptureSchemasError("INVALID_CATALOG", `${subject} has no list of tools.`, {
      remedy: "Pass an array of tools.",
    });
  }
  assertCatalog(
    { tools: tools.map((tool) => ({ name: tool?.name, inputSchema: tool?.inputSchema })) },
    subject,
  );
}

function titleFrom(name: string): { title: string } | undefined {
  const title = nameWords(name)
    .join(" ")
    .replace(/^./u, (letter) => letter.toUpperCase());
  return title === "" ? undefined : { title };
}
