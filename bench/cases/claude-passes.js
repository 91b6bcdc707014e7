import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { agents, assertLoopbackOnly, cache } from "../../e2e/pinned.js";
import { cliPath, medianTimes, runNode } from "../measure.js";

const passes = {
  default: {},
  "agent-teams": { CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS: "1" },
  "local-agent": { CLAUDE_CODE_ENTRYPOINT: "local-agent" },
  brief: { CLAUDE_CODE_BRIEF: "1" },
};

// The baseline: each pass in a new home, one after another, answered with 403 and left to exit.
const oneByOne = `
  import { spawn } from "node:child_process";
  import { once } from "node:events";
  import { mkdtempSync, rmSync } from "node:fs";
  import { createServer } from "node:http";
  const server = createServer((request, response) => request.resume().on("end", () => response.writeHead(403).end("{}")));
  await once(server.listen(0, "127.0.0.1"), "listening");
  for (const pass of ${JSON.stringify(Object.values(passes))}) {
    const home = mkdtempSync(process.env.TMPDIR + "/home-");
    const env = { ...pass, PATH: "/usr/bin:/bin", HOME: home, TMPDIR: home, ANTHROPIC_API_KEY: "dummy", ENABLE_TOOL_SEARCH: "false",
      ANTHROPIC_BASE_URL: "http://127.0.0.1:" + server.address().port };
    await once(spawn(process.argv[2], ["-p", "ok"], { cwd: home, env, stdio: "ignore" }), "exit");
    rmSync(home, { recursive: true });
  }
  server.close();`;

export default async function measure({ folder, env }) {
  assertLoopbackOnly();
  const script = join(folder, "one-by-one.mjs");
  writeFileSync(script, oneByOne);
  const rows = [];
  for (const [spec, target] of [
    [agents.claude172, 1.35],
    [agents.claude358, 1.75],
  ]) {
    const version = spec.split("@")[1];
    const bin = join(
      cache,
      `@anthropic-ai+claude-code@${version}/node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`,
    );
    const args = [
      cliPath,
      "agent",
      "claude",
      "--bin",
      bin,
      "--out",
      join(folder, version),
      ...Object.keys(passes).flatMap((name) => ["--pass", name]),
    ];
    const { ours, baseline } = await medianTimes(
      { ours: () => runNode(args, { env }), baseline: () => runNode([script, bin], { env }) },
      { rounds: 21 },
    );
    rows.push({
      name: `Four passes of Claude Code ${version}`,
      ours: `${ours.toFixed(0)} ms`,
      baseline: `${baseline.toFixed(0)} ms, one after another`,
      result: `${(baseline / ours).toFixed(2)}× as fast`,
      target: `≥ ${target}×`,
      met: baseline / ours >= target,
    });
  }
  return rows;
}
