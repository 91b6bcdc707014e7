import { checkOptions } from "@capture-schemas/schema-core/internal";
import { configName } from "../config/config.ts";
import { nearestConfig, type ProjectOptions } from "../config/find-config.ts";
import type { WrapResult } from "./result.ts";

export type WrapOptions = Pick<ProjectOptions, "config" | "sources"> & {
  /** Takes the proxy out again. */
  readonly undo?: boolean | undefined;
};

/** Puts `proxy --lock` in front of each pinned server, in the files of a config's client sources. No server runs. */
export async function wrapProject(options: WrapOptions = {}): Promise<WrapResult> {
  checkOptions("wrapProject", options, { config: "text", sources: "list", undo: "flag" });
  const { config = nearestConfig() ?? configName, sources = [], undo = false } = options;
  // It is loaded late, since a program that only checks has no use for its parsers.
  const { wrapFiles } = await import("./wrap-files.ts");
  const files = await wrapFiles(config, sources, undo);
  return { ok: files.every(({ servers }) => servers.every(({ status }) => status !== "refused")), files };
}
