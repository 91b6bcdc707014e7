import type { Command } from "commander";

export function defineLint(program: Command): void {
  program.command("lint");
}
