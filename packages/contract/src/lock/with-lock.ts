import type { Catalog } from "@capture-schemas/schema-core";
import { checkOptions } from "@capture-schemas/schema-core/internal";
import { onceEach } from "../session/drive.ts";
import { type AnyTransport, withStage } from "../session/transport.ts";
import { lockedIn } from "./locked.ts";
import { lockStage } from "./stage.ts";
import { type Sighting, warningsOf } from "./view.ts";

/** Settings for `withLock`. */
export type LockOptions = {
  /** The values that the lock's placeholders stand for here, as in `{ "<cwd>": "/srv/app", "<redacted>": token }`. */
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
  // The longest value goes first, since the home folder is often a part of the working folder.
  const pairs = Object.entries(options.placeholders ?? {})
    .filter(([, value]) => value)
    .sort(([, a], [, b]) => b.length - a.length);
  const masks = {
    mask: (text: string) =>
      pairs.reduce((masked, [placeholder, value]) => masked.split(value).join(placeholder), text),
    unmask: (text: string) =>
      pairs.reduce(
        (plain, [placeholder, value]) =>
          placeholder === "<redacted>" ? plain : plain.split(placeholder).join(value),
        text,
      ),
  };
  const onSeen =
    warn && ((sightings: readonly Sighting[]) => warningsOf(sightings).forEach((warning) => warn(warning)));
  return withStage("withLock", transport, {
    stage: lockStage({ catalog: () => catalog, masks, onSeen }),
    warn,
  });
}
