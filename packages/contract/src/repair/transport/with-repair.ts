import { checkOptions } from "@capture-schemas/schema-core/internal";
import type { TargetName } from "../../lint/target.ts";
import { onceEach } from "../../session/drive.ts";
import { type AnyTransport, withStage } from "../../session/transport.ts";
import { repairStage, type TransportRepairOptions } from "./stage.ts";

/**
 * Makes a client's or a server's transport list the tools repaired for the targets, and hand the server each call in the
 * original form. It changes the transport and returns it. It also takes a server, for all its transports. Call it before `connect`.
 */
export function withRepair<T extends AnyTransport, Name extends string = TargetName>(
  transport: T,
  options: TransportRepairOptions<Name> = {},
): T {
  checkOptions("withRepair", options, { targets: "list", rename: "flag", onWarning: "function" });
  const warn = options.onWarning && onceEach(options.onWarning);
  return withStage("withRepair", transport, { stage: repairStage({ ...options, onWarning: warn }), warn });
}
