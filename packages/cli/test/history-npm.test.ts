import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readCatalog, writeSnapshot } from "@capture-schemas/capture";
import type { Source } from "@capture-schemas/schema-core";
import { expect, test, vi } from "vitest";
import { runCli, startCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { scriptedAgent, scriptedServer, tool } from "#test-support/programs";
import { type Packed, startRegistry } from "#test-support/registry";
import { linuxTest } from "#test-support/systems";

/** A release of a server that notes how it was started, and whose install script would leave a mark. */
function serverRelease(notes: string, script: object): Packed {
  const [program, scriptFile] = scriptedServer(script).launch.args;
  const source = `#!/usr/bin/env node
    import { appendFileSync, readdirSync } from "node:fs";
    const installs = readdirSync(new URL("../../../..", import.meta.url)).length;
    const start = { env: process.env, cwd: process.cwd(), args: process.argv.splice(2), installs };
    appendFileSync(${JSON.stringify(join(notes, "starts"))}, JSON.stringify(start) + "\\n");
    process.argv.push(${JSON.stringify(scriptFile)});
    await import(${JSON.stringify(pathToFileURL(program!))});`;
  return {
    manifest: { bin: { serve: "main.mjs" }, scripts: { postinstall: `echo > ${join(notes, "script-ran")}` } },
    files: { "main.mjs": source },
  };
}

linuxTest(
  "a range of a server's releases is captured in isolation, and --out keeps what worked",
  async () => {
    const [cwd, notes] = [tempFolder(), tempFolder()];
    const { env, downloads } = await startRegistry({
      "@books/server": {
        "0.9.0": serverRelease(notes, {}),
        "1.0.0": serverRelease(notes, { tools: [tool("find")] }),
        "1.9.0": serverRelease(notes, { stderr: "No shelf in $HOME", exit: 3 }),
        "1.10.0": serverRelease(notes, { tools: [tool("find"), tool("lend")] }),
        "1.11.0-beta.1": serverRelease(notes, {}),
      },
    });
    const run = (...args: string[]) =>
      runCli(["history", "mcp", "--out", "releases", "--format", "json", ...args], {
        cwd,
        env: { ...env, MY_SECRET: "mine" },
      });
    const settings = (token: string) => ["--env", `API_TOKEN=${token}`, "--", "--shelf", "3"];
    const starts = () =>
      readFileSync(join(notes, "starts"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));

    const first = await run("@books/server", "--last", "3", ...settings("first-token-0001"));
    expect(first.code, first.stderr).toBe(0);
    expect(first.stderr).toContain("[1/3] 1.0.0: 1 tool\n[2/3] 1.9.0: failed\n[3/3] 1.10.0: 2 tools\n");
    const { releases } = JSON.parse(first.stdout);
    expect(releases).toMatchObject([
      { version: "1.0.0", tools: 1, bump: "none" },
      { version: "1.9.0", error: { message: expect.stringContaining("No shelf in") } },
      { version: "1.10.0", comparedWith: "1.0.0", bump: "minor", summary: [{ tools: ["lend"] }] },
    ]);
    expect(starts()).toHaveLength(3);
    for (const start of starts()) {
      expect(Object.keys(start.env).sort()).toEqual(["API_TOKEN", "HOME", "PATH", "TMPDIR"]);
      expect(start.args).toEqual(["--shelf", "3"]);
      expect(start.installs).toBeLessThanOrEqual(2);
      expect([start.env.HOME, start.cwd].filter(existsSync)).toEqual([]);
    }
    expect(readdirSync(notes)).toEqual(["starts"]);
    expect([...readdirSync(env.CAPTURE_SCHEMAS_CACHE), ...readdirSync(env.TMPDIR).filter(isOurs)]).toEqual(
      [],
    );
    expect(readdirSync(join(cwd, "releases"))).toEqual(["1.0.0", "1.10.0", "history.lock"]);

    // A secret may change between runs.
    const second = await run("@books/server@1.0.0", "@books/server@latest", ...settings("second-token-0002"));
    expect(JSON.parse(second.stdout).releases).toEqual([releases[0], releases[2]]);
    expect([starts().length, downloads]).toEqual([3, ["1.0.0", "1.9.0", "1.10.0"]]);

    writeFileSync(join(cwd, "releases/1.0.0/tools.lock"), "{");
    const mended = await run("@books/server@1.0.0", "1.10.0", ...settings("second-token-0002"));
    expect([mended.stdout, starts().length]).toEqual([second.stdout, 4]);

    expect((await run("@books/server@1.0.0")).stderr).toContain("other settings: arguments, variables");
    expect((await run("other@1.0.0")).stderr).toContain("holds the releases of @books/server");
  },
);

linuxTest("an old release gets the dependencies of its day or, with a warning, today's", async () => {
  const needing = (range: string): Packed => {
    const { manifest, files } = serverRelease(tempFolder(), { tools: [tool("find")] });
    return { manifest: { ...manifest, dependencies: { sdk: range } }, files, day: "2020-02-01" };
  };
  const { env, downloads } = await startRegistry({
    sdk: {
      "7.0.0": { day: "2020-01-01" },
      "7.1.0": { day: "2020-02-10" },
      "7.2.0": { day: "2021-01-01" },
      "8.0.0": { day: "2022-01-01" },
    },
    server: { "1.0.0": needing("7.x"), "1.0.1": needing("8.x"), "1.0.2": needing("^7.1.0") },
  });
  const { code, stderr } = await runCli(["history", "mcp", "server@1.0.0", "1.0.1", "1.0.2"], { env });
  expect(code, stderr).toBe(0);
  expect(downloads.sort()).toEqual(["1.0.0", "1.0.1", "1.0.2", "7.0.0", "7.1.0", "8.0.0"]);
  expect(stderr.match(/^warning: .*/gm)).toEqual([expect.stringMatching(/1\.0\.1: .*today's/)]);
});

const serving = (...names: string[]) =>
  serverRelease(tempFolder(), { tools: names.map((name) => tool(name)) });

linuxTest.each(["project", "global"])(
  "a release is installed from the registry that the %s settings name",
  async (where) => {
    const own = await startRegistry({ "@acme/srv": { "1.0.0": serving("find", "lend") } });
    const other = await startRegistry({ "@acme/srv": { "1.0.0": serving("steal") } });
    const npmrc = `@acme:registry=${own.env.npm_config_registry}\n`;
    // npm does not print the part of a path that looks like a token.
    const root = "123e4567-e89b-42d3-a456-426614174000";
    const folder = tempFolder({
      [`${root}/package.json`]: { workspaces: ["app"] },
      [`${root}/app/package.json`]: { name: "app" },
      [where === "project" ? `${root}/.npmrc` : "etc/npmrc"]: npmrc,
    });
    const { stdout, stderr } = await runCli(["history", "mcp", "@acme/srv"], {
      cwd: join(folder, root, "app"),
      env: { ...other.env, npm_config_prefix: folder },
    });
    expect(stdout, stderr).toContain("with 2 tools");
    expect([own.downloads, other.downloads]).toEqual([["1.0.0"], []]);
  },
);

linuxTest(
  "an agent from a project's own registry is cached for that registry alone, without its settings",
  async () => {
    const release = { manifest: { bin: { claude: "cli.js" } }, files: { "cli.js": scriptedAgent().source } };
    const packages = { "@anthropic-ai/claude-code": { "1.0.0-beta.1": release, "1.0.0": release } };
    const [own, usual] = [await startRegistry(packages), await startRegistry(packages)];
    const project = tempFolder({
      "package.json": {},
      ".npmrc": `@anthropic-ai:registry=${own.env.npm_config_registry}`,
    });
    for (const cwd of [project, project, tempFolder()]) {
      const { code, stderr } = await runCli(["agent", "claude@latest"], { cwd, env: usual.env });
      expect(code, stderr).toBe(0);
    }
    expect([own.downloads, usual.downloads]).toEqual([["1.0.0"], ["1.0.0"]]);
    expect(readdirSync(usual.env.CAPTURE_SCHEMAS_CACHE, { recursive: true }).join()).not.toContain(".npmrc");
  },
);

linuxTest("a package without a latest tag has its releases and other tags", async () => {
  const { env } = await startRegistry(
    { server: { "1.0.0": serving("find") }, early: { "0.1.0-rc.1": serving("find") } },
    { next: "0.1.0-rc.1" },
  );
  const run = (spec: string) => runCli(["history", "mcp", spec], { env });
  expect((await run("server")).stdout).toContain("1.0.0");
  expect((await run("early@next")).stdout).toContain("0.1.0-rc.1");
  expect((await run("early")).stderr).toContain('no "latest" tag');
});

linuxTest("--out never takes another source's snapshot for a release, and leaves it as it is", async () => {
  const { env, downloads } = await startRegistry({
    server: { "1.0.0": serving("find"), "1.1.0": serving("find") },
  });
  const cwd = tempFolder();
  const run = (...specs: string[]) => runCli(["history", "mcp", ...specs, "--out", "releases"], { cwd, env });
  await run("server@1.0.0");
  const { source } = await readCatalog(join(cwd, "releases/1.0.0"));
  const [folder, lock] = [join(cwd, "releases/1.1.0"), join(cwd, "releases/history.lock")];
  const refuses = async (other: Source) => {
    await writeSnapshot(folder, { tools: [tool("weather")], source: other }, { force: true });
    expect(await run("server@1.0.0", "1.1.0")).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("another source than server@1.1.0"),
    });
    expect((await readCatalog(folder)).tools).toMatchObject([{ name: "weather" }]);
  };
  await refuses({ kind: "import" });
  await refuses(source!);
  // Earlier locks have no list of releases.
  writeFileSync(lock, '{ "source": "server" }');
  await refuses({ kind: "mcp", name: "weather" });

  rmSync(folder, { recursive: true });
  writeFileSync(lock, '{ "source": "server" }');
  downloads.length = 0;
  expect((await run("server@1.0.0", "1.1.0")).stdout).toContain("No changes.");
  expect(downloads).toEqual(["1.1.0"]);
});

const isOurs = (name: string) => name.startsWith("capture-schemas");

linuxTest(
  "the next release installs during a capture, and an interrupt keeps only what was finished",
  async () => {
    const [cwd, working, stuck] = [tempFolder(), scriptedAgent(), scriptedAgent({ hang: true })];
    const release = ({ source }: { source: string }): Packed => ({
      manifest: { bin: { claude: "cli.js" } },
      files: { "cli.js": source },
    });
    const { env, downloads } = await startRegistry({
      "@anthropic-ai/claude-code": {
        "1.0.0": release(working),
        "1.0.1": release(stuck),
        "1.0.2": release(working),
      },
    });
    const command = ["history", "agent", "--out", "releases", "claude@1.0.0"];
    const { child, finished } = startCli([...command, "1.0.1", "1.0.2"], { cwd, env });
    await vi.waitUntil(() => stuck.pids().length > 0 && downloads.includes("1.0.2"), { timeout: 100_000 });
    child.kill("SIGINT");
    expect(await finished).toMatchObject({ code: 130, stdout: "" });
    expect([...readdirSync(env.CAPTURE_SCHEMAS_CACHE), ...stuck.survivors()]).toEqual([]);
    expect(readdirSync(join(cwd, "releases"))).toEqual(["1.0.0", "history.lock"]);

    const resumed = await runCli([...command, "1.0.2"], { cwd, env });
    expect(resumed.stderr).toBe("Claude Code: 2 releases, 1 already in releases\n[1/1] 1.0.2: 3 tools\n");
    expect(resumed.stdout).toContain("1.0.2: No changes.");
    expect(working.records()).toHaveLength(2);
  },
);

test("a release that is in the cache is used, and stays there", async () => {
  const bin = "@anthropic-ai+claude-code@1.0.0/node_modules/.bin";
  const cache = tempFolder({ [`${bin}/keep`]: "" });
  scriptedAgent({}, join(cache, bin));
  const { code, stdout } = await runCli(["history", "agent", "claude@1.0.0"], {
    env: { CAPTURE_SCHEMAS_CACHE: cache },
  });
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("with 3 tools") });
  expect(existsSync(join(cache, bin, "claude"))).toBe(true);
});

linuxTest("a range that has no release, and a run in which every release fails, exit 2", async () => {
  const { env } = await startRegistry({ library: { "1.0.0": {} } });
  expect(await runCli(["history", "mcp", "library@2.x"], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No release of library is in the range "2.x"'),
  });
  expect(await runCli(["history", "mcp", "library@1.0.0"], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("has no command to run"),
  });
});

test.each([
  [["agent", "claud@1.0.0"], 'Did you mean "claude"?'],
  [["agent", "crush"], "cannot be installed from npm"],
  [["agent", "claude@1.0.0", "codex@1.0.0"], '"codex" is a second'],
  [["agent", "claude@1.0.0", "--pass", "breif"], 'Did you mean "brief"?'],
  [["agent", "claude", "--last", "0"], "whole number above 0"],
  [["mcp", "./server@1.0.0"], "not the name of a package"],
  [["mcp", "--", "node", "server.js"], 'name the package before "--"'],
])("history %j is refused before anything is installed", async (args, message) => {
  expect(await runCli(["history", ...args])).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
