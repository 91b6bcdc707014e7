import type { Command } from "commander";

export function definePreview(program: Command): void {
  program.command("preview");
}
