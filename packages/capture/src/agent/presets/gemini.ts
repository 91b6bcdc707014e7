import type { Tool } from "@capture-schemas/schema-core";
import { valueAt } from "@capture-schemas/schema-core/internal";
import { type AgentPreset, dummyKey, withSortedSkillTags } from "../preset.ts";

export const gemini: AgentPreset = {
  name: "gemini",
  title: "Gemini CLI",
  npmPackage: "@google/gemini-cli",
  model: "gemini-2.5-pro",
  launch: ({ url, model, isBefore, mcpServers }) => ({
    // With no one to ask, other modes leave out the shell, the writing tools and MCP tools.
    args: [
      ...(isBefore("0.10.0") ? ["--yolo"] : ["--approval-mode", "yolo"]),
      ...(model ? ["-m", model] : []),
    ],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: dummyKey, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    files: {
      ".gemini/settings.json": { security: { auth: { selectedType: "gemini-api-key" } }, mcpServers },
    },
  }),
  promptArgs: ["-p", "ok"],
  passes: [{ name: "default" }],
  steady: (tool) => (tool.name === "activate_skill" ? withSortedSkills(tool) : tool),
  steadyPrompt: withSortedSkillTags,
  canInherit: true,
  preview: { mode: "all tools approved" },
};

/** The skills are listed, in an enum and in the description, in whatever order their files were found. */
function withSortedSkills(tool: Tool): Tool {
  const skills = valueAt(tool, ["inputSchema", "properties", "name", "enum"]);
  if (!Array.isArray(skills)) return tool;
  const inProse = (names: readonly unknown[]): string => names.map((name) => `'${String(name)}'`).join(", ");
  const sorted = skills.map(String).sort();
  const inputSchema = JSON.parse(
    JSON.stringify(tool.inputSchema, (_key, value: unknown) => (value === skills ? sorted : value)),
  );
  return {
    ...tool,
    description: tool.description?.replace(inProse(skills), () => inProse(sorted)),
    inputSchema,
  };
}
