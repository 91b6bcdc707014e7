import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchers } from "../../e2e/browser/launchers.js";
import { cliPath, runNode } from "../measure.js";

const [releaseCount, toolCount, editsEach, rounds] = [300, 40, 8, 5];

/** Each release rewrites one line in the long descriptions of some tools. */
function* catalogs() {
  const lines = (tool) =>
    Array.from(
      { length: 30 },
      (_, line) => `- Step ${line} of task ${tool} checks the shelf and notes what it finds.`,
    );
  const descriptions = Array.from({ length: toolCount }, (_, tool) => lines(tool));
  for (let release = 0; release < releaseCount; release++) {
    for (let edit = 0; edit < editsEach; edit++) {
      const tool = (release * 7 + edit * 5) % toolCount;
      descriptions[tool][(release + edit) % 30] =
        `- Since release ${release}, task ${tool} checks shelf ${edit} and notes what it finds.`;
    }
    yield descriptions.map((text, tool) => ({
      name: `task_${tool}`,
      description: text.join("\n"),
      inputSchema: { type: "object", properties: { shelf: { type: "string" } } },
    }));
  }
}

function makePage(folder, env) {
  const commits = [...catalogs()].map((tools, index) => {
    const json = JSON.stringify(tools);
    const parent = index > 0 ? `from refs/tags/v1.0.${index - 1}\n` : "";
    return `commit refs/tags/v1.0.${index}\ncommitter Bench <bench@example.com> ${1.7e9 + index * 86_400} +0000\ndata 0\n${parent}M 644 inline tools.json\ndata ${json.length}\n${json}\n`;
  });
  const options = { cwd: folder, env: { ...env, PATH: process.env.PATH } };
  execFileSync("git", ["init", "-q"], options);
  execFileSync("git", ["fast-import", "--quiet"], { ...options, input: commits.join("") });
  const file = join(folder, "history.html");
  writeFileSync(file, runNode([cliPath, "history", "git", "tools.json", "--format", "html"], options).stdout);
  return pathToFileURL(file).href;
}

const painted =
  "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";
const setting = (id, value) => `(async () => {
  const [control, start] = [document.getElementById("${id}"), performance.now()];
  control.value = "${value}";
  control.dispatchEvent(new Event("input", { bubbles: true }));
  return (await ${painted}) - start;
})()`;

export default async function measure({ folder, env }) {
  const url = makePage(folder, env);
  const browser = await launchers.Chromium();
  const steps = [
    { name: "opens", script: painted, most: 1000 },
    { name: "filters by a word", script: setting("filter", "task_7"), most: 200 },
    { name: "clears that filter", script: setting("filter", ""), most: 200 },
    { name: "follows a tool", script: setting("tool", "task_3"), most: 200 },
  ].map((step) => ({ ...step, times: [] }));
  try {
    for (let round = 0; round < rounds; round++) {
      const page = await browser.newPage();
      await page.goto(url);
      for (const { script, times } of steps) times.push(await page.evaluate(script));
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return steps.map(({ name, most, times }) => {
    const median = times.sort((a, b) => a - b)[rounds >> 1];
    const ours = `${median.toFixed(0)} ms`;
    return {
      name: `A history page of ${releaseCount} releases ${name}`,
      ours,
      baseline: "",
      result: ours,
      target: `≤ ${most} ms`,
      met: median <= most,
    };
  });
}
