import { join } from "node:path";
import { type AgentPreset, dummyKey } from "../preset.ts";

const settingsFile = ".gemini/settings.json";

export const gemini: AgentPreset = {
  name: "gemini",
  title: "Gemini CLI",
  npmPackage: "@google/gemini-cli",
  model: "gemini-2.5-pro",
  launch: ({ url, model, home, inherit, mcpServers }) => ({
    // With no one to ask, other modes leave out the shell, the writing tools and MCP tools.
    args: ["--approval-mode", "yolo", ...(model ? ["-m", model] : [])],
    env: {
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: dummyKey,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      ...(inherit && { GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(home, settingsFile) }),
    },
    files: { [settingsFile]: { security: { auth: { selectedType: "gemini-api-key" } }, mcpServers } },
  }),
  promptArgs: ["-p", "ok"],
  passes: [{ name: "default" }],
  preview: { mode: "all tools approved" },
};
