// Descendants on systems without /proc. Libraries such as pidtree and tree-kill give no start times, so we could
// kill another process that has reused an id. They also cannot run while this process exits.
import { type ChildProcess, spawnSync } from "node:child_process";
import { isRunning, isWindows } from "@capture-schemas/schema-core/internal/files";
import type { Descendants } from "./kinship.ts";
import { inSystem32 } from "./system.ts";

/** `started` is in milliseconds since 1970. */
type Row = { readonly pid: number; readonly parent: number; readonly started: number };

const windowsQuery = [
  "Get-CimInstance Win32_Process",
  "Where-Object CreationDate",
  "ForEach-Object { '{0} {1} {2:o}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.ToUniversalTime() }",
].join(" | ");
// Windows stamps a process with a clock that may lag by a tick.
const tickMs = 20;

/** Every process, or none if the system does not tell. */
function listProcesses(): Row[] {
  const options = { encoding: "utf8", timeout: 15_000, maxBuffer: Infinity, windowsHide: true } as const;
  const { stdout } = isWindows
    ? spawnSync(
        inSystem32("WindowsPowerShell/v1.0/powershell.exe"),
        ["-NoProfile", "-NonInteractive", "-Command", windowsQuery],
        options,
      )
    : spawnSync("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "lstart="], {
        ...options,
        env: { LC_ALL: "C", TZ: "UTC" },
      });
  return [...String(stdout).matchAll(/^ *(\d+) +(\d+) +(.*\S)/gm)].map(([, pid, parent, time = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    started: Date.parse(isWindows ? time : `${time} UTC`),
  }));
}

export function descendantsInTable(child: ChildProcess, spawnedAt: number): Descendants {
  const known = new Map<number, number>();
  const isKnown = ({ pid, started }: Row): boolean => known.get(pid) === started;
  let exitedAt = Infinity;
  child.once("exit", () => (exitedAt = Date.now()));

  const note = (): void => {
    const rows = listProcesses();
    // Windows keeps naming a parent that has died, so a child is only what started while its parent lived.
    const childrenOf = (pid: number | undefined, from: number, to = Infinity): Row[] =>
      rows.filter(({ parent, started }) => parent === pid && from <= started && started <= to);
    const root = rows.find(({ pid }) => pid === child.pid && exitedAt === Infinity);
    const found = new Set([
      ...childrenOf(child.pid, root?.started ?? spawnedAt - tickMs, exitedAt),
      ...rows.filter(isKnown),
    ]);
    for (const { pid, started } of found) {
      known.set(pid, started);
      for (const row of childrenOf(pid, started)) found.add(row);
    }
  };
  return {
    note,
    noteOrphans: note,
    running: () =>
      [...known.keys()].some(isRunning)
        ? listProcesses()
            .filter(isKnown)
            .map(({ pid }) => pid)
        : [],
  };
}
