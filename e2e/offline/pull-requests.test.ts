// Plays pull requests in real repositories.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { checkProject, refreshProject } from "@capture-schemas/project";
import { describe, expect, test } from "vitest";
import { cliPath, isolatedEnv, runCli, start } from "#test-support/cli";
import { repositoryRoot, tempFolder, writeFiles } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { configFile, pullRequest, serving } from "#test-support/pull-request";
import { posixTest } from "#test-support/systems";

const recipe = /run: npx capture-schemas (.*)/.exec(
  readFileSync(join(repositoryRoot, "docs/ci-and-config.md"), "utf8"),
)![1];

// It runs the workflow in docs/ci-and-config.md, with the repository checked out into a sub-folder.
posixTest("the documented check passes and fails the right pull requests", async () => {
  const workspace = tempFolder({ "checkout/app/README.md": "# Library\n" });
  const cwd = join(workspace, "checkout/app");
  const config = join(cwd, "capture-schemas.config.json");
  const summary = join(workspace, "summary.md");
  const env = {
    ...isolatedEnv("git"),
    GITHUB_BASE_REF: "main",
    GITHUB_WORKSPACE: workspace,
    GITHUB_STEP_SUMMARY: summary,
  };
  const git = (line: string) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.test", ...line.split(" ")], {
      cwd,
      env,
      stdio: "pipe",
    });
  const merge = () =>
    ["add -A", "commit -qm change", "update-ref refs/remotes/origin/main HEAD"].forEach(git);

  const serve = (maximum: number, ...others: object[]) =>
    writeFiles(cwd, {
      "server.json": { tools: [tool("find", { limit: { type: "integer", maximum } }), ...others] },
    });
  const configure = (ignore = "") =>
    writeFiles(cwd, {
      "capture-schemas.config.json": `{ "sources": [{ "mcp": ${JSON.stringify(serving("server.json"))}, "maxTokens": 200, "readme": [{}], "ignore": [\n${ignore}\n] }] }`,
    });
  const refresh = () => refreshProject({ config });
  const run = (line: string, folder = cwd) =>
    runCli(line.replace('"origin/$GITHUB_BASE_REF"', "origin/main").split(" "), { cwd: folder, env });
  const expectRun = async (code: number, output: RegExp) => {
    const result = await run(recipe!);
    expect(result).toMatchObject({ code, stdout: expect.stringMatching(output), stderr: "" });
    return result.stdout;
  };
  git("init -qb main ..");
  merge();

  // Adoption, through a shell as in the workflow
  serve(100);
  configure();
  await refresh();
  expect(await start("/bin/sh", ["-c", `node "$0" ${recipe}`, cliPath], { cwd, env }).finished).toEqual({
    code: 0,
    stdout: expect.stringContaining("new since origin/main"),
    stderr: "",
  });
  merge();

  // A safe change
  serve(200);
  await refresh();
  await expectRun(0, /1 safe since origin\/main/);
  merge();

  // An accidental break, before any refresh
  serve(50);
  const report = await expectRun(1, /^::error file=app\/tool-schemas\/find\.json,line=4,.*at most 50/);
  const entry = /^ +(\{ "match": .*)$/m.exec(report)![1]!;
  expect(readFileSync(summary, "utf8")).toContain(entry);

  // The same break accepted, which does not excuse the snapshot
  configure(entry);
  expect((await checkProject({ config, against: "origin/main" })).sources).toMatchObject([
    { ok: false, stale: true, against: { ok: true } },
  ]);
  await refresh();
  await expectRun(0, /1 ignored since origin\/main/);

  // A second break behind it, which a program elsewhere sees alike
  serve(10);
  await refresh();
  const json = await run("check --against origin/main --format json");
  expect(json.code).toBe(1);
  expect(await checkProject({ config, against: "origin/main" })).toStrictEqual(JSON.parse(json.stdout));
  merge();

  // A blown budget, with the entry left over
  serve(10, tool("wordy", {}, { description: "A great many words. ".repeat(60) }));
  await refresh();
  await expectRun(
    1,
    /^::error .*over the budget of 200.*wordy.*\n::warning file=app\/capture-schemas.config.json,line=2,.*matches nothing/,
  );

  // A shallow clone is told what to fetch
  git("checkout -qb feature");
  git(`clone -q --depth=1 file://${workspace}/checkout ${workspace}/shallow`);
  const shallow = join(workspace, "shallow/app");
  const { code, stderr } = await run(recipe!, shallow);
  expect(code).toBe(2);
  git(`-C ${shallow} ${/shallow clone[^]*"git (fetch.*?)"/.exec(stderr)![1]}`);
  expect(
    (await checkProject({ config: join(shallow, "capture-schemas.config.json"), against: "origin/main" })).ok,
  ).toBe(true);
});

