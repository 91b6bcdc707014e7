import { existsSync, readdirSync } from "node:fs";
import { captureAgent } from "@capture-schemas/capture";
import { afterEach, expect, test, vi } from "vitest";
import { codedError } from "#test-support/errors";
import { tempFolder } from "#test-support/folders";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const node = (code: string, ...args: string[]) => ({
  command: process.execPath,
  args: ["-e", code, ...args],
});

/** A program that sends a tool for each entry of an object, with the value as its description. */
const describing = (object: string, ...args: string[]) =>
  node(
    `const { env, argv } = process;
    const tools = Object.entries(${object}).map(([name, description]) => ({ name, description, input_schema: {} }));
    http.request(env.CAPTURE_SCHEMAS_URL, { method: "POST" }).end(JSON.stringify({ tools }));`,
    ...args,
  );

async function descriptions(options: Parameters<typeof captureAgent>[0]) {
  const { tools } = await captureAgent(options);
  return Object.fromEntries(tools.map(({ name, description }) => [name, description]));
}

test("every model provider's key is replaced, inherited or given, and nothing else is", async () => {
  const named =
    `GOOGLE_GENERATIVE_AI_API_KEY MISTRAL_API_KEY GROQ_API_KEY XAI_API_KEY OPENROUTER_API_KEY DEEPSEEK_API_KEY
    AZURE_OPENAI_API_KEY AZURE_API_KEY HF_TOKEN CO_API_KEY REPLICATE_API_TOKEN AI_GATEWAY_API_KEY AWS_SESSION_TOKEN
    AWS_BEARER_TOKEN_BEDROCK ANTHROPIC_AUTH_TOKEN CLAUDE_CODE_OAUTH_TOKEN OPENAI_API_KEY_2 MY_LLM_KEY
    API_KEY_OPENAI OPENAIKEY MOONSHOTAI_API_KEY CHATGPT_TOKEN VERCEL_OIDC_TOKEN OPENCODE_API_KEY`.split(
      /\s+/,
    );
  const keys = {
    ...Object.fromEntries(named.map((name) => [name, "real-0001"])),
    WORK: `sk-ant-${"a1".repeat(12)}`,
  };
  const others = {
    STRIPE_API_KEY: "till-0001",
    OPENAI_MAX_TOKENS: "4096",
    ANTHROPIC_MODEL: "claude-sonnet-4-6",
    DEFAULT_LLM: "us.anthropic.claude-3-5-sonnet-20241022-v2:0",
    MAX_TOKENS_OPENAI: "4096",
  };
  for (const [name, value] of Object.entries({ ...keys, ...others })) vi.stubEnv(name, value);
  const given = { TOGETHER_API_KEY: "real-0002" };

  const replaced = Object.fromEntries(Object.keys({ ...keys, ...given }).map((name) => [name, "dummy"]));
  const expected = { ...replaced, ...others, NODE_USE_ENV_PROXY: "1", ENABLE_TOOL_SEARCH: "false" };
  // In hex, or the secrets that stay would be masked.
  const inHex = `Object.fromEntries(${JSON.stringify(Object.keys(expected))}.map((name) => [name, Buffer.from(env[name]).toString("hex")]))`;
  const seen = Object.entries(await descriptions({ ...describing(inHex), env: given }));
  expect(Object.fromEntries(seen.map(([name, hex]) => [name, String(Buffer.from(hex!, "hex"))]))).toEqual(
    expected,
  );
});

test("years and the working folder are masked, but not where they are part of something else", async () => {
  const [year, cwd] = [new Date().getFullYear(), tempFolder()];
  const kept = {
    fixed: `Since ${year - 1}.`,
    longer: `Revision ${year}-02-30, v1.${year} or ${year}0`,
    deadline: `It closes on February 30, ${year}, and covers the ${year} tax year.`,
    cutOff: `Data up to ${new Date().toLocaleString("en-US", { month: "long", year: "numeric" })}.`,
    sibling: `${cwd}s`,
  };
  const sent = {
    ...kept,
    years: `Search "news ${year}", not ${year - 1}.`,
    dated: `The current year is ${year}, so ask for "news ${year}". It closes on February 30, ${year}.`,
    folder: `In ${cwd}/src or ${cwd}.`,
    DeferredToolPlaceholder: "",
  };
  expect(await descriptions({ ...describing(JSON.stringify(sent)), cwd })).toEqual({
    ...kept,
    years: 'Search "news <current year>", not <last year>.',
    dated: `The current year is <current year>, so ask for "news <current year>". It closes on February 30, ${year}.`,
    folder: "In <cwd>/src or <cwd>.",
  });
});

