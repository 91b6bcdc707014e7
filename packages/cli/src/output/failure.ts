import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf } from "@capture-schemas/schema-core/internal";
import { endWith, io } from "../io.ts";
import { colorsOf, printableLines } from "./terminal.ts";

/** How the command's users set the libraries' options. */
const howToSet: Readonly<Record<string, string>> = {
  against: "The flag is --against GITREF.",
  agents: "The flag is --agent claude@latest.",
  assumePkce: "The flag is --assume-pkce.",
  bin: "The flag is --bin NAME.",
  clientId: "The flag is --client-id ID.",
  config:
    'Run "capture-schemas init mcp -- COMMAND" or "capture-schemas init agent NAME", or pass --config FILE.',
  env: "The flag is --env NAME=VALUE.",
  file: "For example: capture-schemas readme tools.json --file README.md",
  force: "The flag is --force.",
  headers: "The flag is --header 'Name: value'.",
  issuer: "The flag is --issuer URL.",
  out: "The flags are --out DIR and --force.",
  port: "The flag is --port NUMBER.",
  resource: "The flag is --no-resource.",
  timeoutSeconds: "The flag is --timeout SECONDS.",
};

/** Says why the command could not do its work and what to do next, and sets exit code 2. */
export function reportFailure(error: unknown): void {
  const remedy =
    error instanceof CaptureSchemasError
      ? [error.remedy, howToSet[error.option ?? ""]].filter(Boolean).join(" ")
      : "This is a fault in capture-schemas. Please report it with the command and its input.";
  io().stderr.write(
    `${colorsOf(io().stderr).red("error:")} ${printableLines(messageOf(error))}\n${printableLines(remedy)}\n`,
  );
  endWith(2);
}
