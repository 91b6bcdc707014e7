import { sentChangeKinds } from "@capture-schemas/contract";
import type { AgentPreview, Preview, ToolPreview } from "@capture-schemas/project";
import { verdicts } from "@capture-schemas/project/internal";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import { changeCount, failure, remedyFor, worstCount } from "./wording.ts";

type Verdict = ToolPreview["verdict"];

/** One line of an agent's details. */
export type Finding = {
  readonly verdict: Verdict;
  readonly tools: string;
  readonly message: string;
  readonly remedy?: string;
};

/** One of the few things that matter most. */
export type Highlight = {
  readonly verdict: Verdict | "failed";
  readonly agent: string;
  /** The tool that it is about, or the one that it hits hardest. */
  readonly tool: string | undefined;
  readonly message: string;
};

type Row = { name: string; verdict: Verdict; rule: string; message: string; count: number; remedy?: string };

const mostTools = 4;

/** All that an agent does to single tools, worst first. */
function rowsOf({ tools }: AgentPreview): Row[] {
  return tools
    .flatMap((tool): Row[] => {
      const { name, verdict, changes, cause: message, id } = tool;
      if (message && tool.hidden) return [{ name, verdict, rule: verdict, message, count: 1 }];
      if (message && id)
        return [{ name, verdict, rule: verdict, message, remedy: remedyFor(tool), count: 1 }];
      return changes.map((change) => ({
        ...change,
        name,
        verdict: change.severity,
        count: changeCount([change]),
      }));
    })
    .sort(byHarm);
}

function byHarm(a: Row, b: Row): number {
  return (
    verdicts.indexOf(a.verdict) - verdicts.indexOf(b.verdict) ||
    sentChangeKinds.indexOf(a.rule) - sentChangeKinds.indexOf(b.rule) ||
    b.count - a.count
  );
}

/** An agent's findings, worst first. What it does to many tools is said once. */
export function findingsOf(agent: AgentPreview): Finding[] {
  // Text that an agent appends often holds the tool's name.
  const alike = groupBy(rowsOf(agent), ({ rule, message }) => [
    rule,
    rule === "description-extended" || message,
  ]);
  const rows = alike.flatMap((group): Row[] => {
    const [first] = group;
    const { size } = new Set(group.map(({ name }) => name));
    if (size <= mostTools) return group;
    const varies = group.some(({ message }) => message !== first.message);
    const message = varies ? `${first.message}, or the like` : first.message;
    return [{ ...first, name: plural(size, "tool"), message, count: size }];
  });
  return [
    ...rows.sort(byHarm).map(({ name, verdict, message, remedy }) => ({
      verdict,
      tools: name,
      message,
      ...(remedy && { remedy }),
    })),
    ...agent.always.map(({ severity, message }) => ({ verdict: severity, tools: "every tool", message })),
  ].sort((a, b) => verdicts.indexOf(a.verdict) - verdicts.indexOf(b.verdict));
}

/** Failures, drops, and each agent's worst case of each kind of serious change, worst first. */
export function highlightsOf({ agents }: Preview): Highlight[] {
  const failures = agents.flatMap((agent): Highlight[] =>
    agent.error ? [{ verdict: "failed", agent: agent.label, tool: undefined, message: failure(agent) }] : [],
  );
  const cases = agents.flatMap((agent) => {
    const habits = agent.always.map(({ severity, rule, message }) => ({
      name: "",
      verdict: severity,
      rule,
      message,
      count: 1,
    }));
    const serious = [...rowsOf(agent), ...habits].filter(
      ({ verdict }) => verdicts.indexOf(verdict) < verdicts.indexOf("low"),
    );
    return groupBy(serious, ({ name, rule, message }) => [
      rule,
      name === "",
      rule === "dropped" && message,
    ]).map((group) => {
      const others = new Set(group.map(({ name }) => name)).size - 1;
      const more = others > 0 ? ` (and the like in ${plural(others, "more tool")})` : "";
      return { ...group[0], agent: agent.label, message: group[0].message + more };
    });
  });
  return [
    ...failures,
    ...cases
      .sort(byHarm)
      .map(({ verdict, agent, name, message }) => ({ verdict, agent, tool: name || undefined, message })),
  ];
}

/** The indexes of the tools, with those first that some agent treats worst. */
export function worstFirst({ tools, agents }: Preview): number[] {
  const harms = tools.map((_, index) => {
    const cells = agents.flatMap((agent) => agent.tools[index] ?? []);
    const total = (verdict: Verdict): number =>
      cells.reduce((sum, cell) => sum + (cell.verdict === verdict ? worstCount(cell) || 1 : 0), 0);
    return { index, totals: verdicts.map(total) };
  });
  return harms
    .sort((a, b) => b.totals.map((total, rank) => total - (a.totals[rank] ?? 0)).find(Boolean) ?? 0)
    .map(({ index }) => index);
}

/** How the agent's names are made, by example. */
export function namingOf({ tools }: AgentPreview, preview: Preview): string | undefined {
  const served = preview.tools.map(({ name, repairedAs = name }) => repairedAs);
  const index = served.findIndex((name, at) => tools[at]?.sentAs?.endsWith(name));
  return index < 0 ? undefined : `${served[index]} is sent as ${tools[index]?.sentAs}`;
}
