import { annotationRules } from "@capture-schemas/annotations/internal";
import { lintRules, lintTargets, sentChangeKinds } from "@capture-schemas/contract";
import { diffRules } from "@capture-schemas/contract/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { assertIgnore } from "@capture-schemas/schema-core/internal";
import * as z from "zod";
import { checkRules } from "../check/rules.ts";
import { droppedRule } from "../preview/preview.ts";
import { type ClientSource, defaultFolder, type Origin } from "../source/source.ts";
import type { WrittenConfig } from "./config.ts";
import { agent, client, mcp } from "./origin-schemas.ts";
import { budget, hasOne, object, oneOf, path, variables } from "./schema-parts.ts";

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
