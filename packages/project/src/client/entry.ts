import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  type JsonObject,
  looksSecret,
  redacted,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import * as z from "zod";
import type { ClientFile } from "./client-file.ts";

type Values = Readonly<Record<string, string>>;

/** One server as a client's file describes it, with no variable put in yet. */
export type Entry = {
  /** The program and its arguments. It is empty for a remote server. */
  readonly words: readonly string[];
  readonly cwd: string | undefined;
  /** Null unsets a variable. */
  readonly env: Readonly<Record<string, string | null>>;
  readonly envFile: string | undefined;
  /** Variables that the server inherits, whatever else the client withholds. */
  readonly passedOn: readonly string[];
  readonly url: string | undefined;
  readonly headers: Values;
  /** The variable that holds each of these headers. */
  readonly headerVariables: Values;
  readonly tokenVariable: string | undefined;
  /** A shell command that prints further headers. */
  readonly headersHelper: string | undefined;
  readonly startupSeconds: number | undefined;
  /** The only tools that the client lets the model see, if it has such a list, and those that it hides. */
  readonly included: readonly string[] | undefined;
  readonly excluded: readonly string[];
};

const text = z.union([z.string(), z.number(), z.boolean()], "expected text").transform(String);
const texts = z.array(text).nullish();
const values = z.record(z.string(), text).nullish();
const variables = z.record(z.string(), text.nullable()).nullish();

// No two clients give one key different meanings, so one schema reads the keys of each.
const entrySchema = z.object({
  type: z.string().nullish(),
  command: z.union([z.string(), z.array(text)], "expected a program").nullish(),
  args: texts,
  cwd: z.string().nullish(),
  env: variables,
  environment: variables,
  envFile: z.string().optional(),
  env_vars: z.array(z.union([z.string(), z.object({ name: z.string() })])).optional(),
  url: z.string().nullish(),
  httpUrl: z.string().optional(),
  serverUrl: z.string().optional(),
  headers: values,
  http_headers: values,
  env_http_headers: values,
  bearer_token_env_var: z.string().optional(),
  headersHelper: z.string().optional(),
  http_headers_helper: z.string().optional(),
  startup_timeout_sec: z.number().optional(),
  includeTools: texts,
  enabled_tools: texts,
  excludeTools: texts,
  disabled_tools: texts,
  disabledTools: texts,
});

/** Reads a server's entry. A refusal quotes none of its values. */
export function readEntry(written: unknown, clientFile: ClientFile): Entry {
  const { file, client } = clientFile;
  const refuse = (problem: string): never => {
    throw new CaptureSchemasError("INVALID_CONFIG", `Its entry in ${file} ${problem}.`, {
      remedy: "Mend the entry, or disable the server.",
    });
  };
  const { data: entry, error } = entrySchema.safeParse(
    isJsonObject(written) ? ownKeys(written, ["type", ...client.keys]) : written,
  );
  if (!entry) {
    const { path = [], message = "" } = error.issues[0] ?? {};
    // The name of a header or a variable may have its value typed into it.
    const steps = path
      .map(String)
      .map((step) => (/[^\w-]/.test(step) || looksSecret("", step) ? redacted : step));
    const place = steps.length > 0 ? ` at ${toPointer(steps)}` : "";
    return refuse(`is wrong${place}: ${message.replace(/^Invalid input: /, "")}`);
  }
  const url = entry.httpUrl || entry.serverUrl || entry.url || undefined;
  const { command, args } = entry;
  const program = typeof command === "string" ? commandWords(command, clientFile) : (command ?? []);
  // An entry may have both, and then its type decides. Gemini CLI always takes the address.
  const isRemote = url && (client.name === "gemini" || /http|sse|remote/.test(entry.type ?? ""));
  const words = command?.length && !isRemote ? [...program, ...(args ?? [])] : [];
  if (url === undefined && words.length === 0) refuse("has neither a command nor a URL");
  return {
    words,
    cwd: entry.cwd || undefined,
    env: entry.env ?? entry.environment ?? {},
    envFile: entry.envFile,
    passedOn: entry.env_vars?.map((each) => (typeof each === "string" ? each : each.name)) ?? [],
    url,
    headers: entry.headers ?? entry.http_headers ?? {},
    headerVariables: entry.env_http_headers ?? {},
    tokenVariable: entry.bearer_token_env_var,
    headersHelper: entry.headersHelper ?? entry.http_headers_helper,
    startupSeconds: entry.startup_timeout_sec,
    // Gemini CLI lets arguments in brackets follow a name.
    included: (entry.includeTools ?? entry.enabled_tools)?.map((name) => name.replace(/\(.*/s, "")),
    excluded: entry.excludeTools ?? entry.disabled_tools ?? entry.disabledTools ?? [],
  };
}

/** An entry, unless it is one that `readEntry` refuses. */
export function soundEntry(written: unknown, clientFile: ClientFile): Entry | undefined {
  try {
    return readEntry(written, clientFile);
  } catch {
    return undefined;
  }
}

function ownKeys(written: JsonObject, keys: readonly string[]): JsonObject {
  const { command } = written;
  // Zed once kept a program with its arguments and variables under "command".
  const flat = isJsonObject(command) ? { ...written, ...command, command: command.path ?? command } : written;
  return Object.fromEntries(Object.entries(flat).filter(([key]) => keys.includes(key)));
}

/** A path may have a space in it too, so one is split only where a flag follows it or its first word is a file. */
function commandWords(command: string, { client, workspace }: ClientFile): string[] {
  const [first = "", second = "", ...rest] = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  if (!client.splitsCommand || second === "") return [command];
  const path = resolve(workspace, first.replace(/^\$\{workspaceFolder\}/, "."));
  const isLine =
    !/^[^"'].*[\\/]|^\//.test(first) ||
    second.startsWith("-") ||
    (existsSync(path) && statSync(path).isFile());
  return isLine
    ? [first, second, ...rest].map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"))
    : [command];
}