const [find, remove, other] = [tool("find"), tool("remove", { id: { type: "string" } }), tool("other")];
const saved = (file: string, out?: string) => ({ import: file, out });

describe("a source that moves is still compared", () => {
  const start = () =>
    pullRequest({ [configFile]: { sources: [saved("tools.json")] }, "tools.json": [find, remove] });

  test.each([
    ["a new out, with the old folder left behind", [], configFile, saved("tools.json", "schemas")],
    ["git mv", ["mv tool-schemas schemas"], configFile, saved("tools.json", "schemas")],
    ["a new out and a new origin", ["rm -r tool-schemas"], configFile, saved("list.json", "schemas")],
    ["a renamed config", [`mv ${configFile} gate.jsonc`], "gate.jsonc", saved("tools.json", "schemas")],
    ["a copied config", [], "gate.jsonc", saved("tools.json", "schemas")],
    ["a moved project", [`mv ${configFile} tool-schemas app`], `app/${configFile}`, saved("../tools.json")],
    ["a moved config alone", [`mv ${configFile} app`], `app/${configFile}`, saved("../tools.json")],
  ])("%s", async (_name, moves, config, source) => {
    const { cwd, git, write, refresh, gate, failsUntilAccepted } = await start();
    mkdirSync(join(cwd, "app"));
    moves.forEach(git);
    write({ [config]: { sources: [source] }, "list.json": [find, remove] });
    await refresh("--config", config);
    expect(await gate("--config", config)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("none since main"),
    });

    write({ "tools.json": [find], "list.json": [find] });
    await refresh("--config", config);
    expect(await failsUntilAccepted({ config })).toEqual(["tool-removed"]);
  });

  test("onto a folder in which the base has a smaller snapshot", async () => {
    const { run, write, merge, failsUntilAccepted } = await start();
    write({ "small.json": [find] });
    await run("import", "small.json", "--out", "small");
    merge();
    write({ [configFile]: { sources: [saved("small.json", "small")] } });
    expect(await failsUntilAccepted()).toEqual(["tool-removed"]);
  });

  test.each([
    ["", "a.json", "b.json"],
    [" and change what they read", "c.json", "d.json"],
  ])("two that swap their folders%s break nothing", async (_name, first, second) => {
    const { write, refresh, gate } = await pullRequest({
      [configFile]: { sources: [saved("a.json", "a"), saved("b.json", "b")] },
      "a.json": [find],
      "b.json": [other],
    });
    write({
      [configFile]: { sources: [saved(first, "b"), saved(second, "a")] },
      [first]: [find],
      [second]: [other],
    });
    await refresh();
    const { code, stdout } = await gate("--format", "json");
    expect(code).toBe(0);
    expect(JSON.parse(stdout).sources).toMatchObject([
      { against: { from: "a" } },
      { against: { from: "b" } },
    ]);
  });

  posixTest("behind a link that now leads elsewhere", async () => {
    const { cwd, git, write, merge, refresh, failsUntilAccepted } = await start();
    git("mv tool-schemas first");
    symlinkSync("first", join(cwd, "tool-schemas"));
    merge();
    rmSync(join(cwd, "tool-schemas"));
    mkdirSync(join(cwd, "second"));
    symlinkSync("second", join(cwd, "tool-schemas"));
    write({ "tools.json": [find] });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["tool-removed"]);
  });

  test("in the pull request that also mends the base's config", async () => {
    const { write, merge, refresh, failsUntilAccepted } = await start();
    write({ [configFile]: '\uFEFF// Ours\r\n{ "sources": [{ "import": "tools.json", "lnit": {} },] ' });
    merge();
    write({ [configFile]: { sources: [saved("tools.json", "schemas")] }, "tools.json": [find] });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["tool-removed"]);
  });
});

