import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { isolatedEnv } from "./cli.ts";
import { tempFolder } from "./folders.ts";

/** A release's manifest, less its name and version, its other files, and the day it was published. */
export type Packed = { manifest?: object; files?: Record<string, string>; day?: string };

/** An npm registry on loopback, by package and version, and an environment in which the real npm uses it. */
export async function startRegistry(packages: Record<string, Record<string, Packed>>, tags?: object) {
  const downloads: string[] = [];
  // A command that runs in this process replaces the environment meanwhile.
  const usual = { env: { PATH: process.env.PATH } };
  const server = createServer((request, response) => {
    const [name = "", version] = decodeURIComponent(request.url!.slice(1))
      .replace(/\.tgz$/, "")
      .split("/-/");
    const releases = Object.entries(packages[name] ?? {});
    if (releases.length === 0) return response.writeHead(404).end("{}");
    if (version) {
      downloads.push(version);
      const { manifest, files } = packages[name]![version]!;
      const folder = tempFolder({ ...files, "package.json": { name, version, ...manifest } });
      return response.end(
        execFileSync("tar", ["-czf", "-", "-C", folder, "--transform=s,^.,package,", "."], usual),
      );
    }
    const versions = releases.map(([each, { manifest }]) => [
      each,
      { name, version: each, ...manifest, dist: { tarball: `${url}/${name}/-/${each}.tgz` } },
    ]);
    const listing = {
      name,
      versions: Object.fromEntries(versions),
      time: Object.fromEntries(releases.map(([each, { day }]) => [each, day])),
      "dist-tags": tags ?? { latest: releases.findLast(([each]) => !each.includes("-"))?.[0] },
    };
    return response.end(JSON.stringify(listing));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const env = {
    ...isolatedEnv("sh"),
    CAPTURE_SCHEMAS_CACHE: tempFolder(),
    npm_config_registry: url,
    npm_config_update_notifier: "false",
  };
  const folders = process.env.PATH!.split(delimiter);
  const npm = folders.map((folder) => join(folder, "npm")).find(existsSync);
  symlinkSync(realpathSync(npm!), join(env.PATH, "npm"));
  return { env, downloads };
}
