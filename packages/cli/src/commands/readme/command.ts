import type { Command } from "commander";

export function defineReadme(program: Command): void {
  program.command("readme");
}
