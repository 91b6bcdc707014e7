import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertSnapshot } from "@capture-schemas/project";
import { isolatedEnv, runCli } from "#test-support/cli";
import { describe, expect, test } from "vitest";
import { readFolder, tempFolder } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";
import { configFile, find, hints, projectOf, savedProject } from "./support.ts";

function commit(cwd: string) {
  const env = isolatedEnv("git");
  for (const line of ["init -q", "add -A", "-c user.name=t -c user.email=t@example.test commit -qm t"])
    execFileSync("git", line.split(" "), { cwd, env });
}

test("a CRLF checkout passes", async () => {
  const { root, write, check } = await savedProject({
    lint: {},
    annotations: {},
    readme: [{ style: "table" }],
  });
  write(
    Object.fromEntries(
      Object.entries(readFolder(root)).map(([file, text]) => [file, text.replaceAll("\n", "\r\n")]),
    ),
  );
  expect((await check()).ok).toBe(true);
});

test("a README is judged by what a refresh would write", async () => {
  const { root, write, check, refresh } = await savedProject({ readme: [{ style: "reference" }] });
  write({ "tools.json": [tool("z", { b: {}, a: {} }), find({}, { description: "Other words." })] });
  expect((await check()).readmes).toMatchObject([
    { status: "stale", diff: expect.stringContaining("+Other words.") },
  ]);

  const old = readFolder(root);
  await refresh();
  write({ ...old, "README.md": readFileSync(join(root, "README.md")) });
  expect(await check()).toMatchObject({ ok: false, readmes: [{ status: "unchanged" }] });
});

describe("ignore", () => {
  const [reworded, tightened] = [find({}, { description: "Other." }), find({ maximum: 5 })];

  test.each([
    ["description-changed", reworded, "HEAD", false],
    ["description-changed:find_*", reworded, undefined, false],
    ["its id", reworded, undefined, true],
    ["constraint-tightened", tightened, undefined, false],
    ["constraint-tightened", tightened, "HEAD", true],
    ["constraint-tightened:find_books", tightened, undefined, true],
    ["its id", tightened, "HEAD", true],
  ])("%s and a snapshot that lags (%#)", async (entry, changed, against, stale) => {
    const { root, write, check, configure } = await savedProject();
    if (against) commit(root);
    write({ "tools.json": [changed] });
    const { id } = (await check()).sources[0]!.changes![0]!;
    configure({ ignore: [entry === "its id" ? { match: id, reason: "Intended" } : entry] });
    expect((await check({ against })).sources).toMatchObject([
      { ok: !stale, stale, changes: [], ignored: [{ id }] },
    ]);
  });

  test("does not let an emptied snapshot pass", async () => {
    const { write, check } = await savedProject({ ignore: ["tool-removed"] });
    write({ "tools.json": [] });
    expect((await check()).sources).toMatchObject([
      { ok: false, files: { needsForce: expect.stringContaining("empty") } },
    ]);
  });

  test("covers findings of every kind, and an entry is unused only if its rule was applied", async () => {
    const tools = ["delete_a", "delete_b"].map((name) =>
      tool(name, { tags: { type: "array" } }, { annotations: hints }),
    );
    const { check, configure } = await savedProject({ lint: {}, annotations: {} }, tools);
    const [first, second] = (await check()).sources[0]!.annotations!;
    configure({ ignore: ["array-items:delete_*", "missing-title:gone", "tool-removed:gone"] });
    expect((await check({ ignore: [first!.id, "invalid-hint"] })).sources).toMatchObject([
      {
        ok: false,
        lint: [],
        annotations: [{ id: second!.id }],
        ignored: [{ rule: "array-items" }, { rule: "array-items" }, { id: first!.id }],
        unusedIgnores: ["missing-title:gone"],
      },
    ]);
  });
});

