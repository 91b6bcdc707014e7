import type { AgentPreview, Preview } from "@capture-schemas/project";
import { plural } from "@capture-schemas/schema-core/internal";
import type { Block, Document, Text } from "../../output/document.ts";
import { ignoredNote } from "../../output/ignoring.ts";
import { type Finding, findingsOf, highlightsOf, namingOf, worstFirst } from "./findings.ts";
import {
  cellText,
  conditions,
  constraintsNote,
  failure,
  repairNote,
  sentCount,
  tokensNote,
} from "./wording.ts";

const tones = {
  failed: "bad",
  dropped: "bad",
  high: "bad",
  medium: "warning",
  low: "faint",
  hidden: "faint",
  intact: "good",
} as const;
const longestName = 32;
// A list that is longer than a screen is sorted, and summed up.
const screenful = 20;
const mostHighlights = 6;
const mostLowFindings = 12;

const toned = (verdict: keyof typeof tones, text: string = verdict): Text => ({ tone: tones[verdict], text });
const toolName = (name: string): Text => ({ name, most: longestName });

/** The matrix, each agent's findings and, for a long list, what matters most. */
export function previewDocument(preview: Preview, closing: readonly Block[]): Document {
  const note = repairNote(preview);
  const highlights = preview.tools.length > screenful ? highlightsOf(preview).slice(0, mostHighlights) : [];
  const rows = highlights.map(({ verdict, agent, tool, message }) => [
    toned(verdict),
    agent,
    tool === undefined ? "every tool" : toolName(tool),
    { message },
  ]);
  const summary = {
    section: "What matters most",
    blocks: [{ header: ["Severity", "Agent", "Tool", "Change"], rows }],
  };
  return {
    title: "Tools as the model sees them",
    blocks: [
      ...(note ? [{ lines: [{ message: note }] }] : []),
      matrix(preview),
      ...preview.agents.map((agent) => agentSection(agent, preview)),
      ...(rows.length > 0 ? [{ ...summary, prominence: 1 }] : []),
      ...closing,
    ],
  };
}

function agentSection(agent: AgentPreview, preview: Preview): Block {
  const rows = shownFindings(agent).flatMap(({ verdict, tools, message, remedy }) => [
    [toned(verdict), toolName(tools), { message }],
    ...(remedy ? [["", "", { message: remedy }]] : []),
  ]);
  return {
    section: conditions(agent),
    blocks: [
      { lines: outcome(agent, preview).map((message) => ({ message })) },
      { header: ["Severity", "Tool", "Change"], rows },
    ],
  };
}

function shownFindings(agent: AgentPreview): Finding[] {
  const all = findingsOf(agent);
  const low = all.filter(({ verdict, tools }) => verdict === "low" && tools !== "every tool");
  const [first, ...rest] = low.slice(mostLowFindings);
  if (first === undefined || rest.length < 2) return all;
  const message = `and ${rest.length + 1} more, which the HTML and JSON formats list`;
  const leftOut = new Set(rest);
  return all.flatMap((finding) =>
    finding === first ? { ...first, tools: "…", message } : leftOut.has(finding) ? [] : finding,
  );
}

function matrix(preview: Preview): Block {
  const { tools, agents, tokens } = preview;
  const totals = (value: (agent: AgentPreview) => number): string[] =>
    agents.map((agent) => (agent.error ? "failed" : String(value(agent))));
  const rows = tools.map((tool, index) => [
    toolName(tool.name),
    ...agents.map(({ tools: { [index]: cell } }) => (cell ? toned(cell.verdict, cellText(cell)) : "?")),
    String(tool.tokens),
  ]);
  return {
    header: ["Tool", ...agents.map(({ label }) => label), "Tokens"],
    showsHeader: true,
    rows: [
      ...(tools.length > screenful ? worstFirst(preview).map((index) => rows[index] ?? []) : rows),
      [`Sent, of ${tools.length}`, ...totals(sentCount), ""],
      ["Tokens", ...totals((agent) => agent.tokens), String(tokens)],
    ],
  };
}

function outcome(agent: AgentPreview, preview: Preview): string[] {
  if (agent.error) return [`No result: ${failure(agent)}`];
  const naming = namingOf(agent, preview);
  const sends = `Sends ${sentCount(agent)} of ${plural(agent.tools.length, "tool")}${naming ? `; ${naming}` : ""}.`;
  return [
    sends + ignoredNote(agent.ignored.length, "change"),
    `They cost about ${plural(agent.tokens, "token")}. ${tokensNote(agent, preview.tokens) ?? ""}`.trimEnd(),
    constraintsNote(agent, preview) ?? "",
  ].filter(Boolean);
}
