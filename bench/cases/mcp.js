import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { assertLoopbackOnly } from "../../e2e/pinned.js";
import { cliPath, medianTimes, runNode } from "../measure.js";

const server = fileURLToPath(
  new URL("../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", import.meta.url),
);

// The baseline: the least that lists a server's tools.
const bareClient = `
  import { spawn } from "node:child_process";
  import { createInterface } from "node:readline";
  const child = spawn(process.argv[2], process.argv.slice(3), { stdio: ["pipe", "pipe", "ignore"] });
  const send = (message) => child.stdin.write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\\n");
  send({ id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bare", version: "1" } } });
  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, result } = JSON.parse(line);
    if (id === 1) send({ method: "notifications/initialized" }), send({ id: 2, method: "tools/list" });
    if (id === 2) console.log(result.tools.length), child.kill();
  });`;

export default async function measure({ folder, env }) {
  assertLoopbackOnly();
  const script = join(folder, "bare.mjs");
  writeFileSync(script, bareClient);
  const command = [process.execPath, server, folder];
  let runs = 0;
  const { ours, bare } = await medianTimes(
    {
      // A new folder each time, so that every run writes its files.
      ours: () => runNode([cliPath, "mcp", "--out", join(folder, `out${runs++}`), "--", ...command], { env }),
      bare: () => runNode([script, ...command], { env }),
    },
    { rounds: 31 },
  );
  return [
    {
      name: "`mcp` on server-filesystem",
      ours: `${ours.toFixed(0)} ms`,
      baseline: `${bare.toFixed(0)} ms, a bare JSON-RPC script`,
      result: `${(ours / bare).toFixed(2)}× the time`,
      target: "≤ 1.25×",
      met: ours / bare <= 1.25,
    },
  ];
}
