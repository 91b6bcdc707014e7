import type { Command } from "commander";
import { examples } from "../../options.ts";
import { destinationOf, withSnapshotFlags } from "../../source/flags.ts";

export function defineImport(program: Command): void {
  const command = program
    .command("import")
    .description("make a snapshot from a saved tool list or request body")
    .argument("<catalog>", "a JSON file, a snapshot folder, - for standard input, or GITREF:PATH");
  withSnapshotFlags(command)
    .addHelpText("after", examples("import tools.json", "import - --out request-tools < request.json"))
    .action(async (catalog: string) => {
      const source = { import: catalog, ...destinationOf(command) };
      const { runCapture } = await import("../../source/run.ts");
      await runCapture(source, command.opts());
    });
}
