import { captureAgent, captureMcp, readCatalog } from "@capture-schemas/capture";
import type { Catalog } from "@capture-schemas/schema-core";
import { withActivity } from "../output/activity.ts";
import { warn } from "../output/terminal.ts";
import type { Destination, Origin } from "./source.ts";

export type Loaded = Catalog & { readonly version?: string | undefined };

/** Runs a source, or reads a saved one. */
export function loadOrigin(origin: Origin, { fileNames }: Destination, signal: AbortSignal): Promise<Loaded> {
  if ("import" in origin) return readCatalog(origin.import, { fileNames, signal, onWarning: warn });
  return withActivity("Capturing", async (onProgress, onWarning) => {
    const {
      command: [command = "", ...args] = [],
      env,
      passes,
      timeout,
    } = "agent" in origin ? origin.agent : origin.mcp;
    const options = { passes, timeoutSeconds: timeout, signal, onProgress, onWarning };
    if ("agent" in origin) {
      const { name, bin, model, inherit } = origin.agent;
      return captureAgent(
        name === undefined
          ? { ...options, command, args, env }
          : { ...options, agent: name, bin, model, inherit },
      );
    }
    const { url, headers } = origin.mcp;
    return captureMcp(url === undefined ? { ...options, command, args, env } : { ...options, url, headers });
  });
}
