import { delimiter } from "node:path";

/**
 * Undoes what npx changed on its way to this process, so that a wrapped server starts as its client would have started
 * it. In an npm workspace npx moves to another folder, and it always puts the project's programs first on the PATH.
 * It returns whether npx started this process.
 */
export function leaveNpx(): boolean {
  const { env } = process;
  if (env.npm_lifecycle_event !== "npx" || !env.npm_lifecycle_script?.includes("capture-schemas"))
    return false;
  if (env.INIT_CWD) process.chdir((env.PWD = env.INIT_CWD));
  const folders = env.PATH?.split(delimiter) ?? [];
  // This folder is the last that npx adds.
  env.PATH = folders
    .slice(folders.findIndex((folder) => folder.endsWith("node-gyp-bin")) + 1)
    .join(delimiter);
  for (const name of Object.keys(env))
    if (
      /^(?:INIT_CWD|npm_(?:command|config_(?:yes|fetch_retries|local_prefix)|(?:lifecycle|package)_\w+))$/.test(
        name,
      )
    )
      delete env[name];
  return true;
}
