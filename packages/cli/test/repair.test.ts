import { join } from "node:path";
import { readCatalog, writeSnapshot } from "@capture-schemas/capture";
import { lintTargets } from "@capture-schemas/contract";
import { repairCatalog } from "@capture-schemas/contract/repair";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";

const tools = [tool("shelf.list", { tags: { type: "array" } })];

test("the tools go to stdout, and what was lost and what remains to stderr", async () => {
  const faulty = [...tools, tool("twin", {}, { title: 7 }), tool("twin")];
  const { code, stdout, stderr } = await runCli(["repair", "-"], { input: JSON.stringify(faulty) });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({ tools: repairCatalog({ tools: faulty }).tools });
  expect(stderr).toMatch(/^mended tool-name-characters: 1 place in 1 tool\n {2}shelf\.list .*"shelf_list"/m);
  expect(stderr).toMatch(
    /^lossy malformed-tool: [^]*^error duplicate-name: [^]*with 1 loss\. Lint still finds 1 error/m,
  );
});

test("--out stores a snapshot, but never over the original", async () => {
  const cwd = tempFolder();
  await writeSnapshot(join(cwd, "tool-schemas"), { tools });
  const original = readFolder(join(cwd, "tool-schemas"));
  const { code, stdout } = await runCli(
    ["repair", "--target", "gemini", "--out", "new", "--format", "json"],
    { cwd },
  );
  const { repairs: _, ...expected } = repairCatalog({ tools }, { targets: ["gemini"] });
  expect([code, JSON.parse(stdout)]).toEqual([0, expected]);
  expect((await readCatalog(join(cwd, "new"))).tools).toEqual(expected.tools);
  expect(await runCli(["repair", "--out", "./tool-schemas/", "--force"], { cwd })).toMatchObject({ code: 2 });
  expect(readFolder(join(cwd, "tool-schemas"))).toEqual(original);
});

test("the help lists every target", async () => {
  const { stdout } = await runCli(["repair", "--help"]);
  expect(stdout.replace(/\s+/g, " ")).toContain(lintTargets.join(", "));
});

test("--out replaces only a repair of the same catalog", async () => {
  const cwd = tempFolder({ "a.json": { tools }, "b.json": { tools: [tool("other")] } });
  const codeOf = async (...args: string[]) => (await runCli(args, { cwd })).code;
  await runCli(["import", "b.json", "--out", "imported"], { cwd });
  expect(await codeOf("repair", "a.json", "--out", "imported")).toBe(2);
  expect(await codeOf("repair", "a.json", "--out", "new")).toBe(0);
  expect(await codeOf("repair", "a.json", "--out", "new", "--target", "gemini")).toBe(0);
  expect(await codeOf("repair", "b.json", "--out", "new")).toBe(2);
  expect(await codeOf("repair", "b.json", "--out", "new", "--force")).toBe(0);
});

test("--out tells apart unnamed catalogs with one file name, and those that are piped in", async () => {
  const [a, b] = [{ tools }, { tools: [tool("other")] }];
  const cwd = tempFolder({ "a/tools.json": a, "b/tools.json": b });
  const codeOf = async (catalog: string, out: string, options = {}) =>
    (await runCli(["repair", catalog, "--out", out], { cwd, ...options })).code;
  expect(await codeOf("a/tools.json", "new")).toBe(0);
  expect(await codeOf("b/tools.json", "new")).toBe(2);
  expect(await codeOf("tools.json", "../new", { cwd: join(cwd, "a") })).toBe(0);
  const piped = (catalog: object) => codeOf("-", "piped", { input: JSON.stringify(catalog) });
  expect([await piped(a), await piped(a), await piped(b)]).toEqual([0, 0, 2]);
});
