import { type AgentPreset, dummyKey, type Launch, type RunContext, unlistedModel } from "../preset.ts";

export const openclaw: AgentPreset = {
  name: "openclaw",
  title: "OpenClaw",
  npmPackage: "openclaw",
  runtime: { node: "24.16.0" },
  // Its first start finishes the install under a lock, which a copy that is ended midway leaves behind for good.
  runsAlone: true,
  model: unlistedModel,
  launch: (context) => withSettings(context, { tools: { toolSearch: false } }),
  promptArgs: ["agent", "--local", "--agent", "main", "--message", "say ok"],
  passes: [{ name: "default" }, { name: "tool-search", launch: (context) => withSettings(context, {}) }],
  preview: { mode: "tool search off" },
};

function withSettings({ url, model, mcpServers }: RunContext, more: object): Launch {
  const models = [{ id: model, name: model, contextWindow: 200_000, maxTokens: 4096 }];
  const settings = {
    models: {
      providers: { capture: { baseUrl: `${url}/v1`, apiKey: dummyKey, api: "openai-completions", models } },
    },
    agents: { defaults: { model: { primary: `capture/${model}` } } },
    mcp: { servers: mcpServers },
    ...more,
  };
  return { files: { ".openclaw/openclaw.json": settings } };
}
