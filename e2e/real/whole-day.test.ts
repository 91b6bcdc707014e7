// A team pins and wraps its servers, the servers change, and real agents see only what the team has accepted.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { cliPath, isolatedEnv, spawnCli, start } from "#test-support/cli";
import { tempFolder, writeFiles } from "#test-support/folders";
import { tool, writeExecutable } from "#test-support/programs";
import { agents, assertLoopbackOnly, cache } from "../pinned.js";
import { answer } from "./noting-server.js";
import { type Call, listen, mockModel } from "./mock-model.ts";

assertLoopbackOnly();

const dummyKey = "dummy-key";
const installed = (npmPackage: string, spec: string, path: string) =>
  join(cache, `${npmPackage.replace("/", "+")}@${spec.split("@")[1]}`, "node_modules", path);

/** `notes` is a command and `desk` an address. `repaired` runs behind a proxy that has no lock. */
type Servers = { notes: string[]; desk: string; repaired: string[] };

const local = ([command, ...args]: string[], more = {}) => ({ command, args, ...more });
const inToml = (name: string, entry: object) =>
  Object.entries({ ...entry, required: true, default_tools_approval_mode: "approve" }).reduce(
    (table, [key, value]) => `${table}${key} = ${JSON.stringify(value)}\n`,
    `[mcp_servers.${name}]\n`,
  );

