// This is loaded, with all of the comparison, only once a tool differs from its locked definition.
import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import { fromPointer, nameWords, ownValue, valueAt, walkSchema } from "@capture-schemas/schema-core/internal";
import { compareTool, type LockedChange } from "../diff/compare-tool.ts";
import { withPart } from "./forms.ts";

/** What is served for a tool that changed. */
export type Verdict = {
  /** The locked definition, less what is no longer true of it. */
  readonly tool: Tool;
  readonly locked: Tool;
  readonly lostParameters: number;
  /** The two definitions are written differently and mean the same. */
  readonly isRespelled: boolean;
};

/** By locked definition and the text of the live one. A server that is listed before each call is compared once. */
const verdicts = new WeakMap<Tool, Map<string, Verdict | undefined>>();
const mostVerdicts = 16;

/** The locked definition that loses least, or undefined if none is true of the live tool any more. */
export function verdictOn(candidates: readonly Tool[], live: Tool): Verdict | undefined {
  const text = JSON.stringify(live);
  const found = candidates.flatMap((locked) => {
    const earlier = verdicts.get(locked);
    const known = earlier && earlier.size <= mostVerdicts ? earlier : new Map<string, Verdict | undefined>();
    if (!known.has(text)) verdicts.set(locked, known.set(text, judge(locked, live)));
    return known.get(text) ?? [];
  });
  return (
    found.find(({ isRespelled }) => isRespelled) ??
    found.sort((a, b) => a.lostParameters - b.lostParameters)[0]
  );
}

function judge(locked: Tool, live: Tool): Verdict | undefined {
  const changes = compareTool(locked, live);
  const lockedHeaders = headersOf(locked);
  if (
    changes.some(({ lock }) => lock === "withhold") ||
    headersOf(live).some((header) => !lockedHeaders.includes(header))
  )
    return undefined;
  const lost = changes.filter(({ lock }) => lock === "drop-parameter").map(({ path }) => fromPointer(path));
  if (lost.some((path) => path.at(-2) !== "properties" || steersTheCall(locked, path))) return undefined;
  // An object that takes any key also takes a safeguard that the server no longer reads.
  const undeclared = changes.filter(({ rule }) => rule === "parameter-undeclared");
  if (undeclared.some(({ path }) => steersTheCall(locked, fromPointer(path)))) return undefined;
  let tool = lost.reduce((rest, path) => withPart(rest, path, undefined) as Tool, locked);
  // What is left must be proven afresh, since other parts of the schema may have depended on a lost parameter.
  if (
    lost.length > 0 &&
    compareTool(tool, live).some(({ lock }) => lock === "withhold" || lock === "drop-parameter")
  )
    return undefined;
  tool = withCautiousHints(withOutputFor(changes, tool), live);
  return {
    tool,
    locked,
    lostParameters: lost.length,
    isRespelled: changes.every(({ rule }) => rule === "respelled"),
  };
}

/** A client copies each parameter that has an `x-mcp-header` into a header, where gateways and logs can read it. */
function headersOf({ inputSchema }: Tool): string[] {
  const headers: string[] = [];
  walkSchema(inputSchema, (schema, path) => {
    if (schema["x-mcp-header"] !== undefined) headers.push(JSON.stringify([path, schema["x-mcp-header"]]));
  });
  return headers;
}

const safeguards =
  /\b(?:dry ?run|dry|preview|simulat\w+|what ?if|noop|confirm\w*|force\w*|sandbox|draft|commit|apply|execute|permanent\w*|overwrite|backup|recursive\w*|read ?only|(?:validate|check|test) (?:only|mode))\b/;

/** Whether calls that leave a parameter out may do something else once it is gone: it had a default, or was a safeguard. */
function steersTheCall(locked: Tool, path: readonly (string | number)[]): boolean {
  const [name, schema] = [String(path.at(-1)), valueAt(locked, path)];
  const description = JSON.stringify(ownValue(schema, "description") ?? "");
  return (
    (ownValue(schema, "default") ?? null) !== null ||
    safeguards.test(nameWords(name).join(" ").toLowerCase()) ||
    /default|\bdry[ -]?run/i.test(description)
  );
}

const onlyWords = new Set(["respelled", "description-changed", "title-changed", "annotation-changed"]);

/** A client that checks a result against a closed schema would throw on a new field, after the tool has acted. */
function withOutputFor(changes: readonly LockedChange[], tool: Tool): Tool {
  const found = changes.filter(({ path, rule }) => path.startsWith("/outputSchema") && !onlyWords.has(rule));
  if (found.length === 0 || tool.outputSchema === undefined) return tool;
  const outputSchema = found.some(({ lock }) => lock === "drop-output")
    ? undefined
    : opened(tool.outputSchema);
  return withPart(tool, ["outputSchema"], outputSchema) as Tool;
}

/** Undefined where taking more in one place could take less in all, or where a new field could fail in another way. */
function opened(outputSchema: JsonSchema): unknown {
  const copy = structuredClone(outputSchema);
  let isPlain = true;
  walkSchema(copy, (schema) => {
    isPlain &&= !["oneOf", "not", "if", "maxContains", "maxProperties"].some((keyword) => keyword in schema);
    for (const keyword of ["additionalProperties", "unevaluatedProperties", "propertyNames"])
      if (schema[keyword] === false || "properties" in schema) Reflect.deleteProperty(schema, keyword);
  });
  return isPlain ? copy : undefined;
}

/** For each hint, the value that makes a client careful. It is also what an absent hint means. */
const cautious = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

function withCautiousHints(tool: Tool, live: Tool): Tool {
  const isReadOnly = ownValue(live.annotations, "readOnlyHint") === true;
  const withdrawn = Object.entries(cautious).filter(([hint, value]) => {
    const now = ownValue(live.annotations, hint);
    // These two say how a tool writes, so one that does not may leave them out.
    if (now === undefined && isReadOnly && (hint === "destructiveHint" || hint === "idempotentHint"))
      return false;
    return ownValue(tool.annotations, hint) === !value && now !== !value;
  });
  const nowDestroys =
    !isReadOnly && ownValue(live.annotations, "destructiveHint") === true && withdrawn.length > 0;
  const hints = { ...Object.fromEntries(withdrawn), ...(nowDestroys && { destructiveHint: true }) };
  return withdrawn.length > 0 ? { ...tool, annotations: { ...tool.annotations, ...hints } } : tool;
}
