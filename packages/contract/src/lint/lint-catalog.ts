import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { assertCatalog, compareText, toPointer } from "@capture-schemas/schema-core/internal";
import type { Problem } from "./check.ts";
import { type ChosenRequirement, chosenRequirements, type LintOptions } from "./options.ts";
import { comparePaths, schemaNodes } from "./schema/nodes.ts";

/** Something in a tool that one target refuses (an error), or changes or may refuse (a warning). */
export type LintFinding = {
  readonly tool: string;
  readonly target: string;
  readonly severity: "error" | "warning";
  readonly rule: string;
  /** A JSON Pointer into the tool. */
  readonly path: string;
  readonly message: string;
  /** What to change. */
  readonly remedy: string;
  /** The address of the evidence for the rule. */
  readonly source: string;
  /** The first pass that has the fault, where it lies in a pass's own definition or set of tools. */
  readonly pass?: string;
};

/** The findings, by tool name and then by path. */
export type LintResult = { readonly findings: readonly LintFinding[] };

type Found = { tool: Tool; problem: Problem; requirement: ChosenRequirement; pass: string | undefined };

/** Finds what providers and clients will refuse in a catalog's tools, and says how to fix it. */
export function lintCatalog(catalog: Catalog, options: LintOptions = {}): LintResult {
  const requirements = chosenRequirements(options);
  assertCatalog(catalog);
  const found = [...inTools(catalog, requirements), ...inRequests(catalog, requirements)].sort(
    (a, b) => compareText(a.tool.name, b.tool.name) || comparePaths(a.problem.path, b.problem.path),
  );
  return { findings: withoutRepeats(found.map(toFinding)) };
}

function* inTools(catalog: Catalog, requirements: readonly ChosenRequirement[]): Generator<Found> {
  for (const { name: pass, variants } of [
    { name: undefined, variants: catalog.tools },
    ...(catalog.passes ?? []),
  ]) {
    for (const tool of variants) {
      const input = schemaNodes(tool.inputSchema, "inputSchema");
      const output = schemaNodes(tool.outputSchema, "outputSchema");
      const subject = { tool, catalog, input, output };
      for (const requirement of requirements) {
        if (!("inTool" in requirement.check)) continue;
        for (const problem of requirement.check.inTool(subject)) yield { tool, problem, requirement, pass };
      }
    }
  }
}

function* inRequests(catalog: Catalog, requirements: readonly ChosenRequirement[]): Generator<Found> {
  for (const { pass, tools } of requestsOf(catalog)) {
    for (const requirement of requirements) {
      if (!("inRequest" in requirement.check)) continue;
      for (const problem of requirement.check.inRequest(tools, catalog)) {
        yield { tool: problem.tool, problem, requirement, pass };
      }
    }
  }
}

/** The sets of tools that are sent together. Tools of different passes never meet in a request. */
function requestsOf(catalog: Catalog): { pass?: string; tools: readonly Tool[] }[] {
  // A limit is reported on the same tool in whichever order a source lists them.
  const tools = catalog.tools.toSorted((a, b) => compareText(a.name, b.name));
  const { passes = [] } = catalog;
  if (passes.length < 2) return [{ tools }];
  return passes.map((pass) => {
    const offered = new Set(pass.tools);
    const variants = new Map(pass.variants.map((tool) => [tool.name, tool]));
    return {
      pass: pass.name,
      tools: tools.filter(({ name }) => offered.has(name)).map((tool) => variants.get(tool.name) ?? tool),
    };
  });
}

function toFinding({ tool, problem, requirement, pass }: Found): LintFinding {
  return {
    tool: tool.name,
    target: requirement.target,
    severity: requirement.severity,
    rule: requirement.check.rule,
    path: toPointer(problem.path),
    message: problem.message,
    remedy: problem.remedy,
    source: requirement.evidence.url,
    ...(pass !== undefined && { pass }),
  };
}

/** A pass's definition mostly has the faults of the first one. */
function withoutRepeats(findings: readonly LintFinding[]): LintFinding[] {
  let current: string | undefined;
  const seen = new Set<string>();
  return findings.filter(({ tool, target, rule, path, message }) => {
    if (tool !== current) seen.clear();
    current = tool;
    const key = `${target} ${rule} ${message} ${path}`;
    return !seen.has(key) && seen.add(key);
  });
}
