import { readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cliPath, medianTimes, runNode } from "../measure.js";

export default async function measure({ folder, env }) {
  const emptyScript = join(folder, "empty.js");
  writeFileSync(emptyScript, "");
  const { ours, empty } = await medianTimes(
    { ours: () => runNode([cliPath, "--version"], { env }), empty: () => runNode([emptyScript], { env }) },
    { rounds: 41 },
  );
  const dist = dirname(cliPath);
  const megabytes = readdirSync(dist).reduce((sum, file) => sum + statSync(join(dist, file)).size, 0) / 1e6;
  return [
    {
      name: "`--version`",
      ours: `${ours.toFixed(0)} ms`,
      baseline: `${empty.toFixed(0)} ms, an empty script`,
      result: `${(ours / empty).toFixed(2)}× the time`,
      target: "≤ 1.5×",
      met: ours / empty <= 1.5,
    },
    {
      name: "Size of the command",
      ours: `${megabytes.toFixed(1)} MB`,
      baseline: "",
      result: "",
      target: "≤ 5 MB",
      met: megabytes <= 5,
    },
  ];
}
