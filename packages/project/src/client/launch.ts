// An entry with its variables filled in: the command or the address that its client would use.
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isSecretByName, isSetting, mapValues } from "@capture-schemas/schema-core/internal";
import { parse as parseEnv } from "dotenv";
import { readText } from "../read-text.ts";
import type { RunOptions } from "../source/source.ts";
import type { ClientFile } from "./client-file.ts";
import type { Client, Scope } from "./client.ts";
import type { Entry } from "./entry.ts";
import { fromHome } from "./files.ts";
import { headersFromVariables, helperHeaders, mergeHeaders } from "./headers.ts";
import { unset } from "./variables.ts";

export function scopeOf({ client, ...setting }: ClientFile, { onWarning }: RunOptions): Scope {
  // A Python environment is often a folder named .env.
  const envFile = client.envFiles?.(setting).find((file) => existsSync(file) && statSync(file).isFile());
  const fromFile = envFile ? parseEnv(readText(envFile)) : {};
  const env = { ...fromFile, ...process.env };
  // Capture finds the secrets in our own environment, but it never sees this file. A server may read it too.
  const secrets = Object.entries(fromFile).flatMap(([name, value]) =>
    isSecretByName(name, value) ? value : [],
  );
  const read = (name: string): string | undefined => {
    const value = env[name];
    if (value !== undefined && value === fromFile[name] && !isSetting(name, value)) secrets.push(value);
    return value;
  };
  return { ...setting, env, read, secrets, warn: (message) => onWarning?.(message) };
}

export function program(
  entry: Entry,
  { expand = String, passesOn = () => true, adjust }: Client,
  scope: Scope,
): { command: string; args: string[]; cwd: string; env: NodeJS.ProcessEnv } {
  const place = (path: string): string => resolve(scope.workspace, fromHome(expand(path, scope, "program")));
  const [command = "", ...args] = entry.words.map((word) => expand(word, scope, "program"));
  const inherited = Object.entries(scope.env).flatMap(([name, value = ""]) => {
    const passed = entry.passedOn.includes(name) || passesOn(name, value) ? value : undefined;
    return passed === process.env[name] ? [] : [[name, passed] as const];
  });
  const own = mapValues(entry.env, (value) => (value === null ? undefined : expand(value, scope, "env")));
  const env = {
    ...Object.fromEntries(inherited),
    ...(entry.envFile && parseEnv(readText(place(entry.envFile)))),
    ...(adjust?.(own, scope) ?? own),
  };
  return { command, args, env, cwd: entry.cwd ? place(entry.cwd) : scope.workspace };
}

export async function remote(
  entry: Entry,
  { expand = String, helperEnv }: Client,
  scope: Scope,
  server: { readonly name: string; readonly signal: AbortSignal | undefined },
): Promise<{ url: string; headers: Record<string, string>; cwd: string }> {
  const url = expand(entry.url ?? "", scope, "remote");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new CaptureSchemasError("INVALID_CONFIG", "Its address is not an http:// or https:// URL.", {
      remedy: `Mend it in ${scope.file}, or list the server under "skip" in the source's "client".`,
    });
  }
  const { headerVariables, tokenVariable, headersHelper } = entry;
  const helper = { ...server, url, cwd: scope.workspace, env: helperEnv?.(scope) ?? scope.env };
  const headers = mergeHeaders(
    mapValues(entry.headers, (value) => expand(value, scope, "remote")),
    headersFromVariables(headerVariables, tokenVariable, (name) => scope.read(name) ?? unset(name, scope)),
    headersHelper ? await helperHeaders(headersHelper, helper) : undefined,
  );
  return { url, headers, cwd: scope.workspace };
}
