export { toolSlug } from "./format/file-names.ts";
export { fromFiles, type SnapshotFiles, toFiles } from "./format/files.ts";
export { readCatalog, type ReadOptions } from "./read-catalog.ts";
export type { SnapshotChanges } from "./update/plan.ts";
export { type WriteOptions, writeSnapshot } from "./write-snapshot.ts";
