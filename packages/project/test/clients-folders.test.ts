import { expect, test } from "vitest";
import { start } from "#test-support/cli";
import { tool } from "#test-support/programs";
import { serving, usersProject } from "./clients-support.ts";
import { find } from "./support.ts";

test("lint takes a client source's folder, and by default its only one", async () => {
  const faulty = serving({ tools: [find(), tool("delete it")] });
  const { run, refresh } = usersProject({ clean: serving(), faulty }, { out: "servers" });
  await refresh();
  const { code, stdout } = await run("lint");
  expect(code).toBe(1);
  expect(stdout).toMatch(/── faulty[^]*delete it[^]*1 of 2 servers failed: faulty\.\n$/);
  expect(JSON.parse((await run("lint", "servers/", "--format", "json")).stdout).servers).toMatchObject([
    { name: "clean" },
    { name: "faulty", findings: expect.arrayContaining([expect.objectContaining({ tool: "delete it" })]) },
  ]);
});

test("diff compares two such folders server by server, from git too", async () => {
  const limited = (maximum: number) => serving({ tools: [find({ maximum })] });
  const { root, use, run, refresh } = usersProject({
    changed: limited(100),
    gone: serving(),
    same: serving(),
  });
  await refresh();
  const commit =
    "git init -qb main && git add . && git -c user.name=me -c user.email=me@example.com commit -qm Pin";
  await start("/bin/sh", ["-c", commit], { cwd: root }).finished;
  use({ added: serving(), changed: limited(10), same: serving() });
  await refresh();

  const diff = (...flags: string[]) => run("diff", "main:tool-schemas", "tool-schemas", ...flags);
  const rule = (name: string) => expect.arrayContaining([expect.objectContaining({ rule: name })]);
  expect(JSON.parse((await diff("--format", "json")).stdout).servers).toMatchObject([
    { name: "added", server: "added", changes: rule("tool-added") },
    { name: "changed", changes: [{ rule: "constraint-tightened" }] },
    { name: "gone", server: "removed", changes: rule("tool-removed") },
    { name: "same", changes: [] },
  ]);
  expect(await diff()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Nothing to report for same.\n2 of 4 servers failed: changed, gone."),
  });
  expect((await diff("--format", "github")).stdout).toMatch(
    /^::error file=tool-schemas\/changed\/tools.lock,.*at most 10/,
  );
  expect(await run("diff", "main:tool-schemas/same", "tool-schemas")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("tool-schemas/same."),
  });
});
