// Installs from the npm registry, so these tests run with the caller's network and npm settings.
import { execFileSync } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { repositoryRoot, tempFolder } from "#test-support/folders";
import { cache, nodeVersions } from "../pinned.js";

export const libraries = readdirSync(join(repositoryRoot, "packages")).filter((name) => name !== "cli");

const nodePackage = `node-${process.platform}-${process.arch}`;
export const nodes = nodeVersions.map((version) =>
  join(cache, `${nodePackage}@${version}`, "node_modules", nodePackage, "bin/node"),
);
export const devTool = (path: string) => join(repositoryRoot, path);
export const tarballs = mkdtempSync(join(tmpdir(), "tarballs-"));
export const tarballOf = (name: string) =>
  join(
    tarballs,
    readdirSync(tarballs).find((file) => new RegExp(`^capture-schemas-${name}-?\\d`).test(file))!,
  );

// A pnpm that is told it runs inside another installs nothing.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^pnpm_|^npm_(lifecycle|command|execpath)/i.test(name)),
);

export function run(cwd: string, command: string, ...args: string[]) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error: any) {
    throw new Error(`${command} ${args.join(" ")}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

export function projectWith(...packages: string[]) {
  const cwd = tempFolder({ "package.json": { type: "module" } });
  run(cwd, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
  return cwd;
}

/** The megabytes that a project's packages take on a disk with blocks of 4 kB. */
export function installedSize(cwd: string) {
  const modules = join(cwd, "node_modules");
  const sizes = readdirSync(modules, { recursive: true, encoding: "utf8" }).map(
    (file) => lstatSync(join(modules, file)).size,
  );
  return sizes.reduce((sum, size) => sum + Math.ceil(size / 4096) * 4096, 0) / 1e6;
}

beforeAll(
  () => void run(repositoryRoot, "pnpm", "--filter", "./packages/*", "pack", "--pack-destination", tarballs),
);
afterAll(() => rmSync(tarballs, { recursive: true }));
