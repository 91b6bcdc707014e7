/** The clients whose config files are read. */
export const clientNames = [
  "claude-code",
  "claude-desktop",
  "cursor",
  "vscode",
  "codex",
  "gemini",
  "opencode",
  "windsurf",
  "zed",
] as const;

export type ClientName = (typeof clientNames)[number];