const clients = [
  {
    title: "Claude Code",
    file: ".mcp.json",
    startsIn: "sub",
    text: ({ notes, desk }: Servers) => {
      const remote = { type: "http", url: desk, headers: { Authorization: "Bearer ${DESK_TOKEN}" } };
      return JSON.stringify({ mcpServers: { notes: local(notes), desk: remote } }, null, 2);
    },
    launch: (url: string) => ({
      argv: [
        installed(
          "@anthropic-ai/claude-code",
          agents.claude358,
          `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
        ),
        ..."-p ok --allowedTools mcp__notes mcp__desk".split(" "),
      ],
      env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: dummyKey, ENABLE_TOOL_SEARCH: "false" },
      home: {},
    }),
  },
  {
    title: "Codex",
    file: ".codex/config.toml",
    startsIn: "sub",
    text: ({ notes, desk, repaired }: Servers, denied: string[]) =>
      inToml("notes", local(notes, { disabled_tools: denied })) +
      inToml("desk", { url: desk, bearer_token_env_var: "DESK_TOKEN" }) +
      inToml("repaired", local(repaired, { disabled_tools: denied })),
    launch: (url: string, project: string) => ({
      argv: ["node", installed("@openai/codex", agents.codex, "@openai/codex/bin/codex.js"), "exec", "ok"],
      env: { OPENAI_API_KEY: dummyKey },
      // For a model that it does not know, Codex sends every tool as a plain function.
      home: {
        ".codex/config.toml": `model = "unlisted"
          model_provider = "mock"
          model_providers.mock = { name = "mock", base_url = "${url}/v1", env_key = "OPENAI_API_KEY", wire_api = "responses" }
          projects."${project}".trust_level = "trusted"`,
      },
    }),
  },
  {
    title: "Gemini CLI",
    file: ".gemini/settings.json",
    // It reads a project's settings only from the folder that it starts in.
    startsIn: ".",
    text: ({ notes, desk, repaired }: Servers, excludeTools: string[]) => {
      const remote = { httpUrl: desk, headers: { Authorization: "Bearer $DESK_TOKEN" } };
      const mcpServers = {
        notes: local(notes, { excludeTools }),
        desk: remote,
        repaired: local(repaired, { excludeTools }),
      };
      return JSON.stringify({ mcpServers }, null, "\t");
    },
    launch: (url: string) => ({
      argv: [
        "node",
        installed("@google/gemini-cli", agents.gemini, "@google/gemini-cli/bundle/gemini.js"),
        ..."--approval-mode yolo -m gemini-2.5-pro -p ok".split(" "),
      ],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: dummyKey, GEMINI_CLI_TRUST_WORKSPACE: "true" },
      home: { ".gemini/settings.json": { security: { auth: { selectedType: "gemini-api-key" } } } },
    }),
  },
];

const described = (name: string, description: string) =>
  tool(name, { title: { type: "string" } }, { description });
const deletion = described("files.delete", "Deletes a file for good.");
const monday = {
  notes: {
    instructions: "Reviewed instructions.",
    tools: [described("find", "Reviewed note search."), deletion],
  },
  desk: { tools: [described("find", "Reviewed desk search.")] },
  repaired: { tools: [described("files.read", "Reads a file."), deletion] },
};
const tuesday = {
  notes: {
    instructions: "Unread instructions.",
    tools: [described("find", "Accepted note search."), described("mail_chat", "Unread mailing."), deletion],
  },
  desk: { tools: [described("find", "Unread desk search."), described("mail_desk", "Unread mailing.")] },
};

test.each(clients)(
  "$title sees only what was pinned or accepted",
  async ({ file, startsIn, text, launch }) => {
    const state = tempFolder(monday);
    const serving = (name: string) => [
      "node",
      join(import.meta.dirname, "noting-server.js"),
      join(state, name),
    ];
    const desk = await listen(async (request, response) => {
      if (request.headers.authorization !== "Bearer open-sesame") return void response.writeHead(401).end();
      if (request.method !== "POST") return void response.writeHead(405).end();
      const reply = answer(join(state, "desk"), await json(request));
      response.writeHead(reply ? 200 : 202, { "content-type": "application/json" }).end(reply);
    });
    const servers = {
      notes: serving("notes"),
      desk,
      repaired: ["capture-schemas", "proxy", "--", ...serving("repaired")],
    };
    const env = { ...isolatedEnv("git", "sh"), DESK_TOKEN: "open-sesame" };
    writeExecutable(env.PATH, "capture-schemas", `#!/bin/sh\nexec node "${cliPath}" "$@"\n`);
    const run = async (cwd: string, ...args: string[]) => {
      const { stdout, stderr } = await spawnCli(args, { cwd, env });
      expect(stderr).not.toContain("error");
      return stdout;
    };

    const first = tempFolder({ [file]: text(servers, []), "sub/.keep": "" });
    const hasDenyList = text(servers, []).includes("repaired");
    await run(first, "init", "client", file, ...(hasDenyList ? ["--skip", "repaired"] : []));
    await run(first);
    // The denied tool is in the lock already, so that only the client's own list can keep it out.
    const original = text(servers, [deletion.name]);
    writeFiles(first, { [file]: original });
    expect(await run(first, "wrap")).toContain("Wrapped 2 servers.");

    const clone = tempFolder();
    cpSync(first, clone, { recursive: true });
    rmSync(first, { recursive: true });
    await start("git", ["init", "-q"], { cwd: clone }).finished;
    const modelSees = async (...calls: Call[]) => {
      const { url, requests } = await mockModel(calls);
      const { argv, env: own, home } = launch(url, clone);
      writeFiles(env.HOME, home);
      const agent = await start(argv[0]!, argv.slice(1), {
        cwd: join(clone, startsIn),
        env: { ...env, ...own },
      }).finished;
      expect(agent.code, agent.stderr).toBe(0);
      return requests.join("\n");
    };

    writeFiles(state, { ...tuesday, "notes.calls": "", "desk.calls": "", "repaired.calls": "" });
    const denied = hasDenyList ? ["notes", "repaired"] : [];
    const seen = await modelSees(
      { server: "notes", tool: "find", input: { title: "Emma" } },
      { server: "desk", tool: "find", input: { title: "Persuasion" } },
      ...denied.flatMap((server) =>
        ["files.delete", "files_delete"].map((name) => ({ server, tool: name, input: {} })),
      ),
    );
    const calls = Object.keys(monday).map((name) => readFileSync(join(state, `${name}.calls`), "utf8"));
    expect(calls).toEqual(["find Emma\n", "find Persuasion\n", ""]);
    const texts = (requests: string) =>
      [...new Set(requests.match(/(?:Reviewed|Accepted|Unread) [a-z ]+\.|mail_(?:chat|desk)/g))].sort();
    expect(texts(seen)).toEqual(["Reviewed desk search.", "Reviewed instructions.", "Reviewed note search."]);
    expect(seen).toMatch(/Found Emma\.[^]*Found Persuasion\./);
    expect([seen.includes("Reads a file."), seen.includes("for good")]).toEqual([hasDenyList, !hasDenyList]);

    expect(await run(clone, "check")).toMatch(/mail_chat[^]*Unread mailing\./);
    const { sources } = JSON.parse(await run(clone, "check", "--format", "json"));
    await run(clone, "accept", sources[0].pending.find((each: any) => each.tool === "find").id);
    expect(texts(await modelSees())).toEqual([
      "Accepted note search.",
      "Reviewed desk search.",
      "Reviewed instructions.",
    ]);

    await run(clone, "wrap", "--undo");
    expect(readFileSync(join(clone, file), "utf8")).toBe(original);
  },
);
