import { availableParallelism } from "node:os";
import { loadHttp } from "@capture-schemas/connect/mcp";
import { runTask, type Task } from "@capture-schemas/connect/scoped";
import { checkOptions, groupBy, has } from "@capture-schemas/schema-core/internal";
import * as Effect from "effect/Effect";
import type { Sandbox } from "../agent/sandbox.ts";
import { type Capture, mergePasses, reportPass } from "../passes.ts";
import { inPass, listPass, type PassListing, secretsOf } from "./list-pass.ts";
import { withSurface } from "./merge-surfaces.ts";
import { type McpOptions, mcpOptions } from "./options.ts";
import { type McpPass, mcpPasses } from "./passes.ts";

/** Lists all that an MCP server shows: a command, a URL, or a server in this process. It never calls a tool. */
export async function captureMcp(options: McpOptions): Promise<Capture> {
  checkOptions("captureMcp", options, mcpOptions);
  if (has(options, "url")) {
    // A wrong address or header is refused before anything runs, as every other option is.
    const { httpLink } = await loadHttp();
    for (const { server } of mcpPasses(options)) if (has(server, "url")) httpLink(server, secretsOf(server));
  }
  return runTask(captureServer(options), options.signal);
}

/** In a sandbox, a command gets that environment in place of ours. */
export function captureServer(options: McpOptions, sandbox?: Sandbox): Task<Capture> {
  const passes = mcpPasses(options);

  const list = (pass: McpPass, lastWords?: () => string): Task<PassListing> =>
    listPass(pass, sandbox, lastWords).pipe(
      Effect.tap((listing) => Effect.sync(() => passes.length > 1 && reportPass(listing, options))),
    );
  // One server object takes one connection at a time, and copies of one command may share a port or a database.
  const concurrency = has(options, "url") ? availableParallelism() : 1;
  /** Lists passes that have one command line, on one start of the server if it serves HTTP. */
  const listGroup = (group: readonly [McpPass, ...McpPass[]]): Task<PassListing[]> => {
    const [{ name, server }] = group;
    if (!has(server, "command") || !has(server, "url"))
      return Effect.forEach(group, (pass) => list(pass), { concurrency });
    const secrets = secretsOf(server);
    for (const pass of group) if (has(pass.server, "url")) secrets.addHeaders(pass.server.headers ?? {});
    return Effect.promise(loadHttp).pipe(
      Effect.flatMap(({ startHttpServer }) =>
        startHttpServer(server, secrets.inMessage, options.timeoutSeconds),
      ),
      Effect.mapError((error) => inPass(name, error)),
      Effect.flatMap(({ lastWords, assertRunning }) =>
        Effect.tap(
          Effect.forEach(group, (pass) => list(pass, lastWords), { concurrency }),
          assertRunning,
        ),
      ),
      Effect.scoped,
    );
  };
  const groups = groupBy(passes, ({ server }) => (has(server, "command") ? [server.args, server.env] : []));
  return Effect.map(Effect.forEach(groups, listGroup), (listings) => {
    const order = ({ name }: PassListing): number => passes.findIndex((pass) => pass.name === name);
    return merged(
      listings.flat().sort((a, b) => order(a) - order(b)),
      options,
    );
  });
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
