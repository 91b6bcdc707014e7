// An agent does not say why it drops a tool. So it is served each such tool again in several forms, and the forms that
// arrive show the cause.
import type { Replay } from "@capture-schemas/capture";
import type { Trial } from "@capture-schemas/capture/internal";
import { lintCatalog, type LintFinding } from "@capture-schemas/contract";
import { isForAppsOnly } from "@capture-schemas/contract/internal";
import { repairCatalog } from "@capture-schemas/contract/repair";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import { jsonEqual, plural } from "@capture-schemas/schema-core/internal";
import { bare, code, type Reason, simplifications } from "./simplifications.ts";

export type Diagnosis = Reason & {
  /** The agent takes the tool once the catalog is repaired for `agents`. */
  readonly repairable: boolean;
  /** That repair changes a name, which the proxy does for some clients only when told to. */
  readonly byRenaming?: true;
};

export type Experiment = {
  readonly trials: readonly Trial[];
  /** The diagnosis of each dropped tool, given what came of the trials. */
  readonly conclude: (tried: Replay["tried"]) => Map<Tool, Diagnosis>;
};

type Pairs = Replay["tools"];

/** The lint target that tools are repaired for. */
export const agentTargets: readonly string[] = ["agents"];

const tellingLength = 8;

// Agents differ in which marks they keep, and some ignore capitals.
const squashed = (name: string): string => name.replace(/[^\p{L}\p{N}]+/gu, "_").toLowerCase();

/** The experiment that explains an agent's drops. With no drop, it has no trials. */
export function planExperiment(pairs: Pairs, { source }: Catalog): Experiment {
  const dropped = pairs.filter(({ original, sent }) => !sent && !isForAppsOnly(original));
  if (dropped.length === 0) return { trials: [], conclude: () => new Map() };
  const catalog = { tools: pairs.map(({ original }) => original), ...(source && { source }) };
  const repairs = repairCatalog(catalog, { targets: agentTargets }).tools;
  const repaired = new Map(catalog.tools.map((tool, index) => [tool, repairs[index] ?? tool]));
  const errors = lintCatalog(catalog, { targets: ["mcp", ...agentTargets] }).findings.filter(
    ({ severity, rule }) => severity === "error" && rule !== "duplicate-name",
  );
  // A client may refuse a whole list for one malformed tool, so such a tool must stay out of the experiment.
  const malformed = pairs.some(({ sent }) => sent) ? [] : errors.filter(({ target }) => target === "mcp");

  const trials: Trial[] = [];
  const add = (tool: Tool, anyName = true): number => trials.push({ tool, anyName }) - 1;
  const cases = dropped.map(({ original }) => {
    const mended = repaired.get(original) ?? original;
    const fault = malformed.find(({ tool }) => tool === original.name);
    const isMended = !jsonEqual(mended, original);
    return {
      original,
      fault,
      asItIs: fault ? undefined : add(original),
      nameAlone: add(bare(original.name), false),
      mended: isMended ? add(mended, mended.name === original.name) : undefined,
      simpler:
        malformed.length > 0
          ? []
          : simplifications(original).map(({ tool, ...reason }) => ({ reason, trial: add(tool) })),
    };
  });
  const control = add(bare("control"));

  const conclude: Experiment["conclude"] = (tried) => {
    const sentAs = (trial: number | undefined): string | undefined =>
      trial === undefined ? undefined : tried?.sentAs[trial];
    const arrived = (trial: number | undefined): boolean => sentAs(trial) !== undefined;
    const cures = (tool: string): boolean =>
      arrived(cases.find(({ original }) => original.name === tool)?.mended);

    const diagnose = ({
      original,
      fault,
      asItIs,
      nameAlone,
      mended,
      simpler,
    }: (typeof cases)[number]): Diagnosis => {
      if (fault) return { ...fromLint("it is not valid MCP", fault), repairable: arrived(mended) };
      const rival = rivalOf(original, sentAs(nameAlone), pairs);
      const [culprit] = malformed;
      if (culprit && arrived(asItIs)) {
        const lead = `the agent refuses the whole list, in which ${code(culprit.tool)} is not valid MCP`;
        return { ...fromLint(lead, culprit), repairable: malformed.every(({ tool }) => cures(tool)) };
      }
      if (rival && (arrived(asItIs) || !tried)) {
        const [mine, theirs] = [original, rival].map((tool) => squashed(repaired.get(tool)?.name ?? ""));
        const isRenamed = [original, rival].some((tool) => repaired.get(tool)?.name !== tool.name);
        const repairable = isRenamed && mine !== theirs;
        return { ...collision(original, rival), repairable, ...(repairable && { byRenaming: true }) };
      }
      const repairable = arrived(mended);
      const found = arrived(asItIs) ? undefined : simpler.find(({ trial }) => arrived(trial));
      if (found) return { ...found.reason, repairable };
      if (tried?.ownTools.includes(original.name) && !arrived(nameAlone)) return { ...ownName, repairable };
      if (arrived(asItIs) && !arrived(nameAlone) && arrived(control)) return { ...refusedName, repairable };
      if (tried?.sentAs.some(Boolean) && (arrived(asItIs) || !arrived(control)))
        return { ...tooMany(pairs), repairable: false };
      const suspect = errors.find(({ tool }) => tool === original.name);
      return {
        ...(suspect ? fromLint("no experiment showed why, but lint finds a fault", suspect) : unknown),
        repairable,
      };
    };
    return new Map(
      cases.map((one): [Tool, Diagnosis] => {
        const diagnosis = diagnose(one);
        const isRenamed = diagnosis.repairable && repaired.get(one.original)?.name !== one.original.name;
        return [one.original, isRenamed ? { ...diagnosis, byRenaming: true } : diagnosis];
      }),
    );
  };
  return { trials, conclude };
}

