import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import { describe, expect, test } from "vitest";
import { cliPath, isolatedEnv, runCli, spawnCli, start, startCli } from "#test-support/cli";
import { readFolder, tempFolder, writeFiles } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { linuxTest, posixTest } from "#test-support/systems";

const older = { tools: [tool("changed"), tool("kept"), tool("removed")] };
const newer = {
  tools: [tool("added"), tool("changed", { a: { description: "long ".repeat(500) } }), tool("kept")],
};

async function projectAt(catalog: object) {
  const cwd = tempFolder({ "older.json": older, "newer.json": newer, "tool-schemas/notes.md": "mine" });
  await runCli(["import", "-"], { cwd, input: JSON.stringify(catalog) });
  return { cwd, folder: join(cwd, "tool-schemas"), files: readFolder(join(cwd, "tool-schemas")) };
}

test("standard input, --out, --file-name and JSON output", async () => {
  const cwd = tempFolder();
  const args = ["import", "-", "--out", "my tools/v1", "--file-name", "kept=same", "--format", "json"];
  expect(JSON.parse((await runCli(args, { cwd, input: JSON.stringify(older) })).stdout)).toEqual(older);
  expect(readdirSync(join(cwd, "my tools/v1"))).toEqual([
    "changed.json",
    "removed.json",
    "same.json",
    "tools.lock",
  ]);
});

test("--check with no snapshot is drift, and makes no folder", async () => {
  const cwd = tempFolder();
  expect((await runCli(["import", "-", "--check"], { cwd, input: JSON.stringify(older) })).code).toBe(1);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a closed stdout is no fault", async () => {
  const tools = Array.from({ length: 50 }, (_, index) =>
    tool(`t${index}`, {}, { description: "x".repeat(20_000) }),
  );
  const { child, finished } = startCli(["import", "-", "--format", "json"], { input: JSON.stringify(tools) });
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: "" });
});

describe("GITREF:PATH", () => {
  async function repository() {
    const root = tempFolder();
    const cwd = join(root, "apps/my server");
    cpSync((await projectAt(older)).cwd, cwd, { recursive: true });
    symlinkSync("notes.md", join(cwd, "tool-schemas/link.json"));
    for (const args of [
      ["init", "-b", "main"],
      ["add", "."],
      ["-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Add"],
    ]) {
      execFileSync("git", args, { cwd: root, env: isolatedEnv("git") });
    }
    await runCli(["import", "newer.json"], { cwd });
    return (location: string) =>
      runCli(["import", location, "--out", tempFolder(), "--format", "json"], { cwd });
  }

  test("reads a folder or a file, from here or from the repository's root", async () => {
    const read = await repository();
    for (const location of [
      "main:tool-schemas",
      "HEAD:./tool-schemas/",
      "HEAD:older.json",
      "HEAD:apps/my server/tool-schemas",
    ]) {
      expect(JSON.parse((await read(location)).stdout), location).toEqual(older);
    }
  });

  test("tells a missing ref from a missing path and a missing repository", async () => {
    const read = await repository();
    expect((await read("origin/main:tool-schemas")).stderr).toMatch(/no ref "origin\/main"[^]*shallow/);
    expect((await read("HEAD:none")).stderr).toContain("none does not exist in HEAD");
    expect(await runCli(["import", "HEAD:x"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("not a git repository"),
    });
  });
});

describe("faults while writing", () => {
  /** Sends the process a signal just before its nth change to the disk. */
  const tripwire = `
    const fs = require("fs");
    let left = Number(process.env.STEP);
    for (const name of ["mkdtempSync", "writeFileSync", "renameSync", "rmSync"]) {
      const original = fs[name];
      fs[name] = (...args) => {
        if (left-- === 0) { fs.writeSync(2, "tripped"); process.kill(process.pid, process.env.SIGNAL); }
        return original(...args);
      };
    }
    require("module").syncBuiltinESMExports();`;

  posixTest.each(["SIGKILL", "SIGTERM", "SIGINT"])(
    "%s at any step leaves whole files, and the next run completes the snapshot",
    async (SIGNAL) => {
      const [before, after] = [await projectAt(older), await projectAt(newer)];
      const hook = join(tempFolder({ "hook.cjs": tripwire }), "hook.cjs");
      let step = 0;
      for (; ; step++) {
        const cwd = tempFolder();
        const folder = join(cwd, "tool-schemas");
        cpSync(before.cwd, cwd, { recursive: true });
        const env = { SIGNAL, STEP: String(step) };
        const { stderr } = await start(
          process.execPath,
          ["--require", hook, cliPath, "import", "newer.json"],
          { cwd, env },
        ).finished;
        if (!stderr.includes("tripped")) break;

        if (SIGNAL !== "SIGKILL") {
          expect([before.files, after.files]).toContainEqual(readFolder(folder));
          expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
          continue;
        }
        for (const [file, text] of Object.entries(readFolder(folder))) {
          if (!file.startsWith(".")) expect([before.files[file], after.files[file]]).toContain(text);
        }
        const read = await readCatalog(folder).then(
          ({ tools }) => tools,
          ({ message }) => message,
        );
        expect([
          older.tools,
          newer.tools,
          `A write to ${folder} was interrupted, or is still going on.`,
        ]).toContainEqual(read);
        // Going back shows that the files of the interrupted write are not mistaken for the user's.
        expect((await runCli(["import", "older.json"], { cwd })).code).toBe(0);
        expect(readFolder(folder)).toEqual(before.files);
        expect(readdirSync(folder)).toEqual(Object.keys(before.files));
      }
      expect(step).toBeGreaterThan(10);
    },
  );

  posixTest("a full disk changes nothing", async () => {
    const { cwd, folder, files } = await projectAt(older);
    const limited = (...flags: string[]) =>
      start(
        "/bin/sh",
        ["-c", 'ulimit -f 2; exec node "$@"', "sh", cliPath, "import", "newer.json", ...flags],
        { cwd },
      ).finished;
    expect(await limited()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Free some disk space"),
    });
    expect(readFolder(folder)).toEqual(files);
    expect((await limited("--out", "new/folder")).code).toBe(2);
    expect(readdirSync(cwd)).not.toContain("new");
  });

  linuxTest("a read-only folder is an error only when there is something to write", async () => {
    const { cwd, folder, files } = await projectAt(older);
    // Root would write anyway.
    const [command, ...args] = [
      ...(process.getuid?.() === 0 ? ["/usr/bin/setpriv", "--bounding-set=-dac_override"] : []),
      process.execPath,
      cliPath,
    ];
    const run = (file: string) => start(command!, [...args, "import", file], { cwd }).finished;
    chmodSync(folder, 0o555);
    const [same, changed] = [await run("older.json"), await run("newer.json")];
    chmodSync(folder, 0o755);
    expect(same.code).toBe(0);
    expect(changed).toMatchObject({ code: 2, stderr: expect.stringContaining("permission denied") });
    expect(readFolder(folder)).toEqual(files);
  });

  test("runs at once on one folder leave one whole snapshot", async () => {
    const cwd = tempFolder();
    const catalogs = ["a", "b", "c", "d"].map((prefix) =>
      Array.from({ length: 300 }, (_, index) => tool(`${prefix}${index}`)),
    );
    writeFiles(cwd, Object.fromEntries(catalogs.entries()));
    const results = await Promise.all(
      catalogs.map((_, index) => spawnCli(["import", String(index)], { cwd })),
    );
    expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
    expect((await readCatalog(join(cwd, "tool-schemas"))).tools).toHaveLength(300);
    expect(readdirSync(join(cwd, "tool-schemas"))).toHaveLength(301);
  });
});
