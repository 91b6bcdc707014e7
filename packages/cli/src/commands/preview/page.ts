import type { Replay } from "@capture-schemas/capture";
import { type Habit, sentRules } from "@capture-schemas/contract/internal";
import type { ToolPreview } from "@capture-schemas/project";
import { type InspectedPreview, verdicts } from "@capture-schemas/project/internal";
import { htmlPage } from "../../page/page.ts";
import { highlightsOf, namingOf } from "./findings.ts";
import body from "./page/body.html?inline";
import dialog from "./page/dialog.css?inline";
// oxlint-disable-next-line import/default -- The bundler makes a string of the file.
import script from "./page/main.js?inline";
import matrix from "./page/matrix.css?inline";
import { sidesOf, toolLines } from "./side-by-side.ts";
import {
  cellText,
  conditions,
  constraintsNote,
  failure,
  repairNote,
  sentCount,
  tokensNote,
  worstCount,
} from "./wording.ts";

/** One page with no outside parts. The tools travel as data, and its script only ever sets them as text. `args` repeat the preview. */
export function previewPage({ result: preview, replays }: InspectedPreview, args: readonly string[]): string {
  const { serverName, tools, tokens, agents } = preview;
  const served = replays.find(({ error }) => !error)?.tools ?? [];
  const data = {
    title: `${serverName}: tools as the model sees them`,
    serverName,
    repairNote: repairNote(preview),
    verdicts,
    command: ["capture-schemas", "preview", ...args].map(shellWord).join(" "),
    highlights: highlightsOf(preview),
    tools: tools.map(({ name, tokens }, index) => ({
      name,
      tokens,
      lines: served[index] && toolLines(served[index].original),
    })),
    tokens,
    agents: agents.map((agent, column) => ({
      label: agent.label,
      version: agent.version,
      conditions: conditions(agent),
      sent: sentCount(agent),
      naming: namingOf(agent, preview),
      always: agent.always.map(changeData),
      ignored: agent.ignored.length,
      tokens: agent.tokens,
      tokensNote: tokensNote(agent, tokens),
      constraintsNote: constraintsNote(agent, preview),
      error: agent.error && { ...agent.error, reason: failure(agent) },
      cells: agent.tools.map((tool, index) => cellData(tool, replays[column]?.tools[index])),
    })),
  };
  return htmlPage({ body, styles: [matrix, dialog], script, data });
}

function cellData(tool: ToolPreview, pair: Replay["tools"][number] | undefined): object {
  return {
    ...tool,
    count: worstCount(tool),
    text: cellText(tool),
    changes: tool.changes.map(changeData),
    ...(pair && sidesOf(pair.original, pair.sent, tool)),
  };
}

function changeData(change: Habit | ToolPreview["changes"][number]): object {
  const { id, rule, severity, message, path } = change;
  const { remedy = sentRules[rule].remedy, repairable, places } = change.tool === null ? {} : change;
  return {
    id,
    severity,
    message,
    remedy,
    repairable,
    byRenaming: path === "/name",
    places: places?.map((place) => place.message),
  };
}

function shellWord(text: string): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
