import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const cliPath = fileURLToPath(new URL("../packages/cli/dist/main.js", import.meta.url));

/** The median time of each task in milliseconds. Rounds interleave the tasks, so that load hits all alike. */
export async function medianTimes(tasks, { rounds = 7, warmUp = 1 } = {}) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const started = performance.now();
      await task();
      if (round >= 0) times[name].push(performance.now() - started);
    }
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, list]) => [name, list.sort((a, b) => a - b)[rounds >> 1]]),
  );
}

/** Runs Node as a whole process, and throws on an exit code that is not expected. */
export function runNode(args, { exitCodes = [0], ...options }) {
  const result = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 30, ...options });
  if (!exitCodes.includes(result.status)) throw new Error(`node ${args.join(" ")} failed:\n${result.stderr}`);
  return result;
}
