import type { Command } from "commander";

export function defineAgent(program: Command): void {
  program.command("agent");
}
