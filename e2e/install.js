// Fills the cache with the pinned agents and Node releases, through capture's own installer. It runs none of them.
// With --extended it installs what the extended tests need instead, which takes micromamba too.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { parseAgent } from "../packages/capture/dist/internal/index.js";
import { installCached, locateAgent } from "../packages/capture/dist/internal/install/index.js";
import { runTask } from "../packages/connect/dist/scoped/index.js";
import { agents, cache, conformance, nodeVersions, pinnedOn, releases } from "./pinned.js";

process.env.CAPTURE_SCHEMAS_CACHE = cache;
process.env.npm_config_before = pinnedOn;
const options = { onProgress: console.error };
const isExtended = process.argv.includes("--extended");
const wanted = releases.filter(({ extended = false }) => extended === isExtended);
const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });

for (const { spec, conda } of isExtended ? wanted : [{ spec: agents.claude168 }, ...wanted]) {
  if (!conda) {
    const { preset, release } = parseAgent(spec);
    await runTask(locateAgent(preset, release, undefined, options));
  } else if (!existsSync(join(cache, spec))) {
    run("micromamba", "create", "-qy", "-p", join(cache, spec), "-c", "conda-forge", spec.replace("@", "="));
  }
}
if (isExtended) {
  cpSync(new URL("extended/apps", import.meta.url), join(cache, "apps"), { recursive: true });
  run(
    "npm",
    "install",
    "--prefix",
    join(cache, "apps"),
    "--ignore-scripts",
    "--legacy-peer-deps",
    "--no-audit",
  );
}
const npmPackage = `node-${process.platform}-${process.arch}`;
for (const release of nodeVersions) {
  await runTask(installCached({ npmPackage, release, executables: [`${npmPackage}/bin/node`] }, options));
}
await runTask(installCached(conformance, options));
