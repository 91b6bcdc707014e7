import { annotationRules } from "@capture-schemas/annotations/internal";
import { listingClients, supportedAgents } from "@capture-schemas/capture";
import { lintRules, lintTargets, sentChangeKinds } from "@capture-schemas/contract";
import { diffRules } from "@capture-schemas/contract/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { assertIgnore, suggestion } from "@capture-schemas/schema-core/internal";
import * as z from "zod";
import { checkRules } from "../check/rules.ts";
import { clientNames } from "../client/names.ts";
import { droppedRule } from "../preview/preview.ts";
import {
  type ClientSource,
  defaultFolder,
  type McpSource,
  type Origin,
  type Program,
} from "../source/source.ts";
import type { WrittenConfig } from "./config.ts";

// A message's first line is the problem, and its second the remedy.
function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      const key = issue.code === "unrecognized_keys" ? issue.keys[0] : undefined;
      return key === undefined
        ? undefined
        : `there is no key "${key}"\n${suggestion(key, Object.keys(shape))}`;
    },
  });
}

function oneOf<const Choice extends string>(
  noun: string,
  choices: readonly Choice[],
): z.ZodEnum<{ [C in Choice]: C }> {
  return z.enum(choices, {
    error: ({ input }) => `${JSON.stringify(input)} is not ${noun}\n${suggestion(String(input), choices)}`,
  });
}

const hasOne = (...values: unknown[]): boolean => values.filter((value) => value !== undefined).length === 1;
const path = z.string().min(1);
const variables = z.record(z.string(), z.string());

const args = z.array(z.string()).optional();
const budget = z.int().positive().optional();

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

