import {
  hideStage,
  leftOutBy,
  loadRepair,
  lockStage,
  onceEach,
  type Sighting,
  type Stage,
  warningsOf,
} from "@capture-schemas/contract/internal/session";
import { globMatcher, messageOf } from "@capture-schemas/schema-core/internal";
import { lockMasks } from "./masks.ts";
import type { ProxyOptions } from "./options.ts";
import { recordSeen } from "./record.ts";
import type { Stages } from "./relay.ts";
import { openLock } from "./watch-lock.ts";

export { commandSecrets } from "./masks.ts";
export { busyMs, Relay, write } from "./relay.ts";

/** The stages that the options ask for. `secrets` masks what the server was given. */
export async function loadStages(options: ProxyOptions, secrets: (text: string) => string): Promise<Stages> {
  const { lock, advice, only, hide, unpinned, targets, rename } = options;
  const warn = onceEach((message) => options.onWarning(secrets(message)));

  const stages: Stage[] = only || hide ? [hideStage({ only, hide }, warn)] : [];
  if (targets || !lock)
    stages.push((await loadRepair()).repairStage({ targets, rename, onWarning: warn }, true));
  if (!lock) return { stages };

  const { catalog, watch } = openLock(lock.folder, warn);
  const masks = lockMasks(secrets, lock.base, catalog);
  const [isFiltered, isUnpinned] = [leftOutBy({ only, hide }), globMatcher(unpinned ?? [])];
  const isLeftOut = (name: string): boolean =>
    isFiltered(name) || (isUnpinned(name) && !catalog()?.tools.some((tool) => tool.name === name));
  const onSeen = (sightings: readonly Sighting[]): void => {
    for (const warning of warningsOf(sightings)) warn(warning);
    try {
      recordSeen(lock.folder, sightings);
    } catch (error) {
      // The lock holds without its record.
      warn(messageOf(error));
    }
  };
  return { stages: [...stages, lockStage({ catalog, masks, advice, isLeftOut, onSeen })], watch };
}