describe("a source that is dropped", () => {
  const start = () =>
    pullRequest({
      [configFile]: { sources: [saved("a.json", "a"), saved("b.json", "b")] },
      "a.json": [find],
      "b.json": [remove],
    });

  test("is a break, whose entry is reported once it is merged", async () => {
    const { write, gate, merge, failsUntilAccepted } = await start();
    expect(await gate("--source", "a")).toMatchObject({ code: 0 });
    write({ [configFile]: { sources: [saved("a.json", "a")] } });
    expect(JSON.parse((await gate("--format", "json")).stdout).sources).toMatchObject([
      { out: "a", ok: true },
      {
        out: "b",
        ok: false,
        against: { ok: false, changes: [{ rule: "source-removed", level: "breaking" }] },
      },
    ]);
    expect(await failsUntilAccepted()).toEqual(["source-removed"]);
    merge();
    expect(await gate()).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/source-removed.*matches nothing/),
    });
  });

  test("is reported when only another source is checked", async () => {
    const { write, failsUntilAccepted } = await start();
    write({ [configFile]: { sources: [saved("a.json", "a")] } });
    expect(await failsUntilAccepted({ flags: ["--source", "a"] })).toEqual(["source-removed"]);
  });

  test("is not hidden by a new source that takes its place", async () => {
    const { git, write, refresh, failsUntilAccepted } = await start();
    git("rm -r b");
    write({ [configFile]: { sources: [saved("a.json", "a"), saved("c.json", "c")] }, "c.json": [other] });
    await refresh();
    expect(await failsUntilAccepted({ flags: ["--source", "c"] })).toEqual(["source-removed"]);
  });

  test("is not hidden by renaming the config", async () => {
    const { git, write, failsUntilAccepted } = await start();
    git(`mv ${configFile} gate.json`);
    write({ "gate.json": { sources: [saved("a.json", "a")] } });
    expect(await failsUntilAccepted({ config: "gate.json" })).toEqual(["source-removed"]);
  });

  test("is no concern of another package's config", async () => {
    const config = { sources: [saved("tools.json")] };
    const { git, gate } = await pullRequest(
      {
        [`a/${configFile}`]: config,
        "a/tools.json": [find],
        [`b/${configFile}`]: config,
        "b/tools.json": [remove],
      },
      [`a/${configFile}`, `b/${configFile}`],
    );
    git("rm -r b");
    expect(await gate("--config", `a/${configFile}`)).toMatchObject({ code: 0 });
    git("mv a moved");
    expect(await gate("--config", `moved/${configFile}`)).toMatchObject({ code: 0 });
  });
});

test("the pull request that adopts the gate passes, unless it breaks a snapshot that was kept by hand", async () => {
  const { run, write, refresh, gate, merge, git, failsUntilAccepted } = await pullRequest(
    { "tools.json": [find, remove] },
    [],
  );
  write({ [configFile]: { sources: [saved("tools.json")] } });
  await refresh();
  expect(await gate()).toMatchObject({ code: 0, stdout: expect.stringContaining("new since main") });

  git("clean -fd");
  await run("import", "tools.json", "--out", "old");
  merge();
  git("mv old tool-schemas");
  write({ [configFile]: { sources: [saved("tools.json")] }, "tools.json": [find] });
  await refresh();
  expect(await failsUntilAccepted()).toEqual(["tool-removed"]);
});

