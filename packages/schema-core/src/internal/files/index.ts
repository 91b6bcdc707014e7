// Shared by the capture-schemas packages, which are released together. It is not public API.
export { isAbandoned, ownedFolderPrefix } from "../../files/owned-folder.ts";
export { readLimited } from "../../files/read-limited.ts";
export { repositoryOf } from "../../files/repository.ts";
export { claimFolder, stagingFolders } from "../../files/staging.ts";
export { isRunning, isWindows, move, removal, remove } from "../../files/system.ts";
