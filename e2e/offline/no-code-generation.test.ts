import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { isolatedEnv, start } from "#test-support/cli";
import { repositoryRoot, tempFolder } from "#test-support/folders";

// The SDKs compile validators of their own, so the transport is played by hand.
const program = `
import { diffCatalogs, lintCatalog, lintTargets } from "@capture-schemas/contract";
import { repairTool, withRepair } from "@capture-schemas/contract/repair";
import { withAliases, withLock } from "@capture-schemas/contract/transport";

const toolWith = (maximum) => ({
  name: "shelf.hold",
  inputSchema: {
    $schema: "http://json-schema.org/draft-07/schema#",
    type: "object",
    properties: {
      slug: { type: "string", pattern: "^([a-z]+-?)*$", format: "uri-reference", minLength: "1" },
      copies: { type: "integer", maximum },
      tags: { type: "object" },
    },
  },
});
const [locked, live, targets] = [toolWith(5), toolWith(9), ["openai-strict"]];
const call = { slug: "a-b", copies: null, tags: '{"a":1}' };
console.log(lintCatalog({ tools: [live] }, { targets: lintTargets }).findings.some(({ rule }) => rule === "invalid-schema"));
console.log(diffCatalogs({ tools: [live] }, { tools: [locked] }).bump);
console.log(JSON.stringify(repairTool(live, { targets }).restore(call)));
try {
  repairTool(live, { targets: ["agents"] }).restore({ slug: "a-!" });
} catch (error) {
  console.log(error.message.includes("slug: must match the pattern"));
}

const transport = {
  start: async () => {},
  send: async (message) => console.log("to the client:", JSON.stringify(message)),
  onmessage: ({ id, method, params }) =>
    method === "tools/list"
      ? transport.send({ jsonrpc: "2.0", id, result: { tools: [live] } })
      : console.log(JSON.stringify(params)),
};
const onWarning = (warning) => /could not|failed|without repair/.test(warning) && console.log(warning);
withLock(withAliases(withRepair(transport, { targets, onWarning }), {}), { tools: [locked] }, { onWarning });
await transport.start();
transport.onmessage({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "shelf_hold", arguments: call } });
`;

const cwd = join(repositoryRoot, "e2e");
const restored = '{"slug":"a-b","tags":{"a":1}}';

async function expectToWork(...args: string[]) {
  const flags = ["--disallow-code-generation-from-strings", ...args];
  expect(await start(process.execPath, flags, { cwd, env: isolatedEnv() }).finished).toMatchObject({
    code: 0,
    stdout: `true\nmajor\n${restored}\ntrue\n{"name":"shelf.hold","arguments":${restored}}\n`,
    stderr: "",
  });
}

test("the contract package works where code may not be made from strings", () =>
  expectToWork("--input-type=module", "--eval", program));

test("it also works with none of Node's modules or globals", async () => {
  const outfile = join(tempFolder(), "edge.mjs");
  await build({
    stdin: { contents: program, resolveDir: cwd },
    bundle: true,
    // For a browser, an import of one of Node's modules fails the build.
    platform: "browser",
    format: "esm",
    tsconfigRaw: {},
    banner: { js: "delete globalThis.process; delete globalThis.Buffer;" },
    outfile,
  });
  await expectToWork(outfile);
});
