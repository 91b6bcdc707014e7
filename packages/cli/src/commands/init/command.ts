import type { Command } from "commander";

export function defineInit(program: Command): void {
  program.command("init");
}
