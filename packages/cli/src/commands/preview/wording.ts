import type { AgentPreview, Preview, ToolPreview } from "@capture-schemas/project";
import { plural } from "@capture-schemas/schema-core/internal";

const longestLastLine = 160;

/** How many changes these are, counting each place of one that stands for several. */
export function changeCount(changes: ToolPreview["changes"]): number {
  return changes.reduce((sum, { places }) => sum + (places?.length ?? 1), 0);
}

/** How many of a tool's changes are of its worst severity. */
export function worstCount({ verdict, changes }: ToolPreview): number {
  return changeCount(changes.filter(({ severity }) => severity === verdict));
}

/** A matrix cell's words. */
export function cellText(tool: ToolPreview): string {
  return tool.changes.length === 0 ? tool.verdict : `${worstCount(tool)} ${tool.verdict}`;
}

/** What a result is for. */
export function conditions({ agent, version, model, mode }: AgentPreview): string {
  return `${[agent, version].filter(Boolean).join(" ")} (${[model, mode].filter(Boolean).join(", ")})`;
}

/** What to do about a tool that is not sent. */
export function remedyFor({ remedy = "", repairable }: ToolPreview): string {
  return repairable ? `${remedy} Repair cures it too: try \`--repair\`.` : remedy;
}

export function sentCount({ tools }: AgentPreview): number {
  return tools.filter(({ sentAs }) => sentAs !== null).length;
}

/** Why an agent has no result, in one line that ends with the agent's own last one. */
export function failure({ error }: AgentPreview): string {
  const { reason = "", message = "" } = error ?? {};
  const last = message.slice(reason.length).trim().split("\n").at(-1)?.trim().slice(0, longestLastLine);
  return reason + (last ? ` It said: ${last}` : "");
}

/** Why an agent's total is below the list's, in parts that add up to the difference. */
export function tokensNote(agent: AgentPreview, listed: number): string | undefined {
  const { tools, text } = agent.tokensLost;
  const fewer = listed - agent.tokens;
  if (fewer <= 0 || tools + text === 0) return undefined;
  const unsent = plural(agent.tools.length - sentCount(agent), "tool");
  const parts = [
    ...(tools > 0 ? [`${plural(tools, "token")} went with ${unsent} that it does not send`] : []),
    ...(text > 0 ? [`${plural(text, "token")} went from tools that lost text or constraints`] : []),
  ];
  const rest = fewer - tools - text;
  const others = `Differences that lose nothing, such as names, ${rest > 0 ? "save" : "add"} ${plural(Math.abs(rest), "token")}.`;
  return `The total is ${plural(fewer, "token")} below the list's, and the model is told less: ${parts.join(", and ")}.${rest === 0 ? "" : ` ${others}`}`;
}

/** What to do about the constraints that an agent strips. */
export function constraintsNote(
  { tools, always }: AgentPreview,
  { repairSteps }: Preview,
): string | undefined {
  const strips = [...always, ...tools.flatMap(({ changes }) => changes)].some(
    ({ rule }) => rule === "constraint-lost",
  );
  return strips && !repairSteps
    ? "It strips constraints, so say them in descriptions too. `--repair` shows the tools with that done."
    : undefined;
}

/** What a preview of repaired tools says first. */
export function repairNote({ repairSteps: steps, tools }: Preview): string | undefined {
  if (steps === undefined) return undefined;
  const changed = new Set(steps.map(({ tool }) => tool)).size;
  const losses = steps.filter(({ lossy }) => lossy);
  const lost = losses.slice(0, 3).map(({ tool, message }) => ` In \`${tool}\` something is lost: ${message}`);
  const more = losses.length > 3 ? ` \`repair --target agents\` lists all ${losses.length} losses.` : "";
  return `Repair changed ${changed} of ${plural(tools.length, "tool")}, and these results are for the repaired ones, as \`proxy --target agents${tools.some(({ repairedAs }) => repairedAs) ? " --rename" : ""}\` serves them.${lost.join("")}${more}`;
}
