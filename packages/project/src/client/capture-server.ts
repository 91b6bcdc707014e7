import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { captureMcp } from "@capture-schemas/capture";
import { startTree } from "@capture-schemas/connect/process";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import { parse as parseEnv } from "dotenv";
import { mapValues } from "../config/variables.ts";
import { readText } from "../read-text.ts";
import type { Loaded, RunOptions } from "../source/load.ts";
import type { ClientSource } from "../source/source.ts";
import type { ClientFile } from "./client-file.ts";
import type { Client } from "./clients.ts";
import { type Entry, readEntry } from "./entry.ts";
import { fromHome } from "./files.ts";
import type { Scope } from "./variables.ts";

/** As in Claude Code. */
const helperSeconds = 10;

/** Starts or reaches a server as its client would, and gives what the model would see of it. */
export async function captureServer(
  { client, ...setting }: ClientFile,
  written: unknown,
  { passes, timeout }: ClientSource,
  options: RunOptions,
): Promise<Loaded> {
  const entry = readEntry(written, setting.file);
  // A Python environment is often a folder named .env.
  const envFile = client.envFiles?.(setting).find((file) => existsSync(file) && statSync(file).isFile());
  const scope: Scope = {
    ...setting,
    env: { ...(envFile && parseEnv(readText(envFile))), ...process.env },
    secrets: [],
    unset(name, standIn) {
      options.onWarning?.(`${setting.file} refers to the variable ${name}, which is not set.`);
      return standIn;
    },
  };
  const target =
    entry.words.length > 0
      ? program(entry, client, scope)
      : await remote(entry, client, scope, options.signal);
  const timeoutSeconds = timeout ?? Math.max(60, entry.startupSeconds ?? 0);
  const catalog = await captureMcp({ ...target, ...options, passes, timeoutSeconds, secrets: scope.secrets });
  const shown = catalog.passes?.map((pass) => ({
    ...pass,
    tools: pass.tools.filter(entry.shows),
    variants: pass.variants.filter(({ name }) => entry.shows(name)),
  }));
  const tools = catalog.tools.filter(({ name }) => entry.shows(name));
  return { ...catalog, tools, ...(shown && { passes: shown }) };
}

function program(
  entry: Entry,
  { expand = String, passesOn = () => true, adjust, ignoresCwd }: Client,
  scope: Scope,
): { command: string; args: string[]; cwd: string; env: NodeJS.ProcessEnv } {
  const place = (path: string): string => resolve(scope.workspace, fromHome(expand(path, scope, "program")));
  const [command = "", ...args] = entry.words.map((word) => expand(word, scope, "program"));
  const inherited = Object.entries(scope.env).flatMap(([name, value = ""]) => {
    const passed = entry.passedOn.includes(name) || passesOn(name, value) ? value : undefined;
    return passed === process.env[name] ? [] : [[name, passed] as const];
  });
  const own =
    mapValues(entry.env, (value) => (value === null ? undefined : expand(value, scope, "env"))) ?? {};
  const env = {
    ...Object.fromEntries(inherited),
    ...(entry.envFile && parseEnv(readText(place(entry.envFile)))),
    ...(adjust?.(own, scope) ?? own),
  };
  return { command, args, env, cwd: entry.cwd && !ignoresCwd ? place(entry.cwd) : scope.workspace };
}

async function remote(
  entry: Entry,
  { expand = String }: Client,
  scope: Scope,
  signal: AbortSignal | undefined,
): Promise<{ url: string; headers: Record<string, string> }> {
  const url = expand(entry.url ?? "", scope, "remote");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new CaptureSchemasError("INVALID_CONFIG", "Its address is not an http:// or https:// URL.", {
      remedy: `Mend it in ${scope.file}, or list the server under "skip" in the source's "client".`,
    });
  }
  const valueOf = (name: string): string => scope.env[name] ?? scope.unset(name, "");
  const token = entry.tokenVariable && valueOf(entry.tokenVariable);
  const fromVariables = Object.entries(mapValues(entry.headerVariables, valueOf) ?? {});
  const headers = {
    ...mapValues(entry.headers, (value) => expand(value, scope, "remote")),
    ...Object.fromEntries(fromVariables.filter(([, value]) => value.trim() !== "")),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(entry.headersHelper && (await helperHeaders(entry.headersHelper, scope, signal))),
  };
  return { url, headers };
}

/** What the helper prints is not quoted, since it is there to print a secret. */
async function helperHeaders(
  line: string,
  { workspace: cwd, env, file }: Scope,
  signal: AbortSignal | undefined,
): Promise<Record<string, string> | undefined> {
  signal?.throwIfAborted();
  const [command = "", ...flags] = process.platform === "win32" ? ["cmd", "/d", "/c"] : ["/bin/sh", "-c"];
  const { child, exited, kill } = await startTree({ command, args: [...flags, line], cwd, env });
  const timer = setTimeout(kill, helperSeconds * 1000);
  signal?.addEventListener("abort", kill);
  child.stdin.end();
  child.stderr?.resume();
  const [printed, { code, how }] = await Promise.all([textOf(child.stdout), exited.finally(kill)]);
  clearTimeout(timer);
  signal?.removeEventListener("abort", kill);
  signal?.throwIfAborted();
  const headers: unknown = await new Response(printed).json().catch(() => undefined);
  if (code === 0 && isJsonObject(headers)) return mapValues(headers, String);
  throw new CaptureSchemasError(
    "SOURCE_FAILED",
    `Its headersHelper ${code === 0 ? "printed no JSON object" : how}.`,
    {
      remedy: `Run the command that ${file} gives. It must print the headers within ${helperSeconds} seconds.`,
    },
  );
}
