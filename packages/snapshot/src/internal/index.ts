// Shared by the capture-schemas packages, which are released together. It is not public API.
export { isReservedOnWindows } from "../format/file-names.ts";
export { inStoredOrder, isSameDefinition, orderFree } from "../format/list-order.ts";
export { lockName } from "../format/lock-format.ts";
export { runGit } from "../git/run-git.ts";
export { inside, snapshotsIn } from "../read-catalog.ts";
export { type DecodedTools, decodeList, malformedWarning } from "../wire/decode-list.ts";
export { toolEntries } from "../wire/decode-request.ts";
export { namedTool } from "../wire/tool-fields.ts";
export { readLockedCatalog } from "../read-locked.ts";
