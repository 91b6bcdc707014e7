import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isolatedEnv, start } from "#test-support/cli";
import { repositoryRoot, tempFolder, writeFiles } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";
import { installedSize, libraries, nodes, projectWith, run, tarballOf } from "./packed.ts";

/** A repository with the working tree's files, committed or not. */
function freshClone() {
  const clone = tempFolder();
  const files = run(
    repositoryRoot,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\0");
  for (const file of files.filter((name) => name && existsSync(join(repositoryRoot, name))))
    cpSync(join(repositoryRoot, file), join(clone, file));
  run(clone, "git", "init", "-b", "main");
  run(clone, "git", "add", ".");
  run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Add");
  return clone;
}

describe("the command", () => {
  test("installs alone, under 5 MB, with its dependencies' notices, and works on each Node", async () => {
    const cwd = projectWith(tarballOf(""));
    const installed = join(cwd, "node_modules/capture-schemas");
    expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "capture-schemas",
    ]);
    expect(installedSize(cwd)).toBeLessThan(5);
    expect(readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8")).toMatch(
      /Name: commander[^]*Permission is hereby granted/,
    );

    run(
      cwd,
      "npx",
      "--no",
      "capture-schemas",
      "init",
      "mcp",
      "--",
      ...scriptedServer({ tools: [tool("get_book")] }).argv,
    );
    expect(readFileSync(join(cwd, "capture-schemas.config.json"), "utf8")).toContain(
      '"./node_modules/capture-schemas/config.schema.json"',
    );
    for (const node of nodes) {
      for (const args of [[], ["check"]]) {
        expect(
          await start(node, [join(installed, "dist/main.js"), ...args], { cwd, env: isolatedEnv() }).finished,
        ).toMatchObject({ code: 0, stderr: "" });
      }
    }
  });

  test("installs from git", () => {
    const cwd = projectWith("--allow-git=all", `git+file://${freshClone()}`);
    writeFiles(cwd, { "tools.json": [tool("get_book")] });
    expect(run(cwd, "npx", "--no", "capture-schemas", "import", "tools.json")).toContain("get-book.json");
  });
});

test("on a fresh clone the tour leaves the checkout clean, and a release can be made", () => {
  const clone = freshClone();
  expect(run(clone, "pnpm", "-s", "tour")).toContain('worked before, rejected now: {"limit":51}');
  expect(run(clone, "git", "status", "--porcelain")).toBe("");

  writeFiles(clone, { ".changeset/trial.md": '---\n"capture-schemas": patch\n---\n\nA trial.\n' });
  run(clone, "pnpm", "exec", "changeset", "version");
  run(clone, "pnpm", "-s", "build");
  const { version } = JSON.parse(readFileSync(join(clone, "packages/contract/package.json"), "utf8"));
  expect(version).not.toBe(
    JSON.parse(readFileSync(join(repositoryRoot, "packages/contract/package.json"), "utf8")).version,
  );
  expect(run(clone, process.execPath, "packages/cli/dist/main.js", "--version")).toBe(`${version}\n`);
  const published = JSON.parse(run(clone, "pnpm", "-r", "publish", "--dry-run", "--no-git-checks", "--json"));
  expect(published).toHaveLength(libraries.length + 1);

  const workflow = { GITHUB_SERVER_URL: "https://github.com", GITHUB_REPOSITORY: "owner/name" };
  execFileSync(process.execPath, ["scripts/name-repository.js"], { cwd: clone, env: workflow });
  run(clone, "pnpm", "--filter", "@capture-schemas/project", "pack", "--out", join(clone, "project.tgz"));
  expect(JSON.parse(run(clone, "tar", "-xOf", "project.tgz", "package/package.json")).repository).toEqual({
    type: "git",
    url: "git+https://github.com/owner/name.git",
    directory: "packages/project",
  });
});