const agent = object({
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

const mcp = object({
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

const client = z.union(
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

const globs = z.array(z.string()).describe("Names of tools, with * for any text.");
const toolset = z.union(
  [
    globs,
    object({
      tools: globs.optional(),
      variant: z.string().optional().describe("The variant whose tools belong to the toolset."),
      description: z.string().optional(),
    }),
  ],
  'this is no toolset\nWrite a list of globs, or an object with any of "tools", "variant" and "description".',
);

const readme = object({
  file: path.default("README.md").describe("The Markdown file, which is created if missing."),
  style: oneOf("a style", ["list", "table", "reference"]).optional(),
  section: z.string().optional().describe("The section's name, in a file with several."),
  after: z.string().optional().describe("The heading after whose part a new section goes."),
  groupBy: oneOf("a way to group", ["kind", "prefix", "pass", "toolset"]).optional(),
  toolsets: z
    .record(z.string(), toolset)
    .optional()
    .describe("The groups by title. The default is a toolset for each variant."),
  split: path.optional().describe("A folder that gets a page for each group."),
  description: z.string().optional().describe("Markdown that stands below the section's heading."),
  preset: oneOf("a preset", ["words", "prefix"])
    .optional()
    .describe("Infers the hints that tools leave out."),
  fold: z.boolean().optional().describe("Folds the bulk into <details>."),
  tokens: z.boolean().optional().describe("Shows each tool's estimated token cost."),
  prompts: z.boolean().optional().describe("Also lists an MCP server's prompts."),
  resources: z.boolean().optional().describe("Also lists its resource templates and captured resources."),
  title: z.string().optional().describe("The section's heading. Empty text leaves it out."),
  headingLevel: z.int().min(1).max(6).optional(),
  countOnly: z.boolean().optional().describe("Updates the inline tool counts and no section."),
});

const matchers = (about: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(`${about}: verbs, names with *, or /regular expressions/.`);

const annotations = object({
  preset: oneOf("a preset", ["words", "prefix"]).optional(),
  read: matchers("Tools that change nothing"),
  additive: matchers("Writes that only add"),
  write: matchers("Other writes"),
  destructive: matchers("Writes that delete or overwrite"),
  idempotent: matchers("Writes that are safe to repeat"),
  exceptions: z
    .record(z.string(), oneOf("a kind", ["read", "additive", "write", "destructive"]))
    .optional()
    .describe("Kinds by exact name."),
  openWorld: z.boolean().optional().describe("The openWorldHint of every tool."),
  titles: z.boolean().optional().describe("Makes titles from names."),
  strict: z.boolean().optional().describe("Fails on a tool that nothing decides."),
  directories: z
    .array(oneOf("a directory", ["chatgpt", "claude"]))
    .optional()
    .describe("App directories whose rules are errors."),
});

/** The rules that an entry of `ignore` can be about. */
export const rules: readonly string[] = [
  ...new Set([
    ...diffRules,
    ...lintRules,
    ...annotationRules,
    ...checkRules,
    ...sentChangeKinds,
    droppedRule,
  ]),
];

/** Text that names some of a list of rules. */
function about(kind: string, known: readonly string[]): z.ZodString {
  return z.string().check(({ value, issues }) => {
    try {
      assertIgnore([value], kind, known);
    } catch (error) {
      if (!(error instanceof CaptureSchemasError)) throw error;
      const message = `${error.message.replace(/^There/, "there").slice(0, -1)}\n${error.remedy}`;
      issues.push({ code: "custom", input: value, message, continue: true });
    }
  });
}

const match = about("such", rules).meta({
  description: "A RULE, a RULE:TOOL (either may hold *), or the id of one finding.",
  examples: rules,
});

const ignoreEntry = z.union(
  [match, object({ match, reason: z.string().optional().describe("Why it is accepted.") })],
  'this is no entry to ignore\nWrite "RULE", "RULE:TOOL" or an id, alone or as { "match": ..., "reason": ... }.',
);

const source = object({
  mcp: mcp.optional().describe("An MCP server to list."),
  agent: agent.optional().describe("An agent to run."),
  import: path.optional().describe("A saved catalog to read."),
  client: client
    .optional()
    .describe("A client's config file, read at each run. Each of its servers gets a snapshot in OUT/NAME."),
  out: path.default(defaultFolder).describe("The snapshot folder."),
  fileNames: variables.optional().describe("File names of your choice, without .json, by tool name."),
  lint: object({ targets: z.array(oneOf("a lint target", lintTargets)).min(1).optional() })
    .optional()
    .describe("Makes check lint the tools."),
  annotations: annotations
    .optional()
    .describe("Makes check audit the tools' hints, by this naming convention."),
  readme: z.array(readme).default([]).describe("Generated sections of Markdown files."),
  maxTokens: budget.describe("Makes check fail if the tools cost more tokens."),
  maxTotalTokens: budget.describe("Makes check fail if all of a client's servers together cost more tokens."),
  forbid: z
    .array(about("diff", diffRules))
    .optional()
    .describe("Changes, as RULE or RULE:TOOL, that fail a check against a ref whatever their level."),
  ignore: z.array(ignoreEntry).default([]).describe("Changes and findings that are accepted."),
}).transform(({ mcp: server, agent: program, import: saved, client: file, ...rest }, context) => {
  const origins: (Origin | { client: ClientSource } | undefined)[] = [
    server && { mcp: server },
    program && { agent: program },
    file === undefined ? undefined : { client: typeof file === "string" ? { file } : file },
    saved === undefined ? undefined : { import: saved },
  ];
  const origin = origins.find(Boolean);
  if (file !== undefined && rest.readme.length > 0) {
    const message =
      'a "client" source takes no "readme"\nRemove it, and run "capture-schemas readme OUT/NAME" for a server.';
    context.addIssue({ code: "custom", path: ["readme"], message });
  }
  if (file === undefined && rest.maxTotalTokens !== undefined) {
    const message = '"maxTotalTokens" goes with "client"\nUse "maxTokens" for a single server or agent.';
    context.addIssue({ code: "custom", path: ["maxTotalTokens"], message });
  }
  if (origin && hasOne(...origins)) return { ...origin, ...rest };
  context.addIssue('a source needs one of "mcp", "agent", "import" and "client"\nGive exactly one of them.');
  return z.NEVER;
});

/** Checks a config, and is the source of config.schema.json. */
export const configSchema: z.ZodType<Omit<WrittenConfig, "file">> = object({
  $schema: z.string().optional(),
  sources: z.array(source).min(1).describe("Where tools come from, and what to keep in step with each."),
  ignore: z
    .array(ignoreEntry)
    .default([])
    .describe("Changes and findings that are accepted in every source, and sources that were dropped."),
});
