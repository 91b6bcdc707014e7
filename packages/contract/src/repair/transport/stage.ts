import { CaptureSchemasError, type Tool } from "@capture-schemas/schema-core";
import { limits } from "@capture-schemas/schema-core/internal";
import type { Listing, Stage } from "../../session/stage.ts";
import type { RepairOptions, ToolRepair } from "../tool-repair.ts";
import { repairList, type RepairedList } from "./repaired-lists.ts";

/** What a connection's tools are repaired for. */
export type TransportRepairOptions<Name extends string = string> = RepairOptions<Name> & {
  /** Whether a tool whose name a target refuses gets another. By default it does, unless the client maps names itself. */
  readonly rename?: boolean | undefined;
  /** Hears once of each lossy step, and of each error that repair could not mend. */
  readonly onWarning?: ((message: string) => void) | undefined;
};

/**
 * These clients fit a tool's name to their provider, and call the server by the name that it listed. Their users' deny
 * lists go by that name, so a renamed tool would escape them. The names are those that the clients give in a handshake.
 */
const clientsThatMapNames =
  /^(?:claude-code|copilot-cli|kilo|opencode|(?:codex|gemini-cli|qwen-cli)-mcp-client.*)$/i;

/** The stage that lists tools repaired, and gives each call its original form. `exactNumbers` is for the proxy. */
export function repairStage(
  { targets, rename, onWarning }: TransportRepairOptions,
  exactNumbers = false,
): Stage {
  /** By the server's names. */
  const known = new Map<string, { readonly repair: ToolRepair; readonly list: RepairedList }>();
  /** The server's name for each name that a client may call. */
  const originals = new Map<string, string>();
  // Wrong targets are refused now, and not when the first list passes.
  repairList([], { targets }, false);

  const list = (
    tools: readonly Tool[],
    { partial, isShown, revision, client = "" }: Listing,
  ): readonly Tool[] => {
    const options = { targets, partial, revision, rename: rename ?? !clientsThatMapNames.test(client) };
    const repaired = repairList(tools, options, exactNumbers);
    // Old names are kept, since a client may go on calling them, but not without end.
    if (!partial && originals.size > 2 * limits.tools)
      for (const memory of [known, originals]) memory.clear();
    // A call by a former name is restored too, unless a tool has that name now.
    for (const [former, repair] of repaired.formerly) known.set(former, { repair, list: repaired });
    for (const [name, repair] of repaired.repairs) {
      known.set(repair.original.name, { repair, list: repaired });
      // A name means what the client was last told, even if another tool has it now.
      if (isShown || !originals.has(name)) originals.set(name, repair.original.name);
    }
    if (onWarning && isShown) for (const warning of repaired.warnings()) onWarning(warning);
    return tools.map((tool, index) => repaired.toolAt(index, isShown) ?? tool);
  };

  return {
    name: "repair",
    onFailure: "pass",
    list,
    call(call) {
      const name = originals.get(call.name) ?? call.name;
      const found = known.get(name);
      if (!found) return call;
      try {
        // The server is the judge of its own constraints.
        const restored = found.repair.restore(call.arguments, { validate: false, exactNumbers });
        return { name, arguments: restored === call.arguments ? restored : found.list.withDigits(restored) };
      } catch (error) {
        if (error instanceof CaptureSchemasError && error.code === "INVALID_ARGUMENTS")
          return { refusal: error.message };
        onWarning?.(`A call of ${name} is passed on with its arguments as they came: ${String(error)}`);
        return { ...call, name };
      }
    },
  };
}