test("the pull request that adopts the gate passes beside the user's own files", async () => {
  const { write, refresh, gate } = await pullRequest(
    { "tools.json": [find], "schemas/settings.json": { type: "object" }, "schemas/data.json": [1] },
    [],
  );
  write({ [configFile]: { sources: [saved("tools.json", "schemas")] } });
  await refresh();
  expect(await gate()).toMatchObject({ code: 0, stdout: expect.stringContaining("new since main") });
});

test.each([
  ["git ignores", "tool-schemas", { ".gitignore": "*.lock" }],
  ["lies in a submodule", "inner/tool-schemas", {}],
])("a snapshot that %s does not pass as new", async (_name, out, files) => {
  const { git, write, refresh, gate } = await pullRequest({ "tools.json": [find], ...files }, []);
  git("init -q inner");
  write({ [configFile]: { sources: [saved("tools.json", out)] } });
  await refresh();
  expect(await gate()).toMatchObject({ code: 2, stderr: expect.stringContaining("can never be in main") });
});

describe("a client's servers", () => {
  const servers = { notes: serving("notes.json"), mail: serving("mail.json") };
  const start = () =>
    pullRequest({
      [configFile]: { sources: [{ client: ".mcp.json" }] },
      ".mcp.json": { mcpServers: servers },
      "notes.json": { name: "notes", tools: [find, remove] },
      "mail.json": { name: "mail", tools: [other] },
    });

  test.each([
    ["moved to another out", { [configFile]: { sources: [{ client: ".mcp.json", out: "pins" }] } }],
    ["renamed", { ".mcp.json": { mcpServers: { memo: servers.notes, mail: servers.mail } } }],
  ])("are compared when they are %s", async (_name, files) => {
    const { write, refresh, failsUntilAccepted } = await start();
    write({ ...files, "notes.json": { name: "notes", tools: [find] } });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["tool-removed"]);
  });

  test("one that is skipped breaks nothing, and one that is removed does", async () => {
    const { write, refresh, gate, failsUntilAccepted } = await start();
    write({ [configFile]: { sources: [{ client: { file: ".mcp.json", skip: ["mail"] } }] } });
    expect(await gate()).toMatchObject({ code: 0 });
    write({
      [configFile]: { sources: [{ client: ".mcp.json" }] },
      ".mcp.json": { mcpServers: { notes: servers.notes } },
    });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["source-removed"]);
    write({ [configFile]: { sources: [{ client: ".mcp.json", out: "./tool-schemas/" }] } });
    expect(await gate("--source", "tool-schemas")).toMatchObject({ code: 1 });
  });

  test("the base's own client file tells a pin that does not name its entry from the user's snapshot", async () => {
    const { cwd, git, write, merge, gate, failsUntilAccepted } = await start();
    const lock = "tool-schemas/mail/tools.lock";
    write({ [lock]: readFileSync(join(cwd, lock), "utf8").replace('"entry": "mail",', "") });
    cpSync(join(cwd, "tool-schemas/mail"), join(cwd, "tool-schemas/mine"), { recursive: true });
    merge();
    git("rm -r tool-schemas/mine");
    write({ ".mcp.json": { mcpServers: { notes: servers.notes } } });
    expect(await failsUntilAccepted()).toEqual(["source-removed"]);
    merge();
    expect(await gate()).toMatchObject({ code: 0, stdout: expect.not.stringContaining("dropped") });
  });

  test("one that the project's settings disable is a break", async () => {
    const { write, refresh, failsUntilAccepted } = await start();
    write({ ".claude/settings.json": { disabledMcpjsonServers: ["mail"] } });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["source-removed"]);
  });

  test("a server that one client skips does not hide its removal from another", async () => {
    const { write, refresh, failsUntilAccepted } = await pullRequest({
      [configFile]: {
        sources: [
          { client: ".mcp.json", out: "claude" },
          { client: { file: ".cursor/mcp.json", skip: ["mail"] }, out: "cursor" },
        ],
      },
      ".mcp.json": { mcpServers: { mail: servers.mail } },
      ".cursor/mcp.json": { mcpServers: { mail: servers.mail } },
      "mail.json": { tools: [other] },
    });
    write({ ".mcp.json": { mcpServers: {} } });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["source-removed"]);
  });
});

