// Installs from the npm registry, so these run with the caller's network and npm settings.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromMarkdown } from "mdast-util-from-markdown";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { isolatedEnv, start } from "#test-support/cli";
import { repositoryRoot, tempFolder, writeFiles } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";
import { cache, nodeVersions } from "../pinned.js";

const nodePackage = `node-${process.platform}-${process.arch}`;
const nodes = nodeVersions.map((version) =>
  join(cache, `${nodePackage}@${version}`, "node_modules", nodePackage, "bin/node"),
);
const devTool = (path: string) => join(repositoryRoot, path);
const tarballs = mkdtempSync(join(tmpdir(), "tarballs-"));
const tarballOf = (name: string) =>
  join(
    tarballs,
    readdirSync(tarballs).find((file) => new RegExp(`^capture-schemas-${name}-?\\d`).test(file))!,
  );

// A pnpm that is told it runs inside another installs nothing.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^pnpm_|^npm_(lifecycle|command|execpath)/i.test(name)),
);

function run(cwd: string, command: string, ...args: string[]) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error: any) {
    throw new Error(`${command} ${args.join(" ")}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

function projectWith(...packages: string[]) {
  const cwd = tempFolder({ "package.json": { type: "module" } });
  run(cwd, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return cwd;
}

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

function addressesIn(node: { type: string; url?: string; children?: (typeof node)[] }): string[] {
  return [...(node.url ? [node.url] : []), ...(node.children ?? []).flatMap(addressesIn)];
}

beforeAll(
  () => void run(repositoryRoot, "pnpm", "--filter", "./packages/*", "pack", "--pack-destination", tarballs),
);
afterAll(() => rmSync(tarballs, { recursive: true }));

const libraries = [
  "schema-core",
  "connect",
  "snapshot",
  "capture",
  "annotations",
  "contract",
  "readme-gen",
  "project",
];

test.each([...libraries, ""])(
  "the %s tarball is clean under publint and attw, and its README links only to what it holds",
  (name) => {
    expect(
      run(tarballs, devTool("e2e/node_modules/.bin/publint"), "run", tarballOf(name), "--strict"),
    ).toContain("All good");
    if (name) run(tarballs, devTool("e2e/node_modules/.bin/attw"), tarballOf(name), "--profile", "esm-only");
    const readme = fromMarkdown(run(tarballs, "tar", "-xOf", tarballOf(name), "package/README.md"));
    const linked = addressesIn(readme)
      .filter((address) => !/^(?:https?:|#)/.test(address))
      .map((address) => join("package", address.replace(/#.*/, "")));
    expect(run(tarballs, "tar", "-tf", tarballOf(name)).split("\n")).toEqual(
      expect.arrayContaining(["package/LICENSE", ...linked]),
    );
  },
);

const catalog = '{ tools: [{ name: "get_book", inputSchema: { type: "object" } }] }';
test.each([
  ["schema-core", [], "", "Object.keys(library.toJsonSchema({ type: 'object' })).includes('type')"],
  ["schema-core", ["effect@4.2.1"], "/effect", "typeof library.defineTool === 'function'"],
  ["schema-core", ["effect@4.2.1", "zod@4.6.7"], "/bridge", "typeof library.toZod === 'function'"],
  [
    "capture",
    [],
    "",
    `(await library.writeSnapshot("none", ${catalog}, { check: true })).added.length === 2`,
  ],
  ["annotations", [], "", "library.inferAnnotations('get_book').kind === 'read'"],
  ["annotations", [], "/mcp", "typeof library.withAnnotations === 'function'"],
  [
    "contract",
    [],
    "",
    `library.diffCatalogs(${catalog}, { tools: [{ name: "get_book", inputSchema: { type: "object", required: ["a"] } }] }).changes[0]?.level === "breaking"`,
  ],
  [
    "contract",
    [],
    "/repair",
    `library.repairTool({ name: "books.get", inputSchema: { type: "object" } }, { targets: ["openai"] }).tool.name === "books_get"`,
  ],
  [
    "project",
    [],
    "",
    `await library.refreshProject().then(() => library.assertSnapshot("tool-schemas", ${catalog})).then(() => library.checkProject()).then(({ ok }) => ok)`,
  ],
  ["readme-gen", [], "", `library.renderTools(${catalog}).includes("get_book")`],
])("%s with %j: entry point %s runs on each Node, and type-checks alone", (name, peers, entry, holds) => {
  const needed =
    name === "project"
      ? libraries
      : new Set(["schema-core", ...(name === "capture" ? ["connect", "snapshot"] : []), name]);
  const cwd = projectWith(...[...needed].map(tarballOf), ...peers);
  const source = `import * as library from "@capture-schemas/${name}${entry}";\nconsole.log(${holds});\n`;
  // Effect's own declarations need a newer library than ours do.
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2022",
    types: [],
    skipLibCheck: peers.length > 0,
  };
  writeFiles(cwd, {
    "use.js": source,
    "tools.json": [{ name: "get_book", inputSchema: { type: "object" } }],
    "capture-schemas.config.json": { sources: [{ import: "tools.json", readme: [{ style: "table" }] }] },
    "check.ts": source,
    "tsconfig.json": { compilerOptions, files: ["check.ts"] },
  });
  for (const node of nodes) expect(run(cwd, node, "use.js")).toBe("true\n");
  run(cwd, process.execPath, devTool("e2e/node_modules/typescript-5/bin/tsc"));
  run(cwd, devTool("node_modules/.bin/tsc"));
});

describe("the command", () => {
  test("installs alone, under 5 MB, with its dependencies' notices, and works on each Node", async () => {
    const cwd = projectWith(tarballOf(""));
    const installed = join(cwd, "node_modules/capture-schemas");
    expect(readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "capture-schemas",
    ]);
    const files = readdirSync(installed, { recursive: true, encoding: "utf8" });
    expect(files.reduce((size, file) => size + statSync(join(installed, file)).size, 0)).toBeLessThan(5e6);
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
