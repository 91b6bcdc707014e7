import { type Command, InvalidArgumentError, Option } from "commander";
import { examples, formatOption, repeatableOption, timeoutOption } from "../../options.ts";
import { pairs } from "../../source/flags.ts";

export function defineLogin(program: Command): void {
  const timeout = Object.assign(timeoutOption(), {
    description: "how long to wait for the browser (default: 300)",
  });
  const command = program
    .command("login")
    .description("sign in to an MCP server with OAuth, for later captures and the proxy")
    .argument("<url>", "the server's address")
    .addOption(repeatableOption("--scope <scopes>", "ask for these, in place of those that the server names"))
    .option(
      "--client-id <id>",
      "a client that you registered; its secret goes in CAPTURE_SCHEMAS_CLIENT_SECRET",
    )
    .option("--client-metadata-url <url>", "the https address of your client ID metadata document")
    .addOption(
      new Option(
        "--port <number>",
        "the port of http://127.0.0.1:PORT/callback (default: 7439 for your own client)",
      ).argParser(parsePort),
    )
    .option(
      "--callback-host <host>",
      "localhost or [::1], for a client that is not registered with 127.0.0.1",
    )
    .option("--issuer <url>", "trust this issuer, where it is not the address that the server names")
    .option(
      "--no-resource",
      'leave out the "resource" parameter, for an authorization server that refuses it',
    )
    .option("--assume-pkce", "sign in although the authorization server does not say that it supports PKCE")
    .addOption(repeatableOption("--header <name: value>", "a header for the MCP server alone"))
    .addOption(timeout)
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "login https://example.com/mcp",
        "login https://example.com/mcp --client-id my-client --scope read",
      ),
    )
    .action(async (url: string, { header, resource, ...flags }) => {
      const headers = pairs(command, "--header", header, ":");
      const { runLogin } = await import("./run.ts");
      // Without the flag, the choice of the last sign-in stands.
      await runLogin(url, { ...flags, headers, resource: resource ? undefined : false });
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("Give a number from 1 to 65535.");
}
