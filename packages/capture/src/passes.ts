import { CaptureSchemasError, type Catalog, type Source, type Tool } from "@capture-schemas/schema-core";
import { assertCatalog, plural, suggestion } from "@capture-schemas/schema-core/internal";
import { type DecodedTools, isSameDefinition } from "@capture-schemas/snapshot/internal";
import type { SourceOptions } from "./options.ts";

/** A catalog fresh from its source. */
export type Capture = Catalog & {
  readonly source: Source;
  /** The version of the agent or server, where it tells. A snapshot does not record it. */
  readonly version: string | undefined;
  /** The model that an agent asked for in its first pass. A snapshot does not record it. */
  readonly model?: string | undefined;
};

export type PassResult = DecodedTools & { readonly name: string };

/** The named passes, in the source's order rather than the caller's. */
export function pickPasses<P extends { readonly name: string }>(
  all: readonly P[],
  names: readonly string[],
  owner: string,
): P[] {
  const known = all.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return all.filter(({ name }) => names.includes(name));
  throw new CaptureSchemasError(
    "INVALID_OPTION",
    `${owner} has no pass "${unknown}". It has: ${known.join(", ")}.`,
    {
      remedy: suggestion(unknown, known),
    },
  );
}

export function reportPass({ name, tools }: PassResult, { onProgress }: SourceOptions): void {
  onProgress?.(`Pass ${name}: ${plural(tools.length, "tool")}`);
}

/** One catalog from passes in their fixed order: a name's first definition stands, and others become variants. */
export function mergePasses(results: readonly PassResult[], { onWarning }: SourceOptions): Catalog {
  for (const warning of new Set(results.flatMap(({ warnings }) => warnings))) onWarning?.(warning);

  // A list for each name, since one pass may send a name twice.
  const first = new Map<string, { pass: PassResult; tools: Tool[] }>();
  const tools: Tool[] = [];
  const passes = results.map((pass) => {
    const variants: Tool[] = [];
    for (const tool of pass.tools) {
      const seen = first.get(tool.name) ?? { pass, tools: [] };
      first.set(tool.name, seen);
      if (seen.pass === pass) {
        seen.tools.push(tool);
        tools.push(tool);
      } else if (!seen.tools.some((earlier) => isSameDefinition(earlier, tool))) {
        variants.push(tool);
      }
    }
    return { name: pass.name, tools: [...new Set(pass.tools.map(({ name }) => name))], variants };
  });
  const catalog = passes.every(({ name }) => name === "default") ? { tools } : { tools, passes };
  assertCatalog(catalog, "The capture");
  return catalog;
}
