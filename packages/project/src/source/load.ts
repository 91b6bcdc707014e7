import { captureAgent, captureMcp } from "@capture-schemas/capture";
import { fromRoot, type Loaded, type RunOptions, type Source } from "./source.ts";

export type { Loaded, RunOptions };

/** Runs a source, or reads a saved one. */
export async function loadSource(
  source: Source,
  { signal, onProgress, onWarning }: RunOptions,
): Promise<Loaded> {
  const { root: cwd, fileNames } = source;
  if ("server" in source) return source.server.capture({ signal, onProgress, onWarning });
  if ("import" in source) {
    // Loaded late, since a live source waits for all the code that comes before it.
    const { readCatalog } = await import("./snapshot.ts");
    return readCatalog(source.import, { cwd, fileNames, signal, onWarning });
  }
  const live = "agent" in source ? source.agent : source.mcp;
  const { env, passes, timeout } = live;
  const [command = "", ...args] = [live.command ?? [], live.args ?? []].flat();
  const options = { passes, timeoutSeconds: timeout, signal, onProgress, onWarning };
  const program = {
    ...options,
    command,
    args,
    env,
    cwd: live.cwd === undefined ? cwd : fromRoot(source, live.cwd),
  };
  if ("mcp" in source) {
    const { url, headers, as, resources, variants, amongOthers } = source.mcp;
    const listing = { as, resources, variants, amongOthers };
    if (url === undefined) return captureMcp({ ...program, ...listing });
    return captureMcp({ ...(live.command ? program : { ...options, cwd }), ...listing, url, headers });
  }
  const { name, bin, model, inherit, skipPasses, files, systemPrompt } = source.agent;
  if (name === undefined) return captureAgent({ ...program, files, systemPrompt });
  return captureAgent({
    ...options,
    agent: name,
    bin,
    model,
    inherit,
    systemPrompt,
    skipPasses,
    cwd,
  });
}
