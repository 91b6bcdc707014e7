import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, ownValue } from "@capture-schemas/schema-core/internal";
import { configName, type WrittenSource } from "../config/config.ts";
import { variablesIn } from "../config/variables.ts";
import { replaceFile, withFileLock } from "../shared-file.ts";
import { loadSource } from "../source/load.ts";
import {
  type ClientSource,
  defaultFolder,
  type Destination,
  folderOf,
  type Origin,
} from "../source/source.ts";
import type { ClientSummary } from "./client-source.ts";
import { newConfig, withSource } from "./config-text.ts";
import { withoutSecrets } from "./without-secrets.ts";

export type InitOptions = {
  /** As in the config. A client's file starts at the current folder, and all other paths at the config's. */
  readonly source: (Origin | { readonly client: string | ClientSource }) & Partial<Omit<Destination, "root">>;
  /** The default is the one in the current folder. */
  readonly config?: string | undefined;
  /** Replaces a config that exists, in place of adding to it. */
  readonly force?: boolean | undefined;
};

export type InitResult = {
  readonly config: string;
  readonly out: string;
  /** The config was written anew. */
  readonly created: boolean;
  /** The variables that must be set for the source to run. */
  readonly variables: readonly string[];
  readonly client?: ClientSummary;
};

type Draft = Pick<InitResult, "client"> & { readonly source: object };

/** Adds a source to a config, which is created if it is missing. Nothing runs, and no secret is written. */
export async function initProject(options: InitOptions): Promise<InitResult> {
  checkOptions("initProject", options, { source: "object", config: "text", force: "flag" });
  const { source: given, config = configName, force = false } = options;
  const { out = defaultFolder, fileNames, ...origin } = given ?? {};
  // These are loaded late, since a program that only checks has no use for them.
  const [{ readConfig }, { draftClient }] = await Promise.all([
    import("../config/read-config.ts"),
    import("./client-source.ts"),
  ]);
  await assertUsable(origin, { out, fileNames });

  return withFileLock(config, async () => {
    const created = force || !existsSync(config);
    const others = created ? [] : readConfig(config).sources;
    assertFree(out, config, others);
    const { source, client }: Draft =
      "client" in origin
        ? await draftClient(origin.client, { root: dirname(config), out }, force ? undefined : others)
        : { source: withoutSecrets(origin, variablesIn(JSON.stringify(others))) };
    const whole = { ...source, out, fileNames };
    const sharesReadme = others.some(({ readme }) => readme.length > 0);
    const text = created
      ? newConfig(whole, dirname(config))
      : withSource(readFileSync(config, "utf8"), whole, dirname(config), sharesReadme);
    await replaceFile(config, text);
    return { config, out, created, variables: variablesOf(source), ...(client && { client }) };
  });
}

async function assertUsable(origin: Origin | { client: unknown }, destination: Destination): Promise<void> {
  const { configSchema } = await import("../config/schema.ts");
  const [issue] = configSchema.safeParse({ sources: [{ ...origin, ...destination }] }).error?.issues ?? [];
  // Variants and files hold free text, in which a secret cannot be told from a setting.
  const free = ["variants", "files"].find((key) => Object.values(origin).some((each) => ownValue(each, key)));
  if (issue || free || Object.keys(origin).length !== 1) {
    const [problem, remedy = "Give one source, and write any further settings in the config itself."] =
      issue?.message.split("\n") ?? [`it has more than init takes`];
    throw new CaptureSchemasError("INVALID_OPTION", `The source is wrong: ${problem}.`, { remedy });
  }
  // An address with a variable or a user part is not the one that will be used.
  if ("client" in origin || ("mcp" in origin && /\$\{|@/.test(origin.mcp.url ?? ""))) return;
  // A capture that is aborted from the start checks its options, and starts nothing.
  const signal = AbortSignal.abort();
  await loadSource({ ...origin, ...destination }, { signal }).catch((error: unknown) => {
    if (error !== signal.reason) throw error;
  });
}

function assertFree(out: string, config: string, others: readonly WrittenSource[]): void {
  if (!others.some((other) => relative(folderOf(other), resolve(dirname(config), out)) === "")) return;
  throw new CaptureSchemasError(
    "INVALID_CONFIG",
    `A source that writes to ${out} already exists in ${config}.`,
    {
      remedy: "Give the new source a folder of its own, or force the whole config to be replaced.",
      option: "out",
    },
  );
}

function variablesOf(source: object): string[] {
  // A command in the form of a list is literal.
  const text = JSON.stringify(source, (key, value: unknown) =>
    key === "command" && Array.isArray(value) ? [] : value,
  );
  return [...new Set(variablesIn(text))];
}
