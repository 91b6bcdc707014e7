import type { Catalog } from "@capture-schemas/schema-core";
import { checkOptions } from "@capture-schemas/schema-core/internal";
import { onceEach } from "../session/drive.ts";
import { type AnyTransport, withStage } from "../session/transport.ts";
import { lockedIn } from "./locked.ts";
import { placeholderMasks } from "./placeholders.ts";
import { lockStage } from "./stage.ts";
import { type Sighting, warningsOf } from "./view.ts";

/** Settings for `withLock`. */
export type LockOptions = {
  /** The values that the lock's placeholders stand for, as in `{ "<cwd>": "/srv/app" }`. By default they are this process's folders and variables. */
  readonly placeholders?: { readonly [placeholder: string]: string } | undefined;
  /** Hears once of each thing that differs from the lock, and of each message that was dropped. It may quote live names. */
  readonly onWarning?: ((message: string) => void) | undefined;
};

/**
 * Holds a client's or a server's transport to a reviewed catalog. The client gets each locked definition for as long as it
 * is true, and nothing else. It changes the transport and returns it. It also takes a server, for all its transports. Call it before `connect`.
 */
export function withLock<T extends AnyTransport>(
  transport: T,
  catalog: Catalog,
  options: LockOptions = {},
): T {
  checkOptions("withLock", options, { placeholders: "object", onWarning: "function" });
  lockedIn(catalog);
  const warn = options.onWarning && onceEach(options.onWarning);
  const masks = placeholderMasks(catalog, options.placeholders ?? {});
  const onSeen =
    warn && ((sightings: readonly Sighting[]) => warningsOf(sightings).forEach((warning) => warn(warning)));
  return withStage("withLock", transport, {
    stage: lockStage({ catalog: () => catalog, masks, onSeen }),
    warn,
  });
}