test("a prompt and a description have the same bytes on another day, in another folder, time zone and locale", async () => {
  const program = `
    const now = new Date(process.argv[1]);
    const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const english = (options) => now.toLocaleString("en-US", options);
    const description = [
      "Today is " + now.toLocaleDateString(undefined, { weekday: "long", year: "numeric", month: "long", day: "numeric" }) + ".",
      now.toString(), now.toUTCString(), now.toISOString(), now.toLocaleDateString(), english(),
      english({ month: "long", day: "2-digit", year: "numeric" }) + " (" + english({ weekday: "long" }) + ")",
      "The current month is " + english({ month: "long", year: "numeric" }) + ".",
      "It closes by March 5, 2031. Data up to March 2031.",
    ].join("\\n");
    const slug = process.cwd().replace(/[^a-z0-9]/gi, "-");
    const system = [description, "Locale: " + locale, "Mind that the time zone is " + timeZone + ".", process.cwd(), slug];
    const tools = [{ name: "find", description, input_schema: {} }];
    http.request(process.env.CAPTURE_SCHEMAS_URL, { method: "POST" }).end(JSON.stringify({ system, tools }));`;
  const capture = async (now: string, TZ: string, LC_ALL: string) => {
    vi.useFakeTimers({ now: new Date(now), toFake: ["Date"], shouldAdvanceTime: true });
    const options = { ...node(program, now), env: { TZ, LC_ALL }, cwd: tempFolder(), systemPrompt: true };
    const { tools, systemPrompt } = await captureAgent(options);
    return { tools, systemPrompt };
  };
  const first = await capture("2031-03-05T12:00Z", "UTC", "en_US.UTF-8");
  expect(first.systemPrompt).toContain(
    "is <current month>.\nIt closes by March 5, 2031. Data up to March 2031.",
  );
  expect(await capture("2031-12-31T11:00Z", "Pacific/Kiritimati", "de_DE.UTF-8")).toEqual(first);
  expect(await capture("2032-02-01T09:00Z", "Pacific/Pago_Pago", "ja_JP.UTF-8")).toEqual(first);
});

test("a described agent gets the URL in its arguments, variables and files, and nothing of the user's", async () => {
  vi.stubEnv("MINE", "mine");
  const [url, cwd] = ["${CAPTURE_SCHEMAS_URL}", tempFolder()];
  const seen = await descriptions({
    ...describing(
      `{ argument: argv[1], variable: env.OPENAI_BASE_URL, inHome: fs.readFileSync(argv[2], "utf8"),
        here: fs.readFileSync("agent.toml", "utf8"), mine: String(env.MINE), places: env.HOME + " " + process.cwd(),
        home: Buffer.from(env.HOME).toString("hex") }`,
      `${url}/a`,
      "~/.agent/settings.json",
    ),
    cwd,
    env: { OPENAI_BASE_URL: `${url}/b` },
    files: { "~/.agent/settings.json": { base: url }, "agent.toml": `base = "${url}"` },
  });
  expect(seen).toMatchObject({
    argument: "<base url>/a",
    variable: "<base url>/b",
    inHome: '{"base":"<base url>"}',
    here: 'base = "<base url>"',
    mine: "undefined",
    places: "<home> <cwd>",
  });
  expect(existsSync(String(Buffer.from(seen.home!, "hex")))).toBe(false);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a described agent that leaves the user's folder still finds its script there", async () => {
  const script = describing(`{ found: fs.readFileSync(argv[2], "utf8"), word: argv[3] }`).args[1];
  const cwd = tempFolder({
    "agent.cjs": `const fs = require("fs"), http = require("http"); ${script}`,
    "agent.toml": "theirs",
    run: "",
  });
  const args = ["agent.cjs", "agent.toml", "run"];
  expect(
    await descriptions({ command: process.execPath, args, cwd, files: { "agent.toml": "ours" } }),
  ).toEqual({
    found: "ours",
    word: "run",
  });
});

test("when no tools come, the error says what did", async () => {
  const program = node(`
    const { port } = new URL(process.env.CAPTURE_SCHEMAS_URL), host = "127.0.0.1";
    http.get({ host, port, path: "/v1/models?key=private" }, (response) => response.resume());
    http.request({ host, port, method: "CONNECT", path: "provider.invalid:443" }).on("connect", (_, socket) => socket.destroy()).end();`);
  await expect(captureAgent(program)).rejects.toMatchObject(
    codedError(
      "SOURCE_FAILED",
      "without tools were GET /v1/models. It was refused a connection to provider.invalid.",
    ),
  );
});

test.each([
  [{ command: "x", files: { "../up": "" } }, "outside the throw-away folders"],
  [{ command: "x", files: { "~/a/../../up": "" } }, "outside the throw-away folders"],
  [{ command: "x", files: { "/absolute": "" } }, "outside the throw-away folders"],
  [{ agent: "cline", bin: "./none", inherit: true }, "cannot run with your own setup"],
  [{ agent: "crush@1.0.0" }, "cannot be installed from npm"],
  [{ agent: "cn", bin: "./none", skipPasses: ["default"] }, "Every pass is skipped"],
  [{ agent: "claude", bin: "./none", skipPasses: ["lps"] }, 'no pass "lps"'],
])("%j is refused", async (options, message) => {
  await expect(captureAgent(options)).rejects.toMatchObject(codedError("INVALID_OPTION", message));
});
