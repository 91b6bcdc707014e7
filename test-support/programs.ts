import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repositoryRoot, tempFolder, writeFiles } from "./folders.ts";
import { isLinux, isWindows } from "./systems.ts";

const programs = join(repositoryRoot, "test-support/programs");

export const tool = (name: string, properties = {}, more = {}) => ({
  name,
  inputSchema: { type: "object", properties },
  ...more,
});

/** A script that can be run by its name. On Windows it gets a shim as from npm, and must be for Node. */
export function writeExecutable(folder: string, name: string, text: string) {
  writeFiles(folder, { [name]: text });
  chmodSync(join(folder, name), 0o755);
  if (!isWindows) return join(folder, name);
  writeFiles(folder, { [`${name}.cmd`]: `@node "%~dp0\\${name}" %*\r\n` });
  return join(folder, `${name}.cmd`);
}

/** What a scripted program recorded, and which of the processes that it named still run. */
function recording(log: string) {
  const records = () =>
    existsSync(log)
      ? readFileSync(log, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  const pids = (): number[] => records().flatMap(({ pid }) => pid ?? []);
  return { records, pids, survivors: () => pids().filter(isAlive) };
}

function isAlive(pid: number) {
  try {
    if (!isLinux) return process.kill(pid, 0);
    // In a container, nothing may come to reap an orphan that has ended.
    return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** The command for programs/mcp-server.js with a script. */
export function scriptedServer(script: object, folder = tempFolder()) {
  const log = join(folder, "log");
  writeFiles(folder, { "script.json": { ...script, log } });
  const args = [join(programs, "mcp-server.js"), join(folder, "script.json")];
  return {
    launch: { command: process.execPath, args },
    argv: [process.execPath, ...args],
    ...recording(log),
  };
}

/** The command and URL for programs/http-server.js, on a port that is free. */
export async function httpServer() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const env = { PORT: String((probe.address() as AddressInfo).port), LOG: join(tempFolder(), "log") };
  await once(probe.close(), "close");
  const [url, args] = [`http://127.0.0.1:${env.PORT}/mcp`, [join(programs, "http-server.js")]];
  return { launch: { command: process.execPath, args, env, url }, ...recording(env.LOG) };
}

/** An executable named claude that runs programs/agent.js with a script. */
export function scriptedAgent(script: object = {}, folder = tempFolder()) {
  const log = join(tempFolder(), "log");
  const source = `#!/usr/bin/env node
import(${JSON.stringify(pathToFileURL(join(programs, "agent.js")))}).then((agent) => agent.actAsAgent(${JSON.stringify({ ...script, log })}));`;
  return { bin: writeExecutable(folder, "claude", source), source, ...recording(log) };
}
