import { CaptureSchemasError, type Tool } from "@capture-schemas/schema-core";
import { aliasesOf, limits } from "@capture-schemas/schema-core/internal";
import type { TargetName } from "../../lint/target.ts";
import type { Listing, Stage } from "../../session/stage.ts";
import type { CatalogRepairOptions } from "../repair-catalog.ts";
import type { RepairOptions } from "../tool-repair.ts";
import { repairList, type RepairedList } from "./repaired-lists.ts";

/** What a connection's tools are repaired for. */
export type TransportRepairOptions<Name extends string = TargetName> = RepairOptions<Name> & {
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

/** A listed tool. One that no client was shown is repaired only when it is called. */
type Known = {
  readonly tool: Tool;
  readonly options: CatalogRepairOptions<string>;
  list?: RepairedList | undefined;
};

/** The stage that lists tools repaired, and gives each call its original form. `exactNumbers` is for the proxy. */
export function repairStage(
  { targets, rename, onWarning }: TransportRepairOptions<string>,
  exactNumbers = false,
): Stage {
  /** By the server's names. */
  const known = new Map<string, Known>();
  /** The server's name for each name that a client may call. */
  const originals = new Map<string, string>();
  // Wrong targets are refused now, and not when the first list passes.
  repairList([], { targets }, false);

  const list = (
    tools: readonly Tool[],
    { partial, use, revision, client = "" }: Listing,
  ): readonly Tool[] => {
    const options = { targets, partial, revision, rename: rename ?? !clientsThatMapNames.test(client) };
    // A tool's new name depends on the others' names, and the rest of its repair on nothing but itself.
    const repaired = repairList(
      use === "calls" ? tools.map(({ name }) => ({ name })) : tools,
      options,
      exactNumbers,
    );
    // Old names are kept, since a client may go on calling them, but not without end.
    if (!partial && originals.size > 2 * limits.tools)
      for (const memory of [known, originals]) memory.clear();
    // Of two namesakes, the first counts.
    for (const tool of tools.toReversed())
      known.set(tool.name, { tool, options, list: use === "calls" ? undefined : repaired });
    // A name means what the client was last told, even if another tool has it now.
    for (const [original, { tool }] of repaired.repairs)
      if (use === "client" || !originals.has(tool.name)) originals.set(tool.name, original);
    if (onWarning && use === "client") for (const warning of repaired.warnings()) onWarning(warning);
    return use === "calls"
      ? tools
      : tools.map((tool, index) => repaired.toolAt(index, use === "client") ?? tool);
  };

  return {
    name: "repair",
    onFailure: "pass",
    list,
    call(call) {
      const name = originals.get(call.name) ?? call.name;
      const found =
        known.get(name) ?? [...known.values()].find(({ tool }) => aliasesOf(tool).formerly.includes(name));
      if (!found) return call;
      try {
        const { repairs, withDigits } = (found.list ??= repairList(
          [found.tool],
          found.options,
          exactNumbers,
        ));
        // The server is the judge of its own constraints.
        const restored = repairs
          .get(found.tool.name)
          ?.restore(call.arguments, { validate: false, exactNumbers });
        return { name, arguments: restored === call.arguments ? restored : withDigits(restored) };
      } catch (error) {
        if (error instanceof CaptureSchemasError && error.code === "INVALID_ARGUMENTS")
          return { refusal: error.message };
        onWarning?.(`A call of ${name} is passed on with its arguments as they came: ${String(error)}`);
        return { ...call, name };
      }
    },
  };
}
