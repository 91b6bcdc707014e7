import {
  compareText,
  type PassCost,
  passCosts,
  systemPromptTokens,
} from "@capture-schemas/schema-core/internal";
import { runFailure } from "../run-failure.ts";
import type { PassGap, Release, TokenChange } from "./result.ts";
import type { Outcome } from "./series.ts";
import type { Unseen } from "./shared-passes.ts";
import type { Step } from "./steps.ts";

/** A step with the cost of each pass, and of the one that its figures follow. */
type Measured = Step & { readonly costs: readonly PassCost[]; readonly main: PassCost };

const noChanges = { changes: [], ignored: [], summary: [], bump: "none", tokenChanges: [] } as const;

/** Each outcome as a release. `steps` has those that gave a catalog. */
export function releasesOf(outcomes: readonly Outcome[], steps: readonly Step[]): Release[] {
  const captured = new Map(
    measure(steps).map((step, index, all) => [step.version, figures(step, all[index - 1])]),
  );
  return outcomes.map(({ version, date, ...outcome }) => ({
    version,
    ...(date && { date }),
    ...("error" in outcome && { error: runFailure(outcome.error) }),
    ...(captured.get(version) ?? { tools: null, tokens: null, ...noChanges }),
  }));
}

/** Figures follow the default pass. For a single tool that it never offers, they follow the first pass that does. */
function measure(steps: readonly Step[]): Measured[] {
  const all = steps.map((step) => ({ ...step, costs: passCosts(step.catalog) }));
  const offering = all.flatMap(({ costs }) =>
    costs.filter(({ tools }) => tools.size > 0).map(({ name }) => name),
  );
  const isDefault = offering.includes("default") || all.some(({ lineage }) => lineage.size > 1);
  const name = isDefault ? "default" : offering[0];
  const none = { name: "default", tools: new Map(), tokens: 0 };
  return all.map((step) => ({
    ...step,
    main: step.costs.find((cost) => cost.name === name) ?? step.costs[0] ?? none,
  }));
}

function figures(step: Measured, previous: Measured | undefined): Omit<Release, "version"> {
  const { catalog, costs, main, compared } = step;
  const promptTokens = systemPromptTokens(catalog);
  const counts = {
    tools: catalog.tools.length,
    tokens: main.tokens,
    ...(catalog.passes && {
      pass: main.name,
      passes: costs.map(({ name, tools, tokens }) => ({ name, tools: tools.size, tokens })),
    }),
    ...(promptTokens !== undefined && { systemPromptTokens: promptTokens }),
  };
  if (!compared || !previous) return { ...counts, ...noChanges };
  const { diff, unseen, lastSeen, firstSeen } = compared;
  const { changes, ignored, summary, bump, uncompared, schemasOnly } = diff;
  return {
    comparedWith: previous.version,
    ...counts,
    changes,
    ignored,
    summary,
    bump,
    tokenChanges: tokenChanges(previous, step),
    ...(uncompared?.length && { uncompared }),
    ...(schemasOnly && { schemasOnly }),
    ...(unseen.length > 0 && { unseen: gap(unseen).tools }),
    ...(lastSeen.length > 0 && { lastSeen: gap(lastSeen) }),
    ...(firstSeen.length > 0 && { firstSeen: gap(firstSeen) }),
  };
}

function gap(list: readonly Unseen[]): PassGap {
  return {
    tools: list.map(({ tool }) => tool.name),
    passes: [...new Set(list.flatMap(({ passes }) => passes))],
  };
}

function tokenChanges(previous: Measured, next: Measured): TokenChange[] {
  const moves = new Map<number | undefined, TokenChange>();
  for (const [tool, before] of previous.main.tools)
    moves.set(previous.lineage.get(tool), { tool, before, after: 0 });
  for (const [tool, after] of next.main.tools) {
    const { tool: formerly = tool, before = 0 } = moves.get(next.lineage.get(tool)) ?? {};
    moves.set(next.lineage.get(tool), { tool, ...(formerly !== tool && { formerly }), before, after });
  }
  const instructions = ({ main }: Measured): number =>
    [...main.tools.values()].reduce((rest, cost) => rest - cost, main.tokens);
  const size = ({ before, after }: TokenChange): number => Math.abs(after - before);
  return [
    ...moves.values(),
    { tool: "", subject: "instructions", before: instructions(previous), after: instructions(next) } as const,
  ]
    .filter((move) => size(move) > 0)
    .sort((a, b) => size(b) - size(a) || compareText(a.tool, b.tool));
}
