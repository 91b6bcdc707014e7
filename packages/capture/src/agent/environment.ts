import { delimiter, dirname, parse } from "node:path";
import { inSystem32 } from "@capture-schemas/connect/process";
import { isSecretName, replaceSecrets } from "@capture-schemas/schema-core/internal";
import { isWindows } from "@capture-schemas/schema-core/internal/files";
import { dummyKey } from "./preset.ts";

/** Sends every outside connection to the intercept server, which refuses it. A base URL alone leaves agents online. */
export function proxyEnv(url: string): NodeJS.ProcessEnv {
  const settings = { HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: "127.0.0.1,localhost,::1" };
  return {
    // Node's own fetch and http ignore a proxy without this.
    NODE_USE_ENV_PROXY: "1",
    ...settings,
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name.toLowerCase(), value])),
  };
}

/** Nothing of the user's: only a home, a temporary folder and the folders that hold `programs` and the system's own. */
export function isolatedEnv(home: string, tmp: string, programs: readonly string[]): NodeJS.ProcessEnv {
  const system = isWindows
    ? ["", "..", "Wbem", "WindowsPowerShell/v1.0"].map(inSystem32)
    : ["/usr/bin", "/bin"];
  return {
    PATH: [...new Set([...programs.map((program) => dirname(program)), ...system])].join(delimiter),
    HOME: home,
    ...temporaryEnv(tmp),
    ...(isWindows && windowsEnv(home)),
  };
}

/** The variables by which programs find their temporary folder. */
export function temporaryEnv(tmp: string): NodeJS.ProcessEnv {
  return { TMPDIR: tmp, ...(isWindows && { TEMP: tmp, TMP: tmp }) };
}

/** What Windows needs to start a program, and its names for a home. Node fills in the user's for some that are missing. */
function windowsEnv(home: string): NodeJS.ProcessEnv {
  const needed = ["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "ProgramFiles"];
  const drive = parse(home).root.slice(0, -1);
  return {
    ...Object.fromEntries(needed.map((name) => [name, process.env[name]])),
    USERPROFILE: home,
    APPDATA: home,
    LOCALAPPDATA: home,
    HOMEDRIVE: drive,
    HOMEPATH: home.slice(drive.length),
  };
}

/** Holds the intercept server's URL, for programs whose SDK reads none from the environment. */
export const urlVariable = "CAPTURE_SCHEMAS_URL";

// Words in the names of variables: what programs call a model, its providers, and the gateways and agents that resell it.
const providers = `AI LLM MODELS? INFERENCE EMBEDDINGS? (?:CHAT)?GPT [A-Z]*OPEN_?AI CODEX ANTHROPIC CLAUDE GEMINI GENAI PALM
  VERTEX GOOGLEAI GOOGLE_(?:API|APPLICATION|CLOUD_API|PRIVATE|WEB) (?:GOOGLE|AZURE)(?=_(?:KEY|ACCESS_TOKEN)$) OAI NIM BIGMODEL DOUBAO
  AWS BEDROCK AZURE_(?:API|AD) FOUNDRY AI21 AIHUBMIX AIMLAPI
  ALEPH_ALPHA ALIBABA AMP ANYSCALE ARK BAICHUAN BASETEN CEREBRAS CHUTES CLINE CLOUDFLARE_API CO_API CODESTRAL COHERE
  CONTINUE_API COPILOT CORTEX CURSOR_API DASHSCOPE DATABRICKS DEEPINFRA DEEPSEEK FACTORY_API FAL FEATHERLESS FIREWORKS
  FRIENDLI GIGACHAT GLM GROK GROQ HELICONE HF HUGGING_?FACE(?:HUB)? HUNYUAN HYPERBOLIC IFLOW INCEPTION JINA KILO(?:CODE)?
  KIMI LAMBDA_API LETTA LITELLM LLAMA LMSTUDIO MIMO MINIMAX MISTRAL MODELSCOPE MOONSHOT MORPH NEBIUS NLP_CLOUD NOVITA NSCALE
  NVIDIA OLLAMA OPENCODE OPEN_?ROUTER OVHCLOUD PERPLEXITY POE PORTKEY PPLX QIANFAN QWEN REKA REPLICATE REQUESTY SAMBANOVA
  SCALEWAY SILICONFLOW STEPFUN TOGETHER UPSTAGE V0 VENICE VERCEL_(?:API|OIDC) VLLM VOLCENGINE VOYAGE WATSONX WRITER XAI
  XIAOMI YI ZAI ZENMUX ZHIPU`;
const provider = `(?:^|_)(?:${providers.split(/\s+/).join("|")})(?:AI|CLOUD|GATEWAY)?`;
const [providerWord, providerAtEnd] = [
  new RegExp(`${provider}(?:_|KEY$|$)`, "i"),
  new RegExp(`${provider}$`, "i"),
];
// A key under a name of the user's own is known by how its provider starts it.
const providerKey = /^(?:sk-|AIza|gsk_|xai-|pplx-|hf_|csk-|nvapi-|r8_|fw_|ABSK)[\w+/=-]{16,}$/;

const waysAroundTheBaseUrl = [
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY",
  "GOOGLE_GENAI_USE_VERTEXAI",
  "AWS_PROFILE",
];

/** Variables with a dummy for each model provider's key. Other secrets stay, since a program may need them to start. */
export function withDummyKeys(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const replaced = (name: string, value: string): string => {
    if (providerKey.test(value)) return dummyKey;
    if (!providerWord.test(name)) return value;
    return isSecretName(name.replace(providerAtEnd, ""))
      ? dummyKey
      : replaceSecrets(name, value, () => dummyKey);
  };
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value && replaced(name, value)]),
  );
}

/** The user's environment, without their way to a model. A runtime other than ours goes first on PATH. */
export function inheritedEnv(runtime: string = process.execPath): NodeJS.ProcessEnv {
  return {
    ...withDummyKeys(process.env),
    ...(runtime !== process.execPath && { PATH: `${dirname(runtime)}${delimiter}${process.env.PATH}` }),
    ...Object.fromEntries(waysAroundTheBaseUrl.map((name) => [name, undefined])),
  };
}

/** The variables by which SDKs and frameworks find their API, and the keys without which they do not start. */
export function sdkEnv(url: string): NodeJS.ProcessEnv {
  const region = process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || "us-east-1";
  return {
    [urlVariable]: url,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_URL: url,
    ANTHROPIC_API_KEY: dummyKey,
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_BASE: `${url}/v1`,
    OPENAI_API_KEY: dummyKey,
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: dummyKey,
    GOOGLE_API_KEY: dummyKey,
    GOOGLE_GENERATIVE_AI_API_KEY: dummyKey,
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: url,
    AWS_REGION: region,
    AWS_DEFAULT_REGION: region,
    AWS_ACCESS_KEY_ID: dummyKey,
    AWS_SECRET_ACCESS_KEY: dummyKey,
    // With tool search, the Claude Agent SDK sends only the names of an app's own tools.
    ENABLE_TOOL_SEARCH: "false",
  };
}
