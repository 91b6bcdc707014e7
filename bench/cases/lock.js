import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { assertLoopbackOnly } from "../../e2e/pinned.js";
import { cliPath, runNode } from "../measure.js";

const filesystem = fileURLToPath(
  new URL("../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", import.meta.url),
);
const calls = 750;
const rounds = 21;

/** One short session, timed from the start of the process to the first list, and from there over the first calls. */
async function session(args, options, path) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { ...options, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  const request = async (method, params) => (
    send({ id: ++id, method, params }),
    JSON.parse((await lines.next()).value).result
  );

  await request("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  send({ method: "notifications/initialized" });
  const { tools } = await request("tools/list");
  const listed = performance.now();
  for (let count = 0; count < calls; count++) {
    const { content } = await request("tools/call", { name: "read_text_file", arguments: { path } });
    if (content[0].text !== "Emma") throw new Error(`Wrong answer: ${content[0].text}`);
  }
  const times = { list: listed - started, calls: performance.now() - listed, tools: tools.length };
  child.stdin.end();
  await once(child, "exit");
  return times;
}

export default async function measure({ folder, env }) {
  assertLoopbackOnly();
  const [options, path, server] = [{ cwd: folder, env }, join(folder, "book.txt"), [filesystem, folder]];
  writeFileSync(path, "Emma");
  for (const out of ["same", "older"])
    runNode([cliPath, "mcp", "--out", out, "--", process.execPath, ...server], options);
  // An older lock, from which every tool differs in its words and in its schema.
  const lock = JSON.parse(readFileSync(join(folder, "older/tools.lock"), "utf8"));
  for (const entry of Object.values(lock.tools)) {
    entry.description = ["As it was reviewed."];
    const file = join(folder, "older", entry.file);
    writeFileSync(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), additionalProperties: false }),
    );
  }
  writeFileSync(join(folder, "older/tools.lock"), JSON.stringify(lock));

  const proxy = (lock) => [cliPath, "proxy", "--lock", lock, "--", process.execPath, ...server];
  const commands = { bare: server, same: proxy("same"), older: proxy("older") };
  const runs = { bare: [], same: [], older: [] };
  for (let round = 0; round < rounds; round++)
    for (const [name, args] of Object.entries(commands)) runs[name].push(await session(args, options, path));
  if (new Set(Object.values(runs).flatMap((list) => list.map(({ tools }) => tools))).size > 1)
    throw new Error("A tool was withheld.");

  const median = (name, part) => runs[name].map((times) => times[part]).sort((a, b) => a - b)[rounds >> 1];
  const row = (title, name, part, most) => {
    const [ours, bare] = [median(name, part), median("bare", part)];
    return {
      name: title,
      ours: `${ours.toFixed(0)} ms`,
      baseline: `${bare.toFixed(0)} ms, server-filesystem alone`,
      result: `${(ours / bare).toFixed(2)}× the time`,
      target: `≤ ${most}×`,
      met: ours / bare <= most,
    };
  };
  return [
    row("`proxy --lock`, to the first list", "same", "list", 1.3),
    row("`proxy --lock`, to the first list when every tool has changed", "older", "list", 1.5),
    row(`\`proxy --lock\`, the first ${calls} calls`, "same", "calls", 1.4),
  ];
}
