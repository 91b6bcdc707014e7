import type { Command } from "commander";
import { examples } from "../../options.ts";
import { destinationOf, mcpOrigin, withMcpFlags, withSnapshotFlags } from "../../source/flags.ts";

export function defineMcp(program: Command): void {
  const command = program.command("mcp").description("record the tools that an MCP server lists");
  withSnapshotFlags(withMcpFlags(command))
    .addHelpText(
      "after",
      examples(
        "mcp -- node server.js",
        "mcp --check --pass all -- node server.js",
        "mcp --as claude-code -- npx -y @modelcontextprotocol/server-everything",
        "mcp http://localhost:3000/mcp -- node http-server.js",
        'mcp http://localhost:3000/mcp --header "Authorization: Bearer $TOKEN"',
      ),
    )
    .action(async () => {
      const source = { ...mcpOrigin(command), ...destinationOf(command) };
      const { runCapture } = await import("../../source/run.ts");
      await runCapture(source, command.opts());
    });
}
