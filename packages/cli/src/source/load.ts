import type { Catalog } from "@capture-schemas/schema-core";
import { withActivity } from "../output/activity.ts";
import type { Destination, Origin } from "./source.ts";

export type Loaded = Catalog & { readonly version?: string | undefined };

/** Runs a source, or reads a saved one. Each kind's code is loaded apart, since the source waits for it. */
export async function loadOrigin(
  origin: Origin,
  { fileNames }: Destination,
  signal: AbortSignal,
): Promise<Loaded> {
  if ("import" in origin) {
    const { loadCatalog } = await import("../catalog-input.ts");
    return loadCatalog(origin.import, { fileNames, signal });
  }
  return withActivity("Capturing", async (onProgress, onWarning) => {
    const {
      command: [command = "", ...args] = [],
      env,
      passes,
      timeout,
    } = "agent" in origin ? origin.agent : origin.mcp;
    const options = { passes, timeoutSeconds: timeout, signal, onProgress, onWarning };
    if ("agent" in origin) {
      const { captureAgent } = await import("./agent-code.ts");
      const { name, bin, model, inherit } = origin.agent;
      return captureAgent(
        name === undefined
          ? { ...options, command, args, env }
          : { ...options, agent: name, bin, model, inherit },
      );
    }
    const { captureMcp } = await import("./mcp-code.ts");
    const { url, headers } = origin.mcp;
    return captureMcp(url === undefined ? { ...options, command, args, env } : { ...options, url, headers });
  });
}
