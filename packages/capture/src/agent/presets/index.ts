import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { suggestion } from "@capture-schemas/schema-core/internal";
import type { AgentPreset } from "../preset.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";
import { qwen } from "./qwen.ts";

const presets: readonly AgentPreset[] = [claude, codex, gemini, opencode, qwen, copilot, pi];

/** The names of the supported agents. */
export const agentNames: readonly string[] = presets.map(({ name }) => name);

/** The preset, and the release if any, that `NAME[@VERSION]` asks for. */
export function parseAgent(spec: string): { preset: AgentPreset; release: string | undefined } {
  const [, name = "", release] = /^(.[^@]*)(?:@(.*))?$/s.exec(spec) ?? [];
  const preset = presets.find((candidate) => candidate.name === name);
  if (preset === undefined) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `There is no agent "${name}". The agents are: ${agentNames.join(", ")}.`,
      {
        remedy: `${suggestion(name, agentNames)} For any other program, use "agent -- COMMAND".`,
      },
    );
  }
  // npm would also take a path, a URL or an alias for another package here.
  if (release !== undefined && (!/^[\w^~][\w.+-]*$/.test(release) || /\.(?:tgz|tar|gz)$/i.test(release))) {
    throw new CaptureSchemasError("INVALID_OPTION", `"${release}" is not a version or a tag.`, {
      remedy: `Write it like ${name}@1.2.3 or ${name}@latest.`,
    });
  }
  return { preset, release };
}
