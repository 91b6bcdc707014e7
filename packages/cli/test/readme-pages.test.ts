import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { tempFolder, writeFiles } from "#test-support/folders";

const toolsNamed = (...names: string[]) => names.map((name) => ({ name, inputSchema: { type: "object" } }));
const toolsets = { Issues: ["*_issue"], Labels: ["*_label"], Gists: ["*_gist"] };
const source = { import: "tools.json", readme: [{ toolsets, split: "docs" }] };
const read = (cwd: string, file: string) => readFileSync(join(cwd, file), "utf8");

test("check and a refresh keep every page current, and remove only what they wrote", async () => {
  const cwd = tempFolder({
    "app/capture-schemas.config.json": { sources: [source] },
    "app/tools.json": toolsNamed("get_issue", "get_label", "get_gist"),
    "app/docs/guide.md": "# Guide\n",
  });
  // From another folder, since the config's paths start at its own.
  const statuses = async (...args: string[]) => {
    const flags = ["--config", "app/capture-schemas.config.json", "--format", "json"];
    const { code, stdout } = await runCli([...args, ...flags], { cwd });
    return [code, ...JSON.parse(stdout).readmes.map(({ file, status }: any) => `${file} ${status}`)];
  };
  await statuses();
  expect(read(cwd, "app/docs/issues.md")).toContain("(../tool-schemas/get-issue.json)");
  expect(await statuses("check")).toEqual([
    0,
    ...["README.md", "docs/issues.md", "docs/labels.md", "docs/gists.md"].map((file) => `${file} unchanged`),
  ]);

  writeFiles(cwd, {
    "app/tools.json": toolsNamed("get_issue", "close_issue", "get_me"),
    "app/docs/labels.md": `${read(cwd, "app/docs/labels.md")}\nOur own words.\n`,
  });
  await runCli(["import", "app/tools.json", "--out", "app/tool-schemas"], { cwd });
  expect(await statuses("check")).toEqual([
    1,
    "README.md stale",
    "docs/issues.md stale",
    "docs/other-tools.md missing",
    "docs/gists.md obsolete",
    "docs/labels.md stale",
  ]);
  expect(await statuses()).toContain("docs/gists.md removed");
  expect(readdirSync(join(cwd, "app/docs"))).toEqual([
    "guide.md",
    "issues.md",
    "labels.md",
    "other-tools.md",
  ]);
  expect(read(cwd, "app/docs/labels.md")).toBe("Our own words.\n");
  expect((await statuses("check"))[0]).toBe(0);
});

test("the command takes toolsets as flags, and the pages of an MDX file are MDX", async () => {
  const cwd = tempFolder({ "tools.json": toolsNamed("get_issue", "get_me") });
  const args = [
    "readme",
    "tools.json",
    "--file",
    "site/index.mdx",
    "--split",
    "site",
    "--toolset",
    "Issues=*_issue, issue_*",
  ];
  expect(await runCli([...args, "--check"], { cwd })).toMatchObject({ code: 1 });
  expect(existsSync(join(cwd, "site"))).toBe(false);
  expect(JSON.parse((await runCli([...args, "--format", "json"], { cwd })).stdout)).toEqual({
    file: "site/index.mdx",
    status: "created",
    pages: ["site/issues.mdx", "site/other-tools.mdx"].map((file) => ({ file, status: "created" })),
  });
  expect(read(cwd, "site/index.mdx")).toContain("(./issues.mdx#get_issue)");
  expect(read(cwd, "site/issues.mdx")).toMatch(/^\{\/\* capture-schemas:start/);
  expect(await runCli([...args, "--check"], { cwd })).toMatchObject({ code: 0 });
});

test("two sections may not share a folder of pages, where each would delete the other's", async () => {
  const readme = ["a.md", "b.md"].map((file) => ({ file, toolsets, split: "docs" }));
  const cwd = tempFolder({ "capture-schemas.config.json": { sources: [{ ...source, readme }] } });
  expect(await runCli([], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("pages to docs"),
  });
});
