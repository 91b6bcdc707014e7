import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { configName, type SourceConfig } from "./config.ts";

/** The source whose snapshot a CATALOG argument is, if the config here has one. Its settings are the flags' defaults. */
export async function configuredSource(location: string): Promise<SourceConfig | undefined> {
  if (!existsSync(configName) || !existsSync(join(location, "tools.lock"))) return undefined;
  const { enterConfig } = await import("./read-config.ts");
  return enterConfig(configName).sources.find(({ out }) => resolve(out) === resolve(location));
}

/** The findings or changes whose rules a source does not ignore. */
export function heeded<T extends { readonly rule: string }>(
  all: readonly T[],
  source: SourceConfig | undefined,
): T[] {
  return all.filter(({ rule }) => !source?.ignore.includes(rule));
}
