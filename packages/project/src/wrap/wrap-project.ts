import manifest from "../../package.json" with { type: "json" };
import { checkOptions } from "@capture-schemas/schema-core/internal";
import { configName } from "../config/config.ts";
import { nearestConfig, type ProjectOptions } from "../config/find-config.ts";
import type { WrapResult } from "./result.ts";

export type WrapOptions = Pick<ProjectOptions, "config" | "sources"> & {
  /** Takes the proxy out again. */
  readonly undo?: boolean | undefined;
  /** The path of the command's own script. A file that is one user's own starts the proxy from there. */
  readonly script?: string | undefined;
};

/** Puts `proxy --lock` in front of each pinned server, in the files of a config's client sources. No server runs. */
export async function wrapProject(options: WrapOptions = {}): Promise<WrapResult> {
  checkOptions("wrapProject", options, { config: "text", sources: "list", undo: "flag", script: "text" });
  const { config = nearestConfig() ?? configName, sources = [], undo = false, script } = options;
  // It is loaded late, since a program that only checks has no use for its parsers.
  const { wrapFiles } = await import("./wrap-files.ts");
  const files = await wrapFiles(config, sources, { undo, copy: { version: manifest.version, script } });
  return { ok: files.every(({ servers }) => servers.every(({ status }) => status !== "refused")), files };
}
