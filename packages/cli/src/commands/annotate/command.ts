import type { Command } from "commander";

export function defineAnnotate(program: Command): void {
  program.command("annotate");
}
