import { maskTool } from "@capture-schemas/connect";
import { type AgentPreset, dummyKey, type RunContext } from "../preset.ts";

export const opencode: AgentPreset = {
  name: "opencode",
  title: "OpenCode",
  npmPackage: "opencode-ai",
  nativeBinary: (platform) => `opencode-${platform.replace("win32", "windows")}/bin/opencode`,
  model: "anthropic/claude-sonnet-4-5",
  launch: (context) => ({
    // Without a title it first asks a model for one.
    args: ["run", "--title", "capture", ...(context.model ? ["-m", context.model] : [])],
    env: {
      OPENCODE_CONFIG_CONTENT: openCodeConfig(context),
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      // Older releases fetch their sign-in plugins from npm, and stop if they cannot.
      ...(context.isBefore("1.2.0") && { OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" }),
    },
  }),
  promptArgs: ["ok"],
  passes: [
    { name: "default" },
    { name: "openai", model: "openai/gpt-5" },
    {
      name: "experimental",
      launch: () => ({ env: { OPENCODE_EXPERIMENTAL_LSP_TOOL: "1", OPENCODE_ENABLE_EXA: "1" } }),
    },
  ],
  // An example search names this year and the last.
  steady: (tool) =>
    tool.name === "websearch"
      ? maskTool(tool, (text) => text.replace(/(?<=news )\d{4}(?=")/g, "<year>"))
      : tool,
  canInherit: true,
  preview: { mode: "Anthropic Messages" },
};

/** Settings in the form that OpenCode and its forks read. */
export function openCodeConfig({ url, mcpServers }: RunContext): string {
  const at = (path: string): object => ({ options: { baseURL: url + path, apiKey: dummyKey } });
  const mcp = Object.entries(mcpServers).map(([name, { command, args }]) => [
    name,
    { type: "local", command: [command, ...args] },
  ]);
  return JSON.stringify({
    provider: { anthropic: at("/v1"), openai: at("/v1"), google: at("/v1beta") },
    mcp: Object.fromEntries(mcp),
  });
}
