import { delimiter, dirname } from "node:path";
import { dummyKey } from "./preset.ts";

/** Sends every outside connection to the intercept server, which refuses it. A base URL alone leaves agents online. */
export function proxyEnv(url: string): NodeJS.ProcessEnv {
  const settings = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: "127.0.0.1,localhost,::1" };
  return {
    ...settings,
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name.toLowerCase(), value])),
  };
}

/** Nothing of the user's: only a home, a temporary folder and the folders that hold `programs` and the system's own. */
export function isolatedEnv(home: string, tmp: string, programs: readonly string[]): NodeJS.ProcessEnv {
  const { SystemRoot } = process.env;
  const system = SystemRoot ? [`${SystemRoot}\\System32`] : ["/usr/bin", "/bin"];
  return {
    PATH: [...new Set([...programs.map((program) => dirname(program)), ...system])].join(delimiter),
    HOME: home,
    TMPDIR: tmp,
    ...(SystemRoot && { SystemRoot, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: tmp }),
  };
}

const keys = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"];
const tokens = ["ANTHROPIC_AUTH_TOKEN", "CODEX_API_KEY"];
const waysAroundTheBaseUrl = [
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
  "GOOGLE_GENAI_USE_VERTEXAI",
];

/** The user's environment, with a dummy for each model key in it. A `node` other than ours goes first on PATH. */
export function inheritedEnv(node: string = process.execPath): NodeJS.ProcessEnv {
  const dummies = [...keys, ...tokens].filter((name) => process.env[name]).map((name) => [name, dummyKey]);
  return {
    ...process.env,
    ...(node !== process.execPath && { PATH: `${dirname(node)}${delimiter}${process.env.PATH}` }),
    ...Object.fromEntries([...dummies, ...waysAroundTheBaseUrl.map((name) => [name, undefined])]),
  };
}

/** The variables by which the vendors' SDKs find their API. */
export function sdkEnv(url: string): NodeJS.ProcessEnv {
  return {
    ANTHROPIC_BASE_URL: url,
    OPENAI_BASE_URL: `${url}/v1`,
    GOOGLE_GEMINI_BASE_URL: url,
    ...Object.fromEntries(keys.map((name) => [name, dummyKey])),
  };
}
