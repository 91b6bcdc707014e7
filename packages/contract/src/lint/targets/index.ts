import type { Target } from "../target.ts";
import { anthropicStrict } from "./anthropic-strict.ts";
import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import { mcp } from "./mcp.ts";
import { openaiStrict } from "./openai-strict.ts";
import { openai } from "./openai.ts";
import { vscode } from "./vscode.ts";

export const targets: readonly Target[] = [
  mcp,
  anthropic,
  anthropicStrict,
  openai,
  openaiStrict,
  gemini,
  bedrock,
  vscode,
  cursor,
];

export const defaultTargets: readonly Target[] = [mcp, anthropic, openai];
