import { checkOptions } from "@capture-schemas/schema-core/internal";
import { onceEach } from "../session/drive.ts";
import { type AnyTransport, withStage } from "../session/transport.ts";
import { type Aliases, assertAliases } from "./aliases.ts";
import { aliasStage } from "./stage.ts";

export type AliasOptions = {
  /** Hears once of each alias that is not in force, and why. */
  readonly onWarning?: ((message: string) => void) | undefined;
};

/**
 * Keeps the former names of tools and parameters working without listing them, and publishes them in each tool's
 * `_meta`, where `diff` finds them. It changes the transport or the server that it is given, and returns it. Call it before `connect`.
 */
export function withAliases<T extends AnyTransport>(
  transport: T,
  aliases: Aliases,
  options: AliasOptions = {},
): T {
  assertAliases(aliases);
  checkOptions("withAliases", options, { onWarning: "function" });
  const warn = onceEach(options.onWarning);
  return withStage("withAliases", transport, {
    stage: aliasStage(aliases, warn),
    warn: options.onWarning && warn,
  });
}
