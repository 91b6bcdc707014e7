// Starting and ending programs. Nothing here loads Effect.
export { splitLines } from "./lines.ts";
export { inSystem32, spellingsOf } from "./system.ts";
export { type ProcessTree, startTree } from "./tree.ts";
