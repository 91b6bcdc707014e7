// Headers that are not written out in a client's file: those from variables, and those that a helper prints.
import { basename } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { startTree } from "@capture-schemas/connect/process";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import { isNoSecret, variablesWhere } from "./environment.ts";

type Headers = Record<string, string>;

/** As in Claude Code. */
const helperSeconds = 10;

/** A header whose variable has no value is left out. */
export function headersFromVariables(
  variables: Readonly<Headers>,
  tokenVariable: string | undefined,
  valueOf: (variable: string) => string | undefined,
): Headers {
  const token = tokenVariable && valueOf(tokenVariable);
  const headers = Object.entries(variables).map(
    ([name, variable]) => [name, valueOf(variable) ?? ""] as const,
  );
  return {
    ...Object.fromEntries(headers.filter(([, value]) => value.trim() !== "")),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
}

/** Headers of several origins as one set. A later one replaces an earlier one in any spelling. */
export function mergeHeaders(...sets: readonly (Readonly<Headers> | undefined)[]): Headers {
  const all = sets.flatMap((set) => Object.entries(set ?? {}));
  return Object.fromEntries(new Map(all.map((header) => [header[0].toLowerCase(), header])).values());
}

type HelperSetting = {
  readonly name: string;
  readonly url: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly signal?: AbortSignal | undefined;
};

/** Runs a shell command that prints headers. What it prints is never quoted, since it is there to print a secret. */
export async function helperHeaders(
  line: string,
  { name, url, cwd, env: given, signal }: HelperSetting,
): Promise<Headers> {
  signal?.throwIfAborted();
  const env = { ...given, CLAUDE_CODE_MCP_SERVER_NAME: name, CLAUDE_CODE_MCP_SERVER_URL: url };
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
  if (code === 0 && isJsonObject(headers))
    return Object.fromEntries(Object.entries(headers).map(([header, value]) => [header, String(value)]));
  throw new CaptureSchemasError(
    "SOURCE_FAILED",
    `The server's headers helper ${code === 0 ? "printed no JSON object" : how}.`,
    { remedy: `Run that command yourself. It must print the headers within ${helperSeconds} seconds.` },
  );
}

export type ProxyHeaderOptions = Omit<HelperSetting, "name"> & {
  /** Each is `Header-Name=VARIABLE`. */
  readonly headerEnv?: readonly string[] | undefined;
  readonly bearerEnv?: string | undefined;
  readonly headersHelper?: string | undefined;
  /** Lets the helper read the variables that look secret. */
  readonly helperSecrets?: boolean | undefined;
  /** The lock's folder, which is named after the server. */
  readonly lock?: string | undefined;
};

/** The headers that a client would have sent to a server that is now behind the proxy. */
export async function proxyHeaders(options: ProxyHeaderOptions): Promise<Headers> {
  const { headerEnv = [], bearerEnv, headersHelper, helperSecrets, lock = "", env } = options;
  const own = headersFromVariables(namedValues(headerEnv, "="), bearerEnv, (variable) => env[variable]);
  if (headersHelper === undefined) return mergeHeaders(own);
  // The client would not have shown the helper the other headers, which are variables only for the proxy's sake.
  const carriers = Object.values(namedValues(headerEnv, "="));
  const helperEnv = variablesWhere(
    env,
    (name, value) => !carriers.includes(name) && (helperSecrets === true || isNoSecret(name, value)),
  );
  return mergeHeaders(
    own,
    await helperHeaders(headersHelper, { ...options, name: basename(lock), env: helperEnv }),
  );
}

/** Texts such as `Name=value` as an object. */
export function namedValues(texts: readonly string[], separator: ":" | "="): Headers {
  return Object.fromEntries(
    texts.map((text) => {
      const [name = "", ...rest] = text.split(separator);
      return [name.trim(), rest.join(separator).trim()];
    }),
  );
}
