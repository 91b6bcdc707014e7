export type { Aliases } from "../aliases/aliases.ts";
export { type AliasOptions, withAliases } from "../aliases/with-aliases.ts";
export { type LockOptions, withLock } from "../lock/with-lock.ts";
