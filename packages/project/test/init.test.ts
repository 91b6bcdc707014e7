import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type InitOptions, initProject } from "@capture-schemas/project";
import { parseJson } from "@capture-schemas/schema-core/internal";
import { expect, test } from "vitest";
import { tempFolder } from "#test-support/folders";
import { configFile } from "./support.ts";

async function init(origin: InitOptions["source"], existing?: string) {
  const file = join(tempFolder(existing === undefined ? {} : { [configFile]: existing }), configFile);
  const { variables } = await initProject({ config: file, source: { ...origin, out: "new/tools" } });
  const text = readFileSync(file, "utf8");
  const { sources } = parseJson(text.replace("\uFEFF", ""), file) as { sources: Record<string, unknown>[] };
  return { text, variables, source: sources.at(-1)! };
}

test.each([
  ["node server.js --port 80 ${HOME}", undefined, []],
  ["server --api-key hunter2 ${HOME}", "--api-key ${MCP_API_KEY} $${HOME}", ["MCP_API_KEY"]],
  ["server --api-key ${MY_TOKEN}", "--api-key ${MY_TOKEN}", ["MY_TOKEN"]],
  ["docker run -e TOKEN=hunter2 image", "run -e TOKEN=${TOKEN} image", ["TOKEN"]],
  [
    "server db://a:hunter2@one db://b:hunter3@two",
    "db://a:${MCP_PASSWORD}@one db://b:${MCP_PASSWORD_2}@two",
    ["MCP_PASSWORD", "MCP_PASSWORD_2"],
  ],
])("the command %s", async (line, args, needed) => {
  const command = line.split(" ");
  const { source, variables } = await init({ mcp: { command } });
  expect(source.mcp).toEqual(
    args === undefined ? { command } : { command: command[0], args: args.split(" ") },
  );
  expect(variables).toEqual(needed);
});

test.each([
  [["--options", "{'password': 'swordfish'}"], "swordfish"],
  [["--options", '{"db":"{\\"password\\":\\"swordfish\\"}"}'], "swordfish"],
  [["--options", '{"password":4821}'], "4821"],
  [["--options", "dict(user='me', password='swordfish')"], "swordfish"],
  [["jdbc:oracle:thin:scott/swordfish@db:1521:app"], "swordfish"],
  [["scott/swordfish@warehouse"], "swordfish"],
  [["hf_abcdefghijKLMNOPQRSTuvwxyzABCDEFGH"], "abcdefghij"],
  [["--headers", "X-Team: blue, Authorization: Bearer swordfish"], "swordfish"],
  [["--headers=X-Team:blue;X-Api-Key:swordfish"], "swordfish"],
  [["--use-token", "swordfish"], "swordfish"],
  [["-p", "hunter2"], "hunter2"],
  [["-u", "admin", "-p", "postgres"], "postgres"],
  [["--pass", "tiger"], "tiger"],
  [["--auth=tiger"], "tiger"],
  [["--pin", "4821"], "4821"],
  [["--options", "[('password', 'tiger')]"], "tiger"],
  [["--options", '["--password","tiger"]'], "tiger"],
  [["--options", '{"name":"API_KEY","value":"tiger"}'], "tiger"],
  [["--options", "<password>tiger</password>"], "tiger"],
  [["-phunter2"], "hunter2"],
  [["--login", "xKqPzRtWmBvA"], "xKqPzRtWmBvA"],
  [["--desk=Open-9!"], "Open-9"],
  [["-e", "DESK=48211377"], "48211377"],
  [["https://example.com/hooks/xKqPzRtWmBvA"], "xKqPzRtWmBvA"],
])("the arguments %j are not written", async (args, secret) => {
  const { text, variables } = await init({ mcp: { command: ["server", ...args] } });
  expect(text).not.toContain(secret);
  expect(variables).toHaveLength(1);
});

test.each([
  "npx -y @upstash/context7-mcp@1.0.14 --transport stdio --port=8080",
  "uvx --from git+https://github.com/acme/notes@v1.2.0 mcp-neo4j-cypher==0.2.1 --local-timezone Europe/Paris",
  `docker run -i --rm -e GITHUB_TOKEN -p 8080:80 -v /srv/data:/data ghcr.io/acme/k8s@sha256:${"0f".repeat(32)}`,
  "python3 -m notes_server.main --db ./notes.db --model claude-sonnet-4-5-20250929 --readOnly",
  'node dist/index.js --config {"region":"eu-west-1"} postgres://localhost:5432/app http://127.0.0.1:3000/mcp',
  "npx -y @modelcontextprotocol/server-filesystem /Users/me/Desktop --base64 --timeout 300000",
  "dotnet run --project src/MyMCPServer --url https://example.com/v1beta/mcp",
  "go run ./cmd/server --no-auth serve --auth oauth --max-tokens 4096 --toolsets repos,issues --token-file ~/token",
])("the ordinary command %s is written as it is", async (line) => {
  const command = line.split(" ");
  expect((await init({ mcp: { command } })).source.mcp).toEqual({ command });
});

