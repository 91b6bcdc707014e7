import { availableParallelism } from "node:os";
import {
  commandOptions,
  type HttpServer,
  type InProcessServer,
  masker,
  placeMasker,
  secretMasks,
  type Secrets,
  serverSecrets,
  type StdioServer,
  urlSecrets,
  type Variant,
} from "@capture-schemas/connect";
import { httpLink, inProcessLink, type Link, stdioLink } from "@capture-schemas/connect/mcp";
import { type Resource, runTask, type Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions, has, ownValue } from "@capture-schemas/schema-core/internal";
import type { Sandbox } from "../agent/sandbox.ts";
import { type SourceOptions, sourceOptions } from "../options.ts";
import { type Capture, mergePasses, reportPass } from "../passes.ts";
import { decodeListing } from "./decode-listing.ts";
import { withSurface } from "./merge-surfaces.ts";
import { type McpPass, mcpPasses } from "./passes.ts";
import { type Listing, listServer } from "./session.ts";
import * as Effect from "effect/Effect";

export type McpOptions = SourceOptions &
  (StdioServer | HttpServer | InProcessServer) & {
    /** Also lists the concrete resources. They are data, and so may change with no release. */
    readonly resources?: boolean | undefined;
    /** Values to mask wherever the server repeats them, besides those that are recognised as secrets. */
    readonly secrets?: readonly string[] | undefined;
    /** Further configurations of a command, by name. Each is recorded as a pass. */
    readonly variants?: Readonly<Record<string, Variant>> | undefined;
  };

/** Lists all that an MCP server shows: a command, a URL, or a server in this process. It never calls a tool. */
export async function captureMcp(options: McpOptions): Promise<Capture> {
  checkOptions("captureMcp", options, {
    ...sourceOptions,
    ...commandOptions,
    url: "any",
    headers: "object",
    server: "any",
    resources: "flag",
    secrets: "list",
    variants: "object",
  });
  return runTask(captureServer(options), options.signal);
}

/** Checks the options at once. In a sandbox, a command gets that environment in place of ours. */
export function captureServer(options: McpOptions, sandbox?: Sandbox): Task<Capture> {
  const passes = mcpPasses(options.passes ?? [], options.variants ?? {});
  // A wrong address or header is refused before anything runs, as every other option is.
  if (has(options, "url")) httpLink(options, secretsOf(options));
  const runs = passes.map((pass) => runPass(configured(options, pass), pass, passes.length > 1, sandbox));
  // One server object takes one connection at a time, and copies of one command may share a port or a database.
  const all = Effect.all(runs, { concurrency: has(options, "url") ? availableParallelism() : 1 });
  return Effect.map(all, (results) => merged(results, options));
}

function merged(results: readonly PassListing[], options: McpOptions): Capture {
  const { name, version } = results[0]?.identity ?? {};
  const surfaces = results.map(({ server }) => server);
  return {
    ...withSurface(mergePasses(results, options), surfaces),
    source: { kind: "mcp", ...(name !== undefined && { name }) },
    version,
  };
}

type PassListing = ReturnType<typeof decodeListing> & {
  readonly name: string;
  readonly identity: { readonly name?: string | undefined; readonly version?: string | undefined };
};

function runPass(
  options: McpOptions,
  { name, capabilities }: McpPass,
  isOneOfMany: boolean,
  sandbox: Sandbox | undefined,
): Task<PassListing> {
  const { resources = false, timeoutSeconds } = options;
  const secrets = secretsOf(options);
  const inSandbox = masker(sandbox?.masks ?? []);
  const mask = {
    message: secrets.inMessage,
    secrets: (text: string) => inSandbox(secrets.inTool(text)),
    places: has(options, "url") ? masker([]) : placeMasker(has(options, "command") ? options.cwd : undefined),
  };
  const visit = (expectedStirs?: number): Task<Listing> =>
    Effect.suspend(() => linkTo(options, secrets, sandbox?.env)).pipe(
      Effect.flatMap((link) =>
        listServer(link, { capabilities, resources, expectedStirs, timeoutSeconds, mask: mask.message }),
      ),
      Effect.scoped,
      Effect.mapError((error) => (name === "default" ? error : inPass(name, error))),
    );
  return Effect.gen(function* () {
    const first = yield* visit();
    // Listening to a server while it shuts down costs nothing, where waiting for every server would slow them all.
    const lateStirs = first.lateStirs();
    const listing = lateStirs === undefined ? first : yield* visit(lateStirs);
    const told = (field: string): string | undefined => {
      const value = ownValue(listing.identity, field);
      return typeof value === "string" || typeof value === "number" ? mask.secrets(String(value)) : undefined;
    };
    const result = {
      ...decodeListing(listing, mask),
      name,
      identity: { name: told("name"), version: told("version") },
    };
    if (isOneOfMany) reportPass(result, options);
    return result;
  });
}

function inPass(
  name: string,
  { code, message, reason, remedy, option, cause }: CaptureSchemasError,
): CaptureSchemasError {
  const output = message.slice(reason.length);
  return new CaptureSchemasError(code, `Pass ${name}: ${reason}`, { remedy, option, output, cause });
}

function configured(options: McpOptions, { args = [], env }: Variant): McpOptions {
  if (has(options, "command"))
    return { ...options, args: [...(options.args ?? []), ...args], env: { ...options.env, ...env } };
  if (Object.keys(options.variants ?? {}).length === 0) return options;
  throw new CaptureSchemasError(
    "INVALID_OPTION",
    "Only a server that is started by a command can have variants.",
    {
      remedy: "Give each of the server's addresses a snapshot of its own.",
    },
  );
}

function linkTo(
  options: McpOptions,
  secrets: Secrets,
  baseEnv: NodeJS.ProcessEnv | undefined,
): Resource<Link> {
  if (has(options, "command")) return stdioLink(options, secrets.inMessage, baseEnv);
  if (has(options, "url")) return Effect.succeed(httpLink(options, secrets, options.timeoutSeconds));
  if ("connect" in options || !has(options, "server")) {
    throw new CaptureSchemasError("INVALID_OPTION", "captureMcp was given no server.", {
      remedy: "Pass { command, args }, { url } or { server }.",
    });
  }
  return Effect.succeed(inProcessLink(options));
}

function secretsOf(options: McpOptions): Secrets {
  const secrets = has(options, "command")
    ? serverSecrets(() => secretMasks(options.env ?? {}, process.env, options.args))
    : has(options, "url")
      ? urlSecrets(options)
      : serverSecrets(() => secretMasks({}));
  secrets.add(...(options.secrets ?? []));
  return secrets;
}
