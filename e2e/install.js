// Fills the cache with the pinned agents and Node releases, through capture's own installer. It runs none of them.
import { installCached } from "../packages/capture/dist/agent/install.js";
import { locateAgent } from "../packages/capture/dist/agent/locate.js";
import { parseAgent } from "../packages/capture/dist/agent/presets/index.js";
import { runTask } from "../packages/capture/dist/lifecycle.js";
import { agents, cache, nodeVersions } from "./pinned.js";

process.env.CAPTURE_SCHEMAS_CACHE = cache;
const options = { onProgress: console.error };

for (const spec of Object.values(agents)) {
  const { preset, release } = parseAgent(spec);
  await runTask(locateAgent(preset, release, undefined, options));
}
const npmPackage = `node-${process.platform}-${process.arch}`;
for (const release of nodeVersions) {
  await runTask(installCached({ npmPackage, release, executables: [`${npmPackage}/bin/node`] }, options));
}
