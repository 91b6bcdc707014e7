import type { Command } from "commander";

export function defineDiff(program: Command): void {
  program.command("diff");
}
