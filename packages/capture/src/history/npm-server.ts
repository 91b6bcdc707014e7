import { readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Command } from "@capture-schemas/connect";
import { runTask, type Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isJsonObject, ownValue, parseJson } from "@capture-schemas/schema-core/internal";
import { installCached, type InstallOptions, type InstallRequest } from "../agent/install.ts";
import { makeSandbox } from "../agent/sandbox.ts";
import { installMasks } from "../agent/varying-text.ts";
import { captureServer } from "../mcp/capture-mcp.ts";
import type { SourceOptions } from "../options.ts";
import type { Capture } from "../passes.ts";
import * as Effect from "effect/Effect";

/** An MCP server that is a package on npm. `env` holds all the variables that it gets. */
export type NpmServer = Pick<Command, "args" | "env"> & {
  readonly npmPackage: string;
  /** Which of the package's commands to run. */
  readonly bin?: string | undefined;
};

const dayMs = 24 * 60 * 60 * 1000;

/** Installs a server, and gives the function that lists it in a throw-away home and folder. */
export async function installServer(
  { npmPackage, bin, args, env }: NpmServer,
  release: string,
  options: InstallOptions & { readonly published: Date | undefined },
): Promise<(options: SourceOptions) => Promise<Capture>> {
  const request = {
    npmPackage,
    release,
    executables: [join(npmPackage, "package.json")],
    installWith: asPublished(options.published, options),
  };
  const { executable: manifest } = await runTask(installCached(request, options), options.signal);
  const name = commandOf(parseJson(readFileSync(manifest, "utf8"), manifest), npmPackage, bin);
  const command = join(dirname(manifest), npmPackage.startsWith("@") ? "../.." : "..", ".bin", name);

  return (run) =>
    runTask(
      Effect.flatMap(makeSandbox([process.execPath]), (sandbox) =>
        captureServer(
          { ...run, command, args, env, cwd: sandbox.cwd },
          { ...sandbox, masks: [...sandbox.masks, ...installMasks(manifest)] },
        ),
      ).pipe(Effect.scoped),
      run.signal,
    );
}

/** Installs the dependencies of a release's own day. Today's can change its schemas: zod 4 empties those written for zod 3. */
function asPublished(
  published: Date | undefined,
  { onWarning }: SourceOptions,
): NonNullable<InstallRequest["installWith"]> {
  const warning = "The dependencies of its day could not be installed, so it runs with today's.";
  return (install) => {
    // A recent release has not drifted, and a date would override the user's own wait for new packages.
    if (published === undefined || published.getTime() > Date.now() - 30 * dayMs) return install();
    const after = (days: number): Task<string> =>
      install("--before", new Date(published.getTime() + days * dayMs).toISOString());
    // The packages of one release are not always published in order, and a first failure may be the network's.
    return after(1).pipe(
      Effect.catch(() => after(30)),
      Effect.catch(() => Effect.tap(install(), () => Effect.sync(() => onWarning?.(warning)))),
    );
  };
}

/** The command that `npx` would run, unless one is named. */
function commandOf(manifest: unknown, npmPackage: string, named: string | undefined): string {
  const [bin, ownName] = [ownValue(manifest, "bin"), posix.basename(npmPackage)];
  const commands = typeof bin === "string" ? { [ownName]: bin } : isJsonObject(bin) ? bin : {};
  const names = Object.keys(commands).map((name) => posix.basename(name));
  const isOneProgram = new Set(Object.values(commands)).size === 1;
  const chosen = named ?? (isOneProgram ? names[0] : ownName);
  if (chosen !== undefined && names.includes(chosen)) return chosen;
  if (names.length === 0) {
    throw new CaptureSchemasError(
      "COMMAND_NOT_FOUND",
      `This release of ${npmPackage} has no command to run.`,
      {
        remedy: "Check that the package is an MCP server, and not a library.",
      },
    );
  }
  throw new CaptureSchemasError(
    "COMMAND_NOT_FOUND",
    `This release of ${npmPackage} has no command "${chosen}". It has: ${names.join(", ")}.`,
    { remedy: "Name the one that starts the server.", option: "bin" },
  );
}
