import { loadRepair, onceEach, type Stage } from "@capture-schemas/contract/internal/session";
import type { ProxyOptions } from "./options.ts";

export { busyMs, Relay, write } from "./relay.ts";

/** The stages that the options ask for. */
export async function loadStages({ targets, rename, onWarning }: ProxyOptions): Promise<Stage[]> {
  const { repairStage } = await loadRepair();
  return [repairStage({ targets, rename, onWarning: onceEach(onWarning) }, true)];
}