/** The tool that has the name which this one would get. */
function rivalOf(tool: Tool, sentName: string | undefined, pairs: Pairs): Tool | undefined {
  const others = pairs.filter(({ original }) => original !== tool);
  const holder = others.find(({ sent }) => sent !== undefined && sent.name === sentName);
  if (holder) return holder.original;
  // Where a collision drops two tools, they collide again in the experiment, so only their names show the rival.
  const name = squashed(tool.name);
  const alike = others.filter(({ original, sent }) => {
    if (squashed(original.name) === name) return true;
    if (sentName !== undefined || !sent) return false;
    const [other, seen] = [squashed(original.name), squashed(sent.name)];
    const start = seen.lastIndexOf(other.slice(0, tellingLength));
    const cutName = seen.slice(start);
    return start >= 0 && cutName !== other && other.startsWith(cutName) && name.startsWith(cutName);
  });
  return (alike.find(({ sent }) => sent) ?? alike[0])?.original;
}

function collision(tool: Tool, rival: Tool): Reason {
  return tool.name === rival.name
    ? { cause: `another tool is also named ${code(rival.name)}`, remedy: "Rename one of the two." }
    : {
        cause: `its name collides with ${code(rival.name)} once the agent has rewritten both`,
        remedy: "Rename one of the two, so that they differ early and in more than their marks.",
      };
}

function fromLint(lead: string, { message, remedy }: LintFinding): Reason {
  return { cause: `${lead}: ${message}`, remedy };
}

function tooMany(pairs: Pairs): Reason {
  const count = plural(pairs.filter(({ sent }) => sent).length, "tool");
  return {
    cause: `the list is too long for the agent, which stops at ${count}`,
    remedy: "Offer fewer or smaller tools, or split the server.",
  };
}

const ownName: Reason = {
  cause: "its name collides with one of the agent's own tools",
  remedy: "Rename the tool.",
};
const refusedName: Reason = {
  cause: "the agent refuses its name",
  remedy: "Give it a short name of letters, digits, `_` and `-`.",
};
const unknown: Reason = {
  cause: "no experiment showed why: the agent took no simpler form of it either",
  remedy: "Look for the reason in the agent's own log of MCP servers.",
};
