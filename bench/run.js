// Runs the benchmarks in cases/, or only those named, and prints one Markdown table.
// A case default-exports an async function that takes { folder, env } (a scratch folder, and an environment
// with its own PATH and home) and returns rows of { name, ours, baseline, result, target, met }.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const all = readdirSync(new URL("cases", import.meta.url)).map((file) => basename(file, ".js"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log("| Measure | Ours | Baseline | Result | Target | Met |\n| --- | --- | --- | --- | --- | --- |");
for (const name of chosen) {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const env = { PATH: join(folder, "bin"), HOME: join(folder, "home"), TMPDIR: join(folder, "tmp") };
  for (const path of Object.values(env)) mkdirSync(path);
  symlinkSync(process.execPath, join(env.PATH, "node"));
  try {
    const { default: measure } = await import(`./cases/${name}.js`);
    for (const row of await measure({ folder, env })) {
      console.log(
        `| ${[row.name, row.ours, row.baseline, row.result, row.target, row.met ? "yes" : "no"].join(" | ")} |`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
