export type { FileNames, RunOptions } from "./options.ts";
export { readCatalog, type ReadOptions } from "./read/read-catalog.ts";
export { toolSlug } from "./snapshot/file-names.ts";
export type { SnapshotChanges } from "./snapshot/plan.ts";
export { type WriteOptions, writeSnapshot } from "./snapshot/write-snapshot.ts";
