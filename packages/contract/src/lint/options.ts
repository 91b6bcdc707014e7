import { CaptureSchemasError, type IgnoreEntry } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import { rules } from "./rules.ts";
import type { Requirement, TargetName, TargetNames } from "./target.ts";
import { defaultTargets, targets } from "./targets/index.ts";

/** What `lintCatalog` checks. */
export type LintOptions<Name extends string = TargetName> = {
  /** Names from `lintTargets`. By default `mcp`, `anthropic` and `openai`. */
  readonly targets?: TargetNames<Name> | undefined;
  /** Findings to set aside: a rule from `lintRules`, `RULE:TOOL` or a finding's id. */
  readonly ignore?: readonly IgnoreEntry[] | undefined;
};

/** The names of the providers and clients that `lintCatalog` knows. */
export const lintTargets: readonly TargetName[] = targets.map(({ name }) => name);

/** The ids of the rules that a lint finding may have. */
export const lintRules: readonly string[] = Object.keys(rules);

export type ChosenRequirement = Requirement & { readonly target: TargetName };

/** The requirements that the options ask for, in an order that does not depend on theirs. */
export function chosenRequirements(names: readonly string[] | undefined): ChosenRequirement[] {
  if (names !== undefined) assertTargets(names);
  if (names?.length === 0) {
    throw new CaptureSchemasError("INVALID_OPTION", "The list of lint targets is empty.", {
      remedy: 'Name a target, or leave "targets" out to get the default ones.',
    });
  }
  return (names ? targets.filter(({ name }) => names.includes(name)) : defaultTargets).flatMap(
    ({ name, requirements }) => requirements.map((requirement) => ({ ...requirement, target: name })),
  );
}

function assertTargets(names: unknown): void {
  if (!Array.isArray(names) || names.some((name) => typeof name !== "string")) {
    throw new CaptureSchemasError("INVALID_OPTION", 'The option "targets" is not a list of names.', {
      remedy: `Write a list, such as ["${lintTargets[0]}"].`,
    });
  }
  for (const name of names) {
    if (lintTargets.some((known) => known === name)) continue;
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `There is no lint target called ${JSON.stringify(name)}.`,
      { remedy: suggestion(name, lintTargets) },
    );
  }
}
