import { CaptureSchemasError } from "./error.ts";

/** Input past any of these is refused. */
export const limits: { readonly bytes: number; readonly depth: number; readonly tools: number } = {
  bytes: 64 * 1024 * 1024,
  depth: 256,
  tools: 20_000,
};

/** How deep a message or file may go: a schema at the limit, inside the deepest envelope that holds one. */
export const documentDepth: number = limits.depth + 8;

const refusals = {
  bytes: ["is larger than the limit of 64 MiB", "Split the tools over several pages or files."],
  depth: [
    "is nested deeper than the limit of 256 levels",
    "Flatten the schema, or move its deep parts into $defs.",
  ],
  tools: ["has more than the limit of 20,000 tools", "Split the tools over several catalogs."],
} as const;

/** The refusal for `subject`, such as a file's name, going past a limit. */
export function limitExceeded(limit: keyof typeof limits, subject: string): CaptureSchemasError {
  const [problem, remedy] = refusals[limit];
  return new CaptureSchemasError("LIMIT_EXCEEDED", `${subject} ${problem}.`, { remedy });
}
