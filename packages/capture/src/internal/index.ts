// For `project` and the command, which are released with this package. It is not public API.
export { checkPublisher, installRelease, listReleases } from "../history/live.ts";
export type { InstalledRelease, Publisher } from "../history/releases.ts";
export { noRelease, publishedAt, versionsIn } from "../agent/published.ts";
export { parseAgent } from "../agent/presets/index.ts";
export { defaultServerName } from "../preview/server-name.ts";
export type { Trial } from "../preview/matching.ts";
export { withSurface } from "../mcp/merge-surfaces.ts";
export { mergePasses } from "../passes.ts";
