// Descendants on Linux, where /proc tells of them without a program being started.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { Descendants, Kinship } from "./kinship.ts";

/** Process ids, each with its start time, which tells it from a later process with the same id. */
type Known = Map<number, string>;

export function descendantsInProc(root: number, { cwd, ownsCwd, isCompanion }: Kinship): Descendants {
  // A companion shares our stderr, which unrelated processes may hold too, so that pipe proves nothing.
  const shared = isCompanion ? outputsOf(process.pid) : [];
  const outputs = outputsOf(root).filter((output) => !shared.includes(output));
  const known: Known = new Map();
  return {
    note: () => noteDescendants(root, known),
    noteOrphans: () => {
      noteOrphans(root, outputs, ownsCwd ? cwd : undefined, known);
      noteDescendants(root, known);
    },
    running: () => stillRunning(known),
  };
}

/** Adds the present children of `root`, and of those already known, at every depth. */
function noteDescendants(root: number, known: Known): void {
  const parents = new Set([root, ...stillRunning(known)]);
  for (const parent of parents) {
    for (const child of childrenOf(parent)) {
      const started = startTime(child);
      if (started !== undefined) known.set(child, started);
      parents.add(child);
    }
  }
}

/** The pipes that a process writes to. Whatever else holds one got it from that process. */
function outputsOf(pid: number): string[] {
  return [1, 2].flatMap((fd) => whileItLives(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? []);
}

/** Adds processes whose parents exited before we saw them. Such a process holds one of `root`'s outputs, or works in its folder. */
function noteOrphans(
  root: number,
  outputs: readonly string[],
  ownFolder: string | undefined,
  known: Known,
): void {
  const later = (whileItLives(() => readdirSync("/proc")) ?? []).map(Number).filter((pid) => pid > root);
  for (const pid of later) {
    const isOurs =
      outputsOf(pid).some((output) => output.startsWith("socket:") && outputs.includes(output)) ||
      (ownFolder !== undefined && whileItLives(() => readlinkSync(`/proc/${pid}/cwd`)) === ownFolder);
    const started = isOurs ? startTime(pid) : undefined;
    if (started !== undefined) known.set(pid, started);
  }
}

function stillRunning(known: Known): number[] {
  return [...known].filter(([pid, started]) => startTime(pid) === started).map(([pid]) => pid);
}

function childrenOf(pid: number): number[] {
  const threads = whileItLives(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads
    .flatMap(
      (thread) =>
        whileItLives(() => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8"))?.match(/\d+/g) ?? [],
    )
    .map(Number);
}

function startTime(pid: number): string | undefined {
  const stat = whileItLives(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  // The name in brackets may hold spaces. After it come the state, and nineteen fields on, the start time.
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields?.[0] === "Z" ? undefined : fields?.[19];
}

function whileItLives<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