describe("a break among a server's variants or prompts", () => {
  const admin = { admin: { args: ["admin"] } };
  const prompt = { name: "summarise" };
  const withArgument = { ...prompt, arguments: [{ name: "topic", required: true }] };
  const toolsets = (plain: object, variant: object) => ({
    tools: [find],
    ...plain,
    toolsets: { admin: variant },
  });
  const all = { tools: [find, remove] };

  test.each([
    ["a tool moves behind the first variant", [undefined, all], [admin, toolsets({}, all)]],
    [
      "a variant is renamed and loses a tool",
      [admin, toolsets(all, all)],
      [{ root: admin.admin }, toolsets(all, { tools: [find] })],
    ],
    [
      "only a variant keeps the prompts",
      [admin, toolsets({ prompts: [prompt] }, {})],
      [admin, toolsets({}, { prompts: [prompt] })],
    ],
    [
      "a variant loses a prompt",
      [admin, toolsets({ prompts: [prompt] }, {})],
      [admin, toolsets({ prompts: [prompt] }, { prompts: [] })],
    ],
    [
      "a variant's prompt requires an argument",
      [admin, toolsets({ prompts: [prompt] }, {})],
      [admin, toolsets({ prompts: [prompt] }, { prompts: [withArgument] })],
    ],
    [
      "the list of prompts fails",
      [undefined, { ...all, prompts: [prompt] }],
      [
        undefined,
        { ...all, prompts: [prompt], refuse: { "prompts/list": { code: -32603, message: "Down" } } },
      ],
    ],
  ])("%s", async (_name, before, after) => {
    const files = ([variants, script]: unknown[]) => ({
      [configFile]: { sources: [{ mcp: { ...serving("server.json"), variants } }] },
      "server.json": script,
    });
    const { write, refresh, failsUntilAccepted } = await pullRequest(files(before));
    write(files(after));
    await refresh("--force");
    expect(await failsUntilAccepted()).not.toEqual([]);
  });
});

describe("a break within a schema", () => {
  const start = (schema: object) =>
    pullRequest({
      [configFile]: { sources: [saved("tools.json")] },
      "tools.json": [tool("find", { filter: schema })],
    });

  test("a free-form object declares a property", async () => {
    const { write, refresh, failsUntilAccepted } = await start({
      type: "object",
      additionalProperties: true,
    });
    write({
      "tools.json": [
        tool("find", { filter: { type: "object", properties: { limit: { type: "integer" } } } }),
      ],
    });
    await refresh();
    expect(await failsUntilAccepted()).toHaveLength(1);
  });

  test("the id for one variant of a union does not accept the same break in another", async () => {
    const union = (...strict: string[]) => ({
      oneOf: ["a", "b"].map((kind) => ({
        type: "object",
        properties: { kind: { const: kind }, x: { type: "string" } },
        required: strict.includes(kind) ? ["kind", "x"] : ["kind"],
      })),
    });
    const { write, refresh, gate, failsUntilAccepted } = await start(union());
    write({ "tools.json": [tool("find", { filter: union("a") })] });
    await refresh();
    expect(await failsUntilAccepted()).toEqual(["parameter-required"]);
    write({ "tools.json": [tool("find", { filter: union("a", "b") })] });
    await refresh();
    expect(await gate()).toMatchObject({ code: 1 });
  });
});
