import type { Tool } from "@capture-schemas/schema-core";
import { aliasesOf, groupsByKey } from "@capture-schemas/schema-core/internal";
import { notOffered } from "../session/hide.ts";
import type { Stage } from "../session/stage.ts";
import { argumentCheck } from "./arguments.ts";
import { isAmong, isWithinLimits, servedForm, storedForm } from "./forms.ts";
import { lockedSurface } from "./surface.ts";
import { type LockSettings, LockView, noticeName, type Sighting } from "./view.ts";

let comparison: typeof import("./verdict.ts") | undefined;

/** A tool that the client gets, and the definitions whose further arguments must not reach the server. */
type Served = {
  readonly tool: Tool;
  readonly live: Tool;
  readonly others: readonly Tool[];
  check?: ReturnType<typeof argumentCheck>;
};

type Judged = { readonly served?: Served; readonly sighting: Sighting };

/** The stage that serves each locked definition for as long as it is true of the live tool, and withholds all else. */
export function lockStage(settings: LockSettings): Stage {
  const [view, { masks, advice, isLeftOut }] = [new LockView(settings), settings];
  let served = new Map<string, Served[]>();
  /** By the former names that both the lock and the server publish. */
  let formerly = new Map<string, Served[]>();

  const definitionsOf = (name: string): readonly Tool[] =>
    view.locked.tools.get(name) ?? view.locked.tools.get(masks.mask(name)) ?? [];

  /** `name` is the live tool's own, or one that it says it still answers to. */
  function judge(live: Tool, name: string): Judged {
    const candidates = definitionsOf(name);
    if (isAmong(candidates, live, masks))
      return { served: { tool: live, live, others: [] }, sighting: { name: candidates[0]?.name ?? name } };
    const withheld = candidates.length > 0 ? "broken" : "new";
    if (!isWithinLimits(live)) return { sighting: { name: masks.mask(live.name), withheld } };
    const definition = storedForm(live, masks);
    const verdict = candidates.length > 0 ? comparison?.verdictOn(candidates, definition) : undefined;
    const sighting = { name: definition.name, definition };
    if (!verdict) return { sighting: { ...sighting, withheld } };
    const { tool, locked, lostParameters, isRespelled } = verdict;
    return {
      served: {
        tool: { ...servedForm(tool, live, masks), name },
        live,
        others: [live, ...(lostParameters > 0 ? [locked] : [])],
      },
      sighting:
        isRespelled && name === live.name
          ? { name: definition.name }
          : { ...sighting, withheld: lostParameters > 0 ? "parameter" : undefined },
    };
  }

  const list = (tools: readonly Tool[]): readonly Tool[] => {
    const byName = groupsByKey(tools, ({ name }) => name);
    const sightings: Sighting[] = [];
    served = new Map();
    for (const [name, namesakes] of byName) {
      const isFree = (old: string): boolean =>
        !byName.has(old) && !served.has(old) && definitionsOf(old).length > 0;
      const isLocked = definitionsOf(name).length > 0;
      if (!isLocked && isLeftOut?.(name)) continue;
      const servedName = isLocked
        ? name
        : (namesakes.flatMap((tool) => aliasesOf(tool).formerly).find(isFree) ?? name);
      const judged = namesakes.map((tool) => judge(tool, servedName));
      const all = judged.flatMap((entry) => entry.served ?? []);
      // Nobody knows which of two namesakes a call would reach, so both must hold.
      if (all.length === judged.length) served.set(servedName, all);
      const telling = judged.find((entry) => !entry.served) ?? judged[0];
      if (telling) sightings.push(telling.sighting);
    }
    const former = [...served.values()].flatMap((all) =>
      all.flatMap(sharedAliases).map((old) => [old, all] as const),
    );
    formerly = new Map(former.filter(([old]) => !byName.has(old)));
    view.report("tools", sightings);
    const shown = [...served.values()].flat().map(({ tool }) => tool);
    return view.notice && !served.has(noticeName) ? [...shown, noticeTool(view.notice)] : shown;
  };

  return {
    name: "lock",
    onFailure: "refuse",
    surface: lockedSurface(view),
    prepare(tools) {
      const differs = (tool: Tool): boolean => {
        const candidates = [tool.name, ...aliasesOf(tool).formerly].flatMap(definitionsOf);
        return candidates.length > 0 && !isAmong(candidates, tool, masks);
      };
      if (comparison || !tools.some(differs)) return undefined;
      return import("./verdict.ts").then((loaded) => (comparison = loaded));
    },
    list,
    call(call, isListNew) {
      const found = served.get(call.name) ?? formerly.get(call.name);
      if (!found && call.name === noticeName && advice)
        return { answer: view.notice ?? "Nothing is withheld now." };
      if (!found && isLeftOut?.(call.name)) return notOffered;
      // Some servers offer a tool only after another call, and do not say so.
      if (!found && !isListNew && definitionsOf(call.name).length > 0) return { needs: "tools" };
      if (!found)
        return view.refuse(
          "The call was not made. The tool is not in the reviewed lock, or the server no longer offers it as it was reviewed.",
        );
      const fits = found.map((entry) =>
        (entry.check ??= argumentCheck(entry.tool, entry.others))(call.arguments),
      );
      if (fits.includes("unreviewed"))
        return view.refuse(
          "The call was not made. It has an argument or a value that the tool's listed schema does not declare, so send only what that declares.",
        );
      // A server can change without saying so, and a result can then talk the model into using a new parameter.
      return fits.includes("undeclared") && !isListNew ? { needs: "tools" } : call;
    },
  };
}

function sharedAliases({ tool, live }: Served): string[] {
  return aliasesOf(tool).formerly.filter((old) => aliasesOf(live).formerly.includes(old));
}

function noticeTool(description: string): Tool {
  const annotations = { readOnlyHint: true, openWorldHint: false };
  return { name: noticeName, description, inputSchema: { type: "object", properties: {} }, annotations };
}
