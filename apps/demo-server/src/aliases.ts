import type { Aliases } from "@capture-schemas/contract/transport";

/** Names that callers may still use. They are not listed, so they cost the model nothing. */
export const aliases: Aliases = { search_todos: { formerly: ["find_todos"] } };
