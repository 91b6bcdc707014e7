// The part of the config that says where a source's tools come from.
import { listingClients, supportedAgents } from "@capture-schemas/capture";
import * as z from "zod";
import { clientNames } from "../client/names.ts";
import type { AgentSource, ClientSource, McpSource, Program } from "../source/source.ts";
import { budget, hasOne, object, oneOf, path, variables } from "./schema-parts.ts";

const args = z.array(z.string()).optional();

const live = {
  command: z
    .union(
      [z.string().min(1), z.array(z.string()).min(1)],
      'expected a program, or a list\nWrite "command": "node" and "args": ["server.js"].',
    )
    .optional()
    .describe(
      "The program, which no shell reads. As a list it holds its arguments too, and no ${NAME} is put in.",
    ),
  args: args.describe("The program's arguments. One may refer to ${NAME} or ${NAME:-default}."),
  cwd: path.optional().describe("The folder that the command runs in. The default is the config's."),
  env: variables.optional().describe("Variables for the command. A value may refer to ${NAME}."),
  passes: z.array(z.string()).optional().describe("The passes to run."),
  timeout: z
    .number()
    .positive()
    .optional()
    .describe("The seconds that each pass may take. The default is 60."),
};

function checkProgram({ value, issues }: z.core.ParsePayload<Program>): void {
  const refuse = (key: keyof Program, message: string): void =>
    void issues.push({ code: "custom", input: value, path: [key], message });
  const { command } = value;
  if (value.args && typeof command !== "string")
    refuse(
      "args",
      '"args" goes with a "command" that is text\nWrite "command": "node" and "args": ["server.js"].',
    );
  if (value.cwd && !command) refuse("cwd", '"cwd" goes with "command"\nRemove it.');
  // A path with a space in it has a slash before that space.
  if (typeof command === "string" && /^[^\\/\s]+\s/.test(command) && !value.args)
    refuse(
      "command",
      'no shell splits this command\nWrite the program and each argument apart: "command": "node", "args": ["server.js"].',
    );
}

export const agent: z.ZodType<AgentSource> = object({
  name: z
    .string()
    .optional()
    .meta({
      description: "A supported agent, as NAME or NAME@VERSION.",
      examples: supportedAgents.map(({ name }) => name),
    }),
  bin: path.optional().describe("The agent's executable, in place of the one on PATH."),
  model: z.string().optional().describe("The model that the agent asks for."),
  inherit: z.boolean().optional().describe("Runs the agent with your own setup."),
  systemPrompt: z.boolean().optional().describe("Also records the system prompt."),
  skipPasses: z.array(z.string()).optional().describe("The passes to leave out."),
  files: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      "The command's settings, as text or JSON, by path. They go in a throw-away home (~/) or working folder, and ${CAPTURE_SCHEMAS_URL} stands for the model API.",
    ),
  ...live,
})
  .check(checkProgram)
  .refine(
    ({ name, command }) => hasOne(name, command),
    'an agent needs either "name" or "command"\nGive exactly one of them.',
  )
  .refine(
    ({ inherit, systemPrompt }) => !(inherit && systemPrompt),
    'with "inherit", the system prompt would hold your own files\nRemove "inherit" or "systemPrompt".',
  )
  .refine(
    ({ name, env, files }) => !(name && (env || files)),
    'a named agent takes no "env" or "files"\nRemove it, or use "inherit".',
  )
  .refine(
    ({ command, bin, model, inherit, skipPasses }) => !(command && (bin || model || inherit || skipPasses)),
    'a command takes no "bin", "model", "inherit" or "skipPasses"\nRemove them, or use "name".',
  );

export const mcp: z.ZodType<McpSource> = object({
  url: z
    .string()
    .optional()
    .describe(
      "A Streamable HTTP or SSE address. It may refer to ${NAME}. With a command, that is started to serve it.",
    ),
  headers: variables.optional().describe("Headers for the URL. A value may refer to ${NAME}."),
  as: oneOf("a client to list as", listingClients)
    .optional()
    .describe("The client to list as. A server may show another client other tools."),
  resources: z.boolean().optional().describe("Also records the concrete resources."),
  variants: z
    .record(
      z.string().min(1),
      object({
        args: args.describe("Arguments after the command's own."),
        env: variables.optional().describe("Further variables for the command."),
        headers: variables.optional().describe("Further headers for the URL."),
        readOnly: z
          .boolean()
          .optional()
          .describe("Makes check fail if it offers a tool that does not declare readOnlyHint: true."),
        maxTokens: budget.describe("Makes check fail if the tools that it offers cost more tokens."),
      }),
    )
    .optional()
    .describe("Further configurations of the server, by name. Each is a pass of the same snapshot."),
  ...live,
})
  .check(checkProgram)
  .check(checkServer);

/** Each setting, of the server or of a variant, needs the command or the URL that it is for. */
function checkServer({ value, issues }: z.core.ParsePayload<McpSource>): void {
  const refuse = (place: string[], message: string): void =>
    void issues.push({ code: "custom", input: value, path: place, message });
  if (!value.url && !value.command)
    refuse([], 'a server needs a "url", a "command" or both\nSay how to reach it.');
  const variants = Object.entries(value.variants ?? {}).map(
    ([name, variant]) => [["variants", name], variant] as const,
  );
  for (const [place, settings] of [[[], value] as const, ...variants]) {
    for (const [key, owner] of [
      ["args", "command"],
      ["env", "command"],
      ["headers", "url"],
    ] as const) {
      if (settings[key] && !value[owner])
        refuse([...place, key], `"${key}" goes with "${owner}"\nRemove it, or give the server a "${owner}".`);
    }
  }
}

const clientFile = path.describe("The path of the client's config. It may start with ~/.");

export const client: z.ZodType<string | ClientSource> = z.union(
  [
    clientFile,
    object({
      file: clientFile,
      as: oneOf("a client", clientNames).optional().describe("Whose file it is, if its path does not tell."),
      skip: z.array(z.string()).optional().describe("Servers to leave out, by name."),
      passes: live.passes,
      timeout: live.timeout,
    }),
  ],
  `this is no client's config\nWrite its path, or { "file": PATH } with "skip", "passes", "timeout" or "as" (${clientNames.join(", ")}).`,
);