describe("against a ref", () => {
  test.each([
    ["a new description", find({}, { description: "Other." }), true],
    ["a keyword that cannot be read", find({ $ref: "#/nowhere" }), false],
  ])("%s", async (_name, changed, ok) => {
    const { root, write, check, refresh } = await savedProject();
    commit(root);
    write({ "tools.json": [changed] });
    await refresh();
    expect(await check({ against: "HEAD" })).toMatchObject({ ok, sources: [{ against: { ok } }] });
  });

  test("a snapshot behind a link is not taken for a new one", async () => {
    const { root, write, check } = await savedProject();
    renameSync(join(root, "tool-schemas"), join(root, "[real]"));
    symlinkSync("[real]", join(root, "tool-schemas"));
    commit(root);
    write({ "tools.json": [find({ maximum: 1 })] });
    expect((await check({ against: "HEAD" })).sources[0]!.against).toMatchObject({ ok: false, new: false });
  });

  test("a missing repository or ref is an error, and no option to git", async () => {
    const { root, check } = await savedProject();
    await expect(check({ against: "main" })).rejects.toThrow(/not a git repository/);
    commit(root);
    await expect(check({ against: "--all" })).rejects.toThrow('has no ref "--all"');
  });
});

test("a server's instructions are checked, except against a snapshot of format 1", async () => {
  const server = (instructions: string) => ({
    mcp: scriptedServer({ tools: [find()], instructions }).launch,
  });
  const { root, write, check, refresh } = projectOf([server("Always ask before deleting.")]);
  await refresh();
  write({ "capture-schemas.config.json": { sources: [server("Never ask.")] } });
  expect(await check()).toMatchObject({
    ok: false,
    sources: [{ changes: [{ subject: "instructions", level: "review" }] }],
  });

  const lockFile = join(root, "tool-schemas/tools.lock");
  const { server: _, ...lock } = JSON.parse(readFileSync(lockFile, "utf8"));
  writeFileSync(lockFile, JSON.stringify({ ...lock, format: 1 }));
  const warnings: string[] = [];
  const { sources } = await check({ onWarning: (message: string) => warnings.push(message) });
  expect(sources).toMatchObject([{ ok: true, changes: [] }]);
  expect(warnings).toEqual([expect.stringMatching(/refresh|capture/i)]);
});

test("a hook's GIT_DIR does not hide a break from a config in a sub-folder", async () => {
  const cwd = tempFolder({
    [`sub/${configFile}`]: { sources: [{ import: "tools.json" }] },
    "sub/tools.json": [find()],
  });
  const options = { cwd: join(cwd, "sub"), env: { ...isolatedEnv("git"), GIT_DIR: join(cwd, ".git") } };
  await runCli([], options);
  commit(cwd);
  writeFileSync(join(cwd, "sub/tools.json"), JSON.stringify([find({ maximum: 5 })]));
  await runCli([], options);
  for (const args of ["check --against HEAD", "diff HEAD:tool-schemas tool-schemas"])
    expect(await runCli(args.split(" "), options)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("at most 5"),
    });
});

describe("assertSnapshot", () => {
  test("fails until it is updated, and then on each change", async () => {
    const folder = join(tempFolder(), "tools");
    await expect(assertSnapshot(folder, { tools: [find()] })).rejects.toThrow("no readable snapshot");
    await assertSnapshot(folder, { tools: [find()] }, { update: true });
    await assertSnapshot(folder, { tools: [find()] });
    const before = readFolder(folder);
    await expect(
      assertSnapshot(folder, { tools: [find({ maximum: 5 }), tool("\u001b[2J\n::error::")] }),
    ).rejects.toMatchObject({
      code: "SNAPSHOT_STALE",
      message: expect.stringMatching(
        /breaking +find_books: .* at most 5[^]*{"limit":6}[^]*\\u001b\[2J\\n::error[^]*update: true/,
      ),
    });
    expect(readFolder(folder)).toEqual(before);
  });

  test("takes a bare list of tools for those of the snapshot's server, and the config's file names", async () => {
    const { root, refresh } = projectOf([
      { mcp: scriptedServer({ tools: [find()] }).launch, fileNames: { find_books: "find" } },
    ]);
    await refresh();
    await expect(assertSnapshot(join(root, "tool-schemas"), { tools: [find()] })).resolves.toBeUndefined();
  });
});
