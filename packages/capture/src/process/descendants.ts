// A process can leave its group, so on Linux descendants are also found through /proc.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";

/** Process ids, each with its start time, which tells it from a later process with the same id. */
export type Descendants = Map<number, string>;

/** Adds the present children of `root`, and of those already known, at every depth. */
export function noteDescendants(root: number, known: Descendants): void {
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
export function outputsOf(pid: number): string[] {
  return [1, 2].flatMap((fd) => whileItLives(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? []);
}

/** Adds processes whose parents died unseen, known by holding one of `root`'s outputs or by working in its own folder. */
export function noteOrphans(
  root: number,
  outputs: readonly string[],
  ownFolder: string | undefined,
  known: Descendants,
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

export function stillRunning(known: Descendants): number[] {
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