test("a setting stays as its variable's default, and any other value is left out", async () => {
  const env = { LOG_LEVEL: "debug", AWS_REGION: "eu-west-1", LOGIN: "swordfish", DB_URL: "db://me:pw@host" };
  const { source, variables } = await init({ mcp: { command: ["server"], env } });
  expect(source.mcp).toMatchObject({
    env: { LOG_LEVEL: "${LOG_LEVEL:-debug}", AWS_REGION: "${AWS_REGION:-eu-west-1}", LOGIN: "${LOGIN}" },
  });
  expect(variables).toEqual(["LOGIN", "DB_URL"]);
});

test("an agent's command loses its secrets too", async () => {
  const { source } = await init({ agent: { command: ["node", "app.js", "--token=hunter2"] } });
  expect(source.agent).toEqual({ command: "node", args: ["app.js", "--token=${AGENT_TOKEN}"] });
});

test.each([
  [
    {
      url: "http://127.0.0.1/0123456789abcdef0123/mcp?v=2&apiKey=hunter2",
      headers: { Authorization: "Bearer hunter2", "X-Team": "${TEAM}" },
    },
    {
      url: "http://127.0.0.1/${MCP_URL_TOKEN}/mcp?v=2&apiKey=${MCP_API_KEY}",
      headers: { Authorization: "${MCP_AUTHORIZATION}", "X-Team": "${TEAM}" },
    },
  ],
  [
    { url: "http://127.0.0.1/s/xKqPzRtWmBvA/mcp?desk=hunter2", headers: { "X-Desk": "${TEAM}:hunter2" } },
    {
      url: "http://127.0.0.1/s/${MCP_URL_TOKEN}/mcp?desk=${MCP_DESK}",
      headers: { "X-Desk": "${MCP_X_DESK}" },
    },
  ],
  [
    { url: "http://me:secret@127.0.0.1/mcp?password=secret" },
    {
      url: "http://127.0.0.1/mcp?password=${MCP_PASSWORD}",
      headers: { Authorization: "Basic ${MCP_BASIC_AUTH}" },
    },
  ],
])("the address and headers %j", async (mcp, written) => {
  expect((await init({ mcp })).source.mcp).toEqual(written);
});

const first =
  '{ "mcp": { "url": "http://127.0.0.1/a", "headers": { "Authorization": "${MCP_AUTHORIZATION}" } }, "readme": [{}] }';

test.each([
  `{"sources":[${first}]}`,
  `{\n  // Ours\n  "sources": [\n    ${first} // one, and only\n  ]\n}\n`,
  `\uFEFF{\r\n\t"sources": [\r\n\t\t${first}, /* last */\r\n\t],\r\n}\r\n`,
])("a source is added to config %#, with a section and variables of its own", async (existing) => {
  const { text, source, variables } = await init(
    { mcp: { url: "http://127.0.0.1/b", headers: { Authorization: "hunter2" } } },
    existing,
  );
  expect(source).toMatchObject({ out: "new/tools", readme: [{ section: "new-tools" }] });
  expect(variables).toEqual(["MCP_AUTHORIZATION_2"]);
  const rest = text.replace(
    /\r?\n\s*\{\s+"mcp": \{ "url": "http:\/\/127.0.0.1\/b[^]*"ignore": \[\]\s+\}/,
    "",
  );
  expect([existing, existing.replace(first, `${first},`.replaceAll("$", "$$$$"))]).toContain(rest);
});

test.each([
  [{}, "needs one of"],
  [{ mcp: { url: "${BASE}", headers: { "Bearer hunter2": "" } } }, "seems to hold its value"],
  [{ mcp: { comand: ["node"] } }, "comand"],
  [{ agent: { command: ["node"], files: { "key.txt": "hunter2" } } }, "more than init takes"],
])("the source %j is refused", async (source: any, cause) => {
  await expect(init(source)).rejects.toMatchObject({
    code: "INVALID_OPTION",
    message: expect.stringContaining(cause),
  });
});
