import type { Catalog, Pass, Source, Tool } from "@capture-schemas/schema-core";
import { jsonEqual, ownValue, sortedJson } from "@capture-schemas/schema-core/internal";
import { type Lock, type LockEntry, type LockVariant, promptName } from "./lock-format.ts";
import { keyChooser, storeFields } from "./stored-fields.ts";
import { storeServer } from "./stored-server.ts";

export type StoredTool = { readonly tool: Tool; readonly file: string | undefined };

/** The lock for a catalog whose tools have been given their files. */
export function buildLock(
  { passes, server, systemPrompt, source = { kind: "import" } }: Catalog,
  stored: readonly StoredTool[],
): Lock {
  const offers = passes?.map((pass) => ({ name: pass.name, tools: new Set(pass.tools) }));
  const variantsByName = groupVariants(passes ?? []);
  const keyFor = keyChooser(stored.map(({ tool }) => tool.name));

  const entries = stored.map(({ tool, file }): [string, LockEntry] => {
    const { name, inputSchema, ...rest } = tool;
    const entry = {
      ...storeFields(file === undefined ? { inputSchema, ...rest } : rest),
      file,
      passes: offers?.filter((offer) => offer.tools.has(name)).map((offer) => offer.name),
    };
    const key = keyFor(name);
    if (key !== name) return [key, { ...entry, name }];
    const variants = [...(variantsByName.get(name)?.values() ?? [])];
    return [name, { ...entry, variants: nonEmpty(variants.map((variant) => storeVariant(variant, tool))) }];
  });
  return {
    format: server ? 2 : 1,
    source: storeSource(source),
    passes: passes?.map(({ name }) => name),
    server: server && storeServer(server, passes ?? []),
    systemPrompt: systemPrompt === undefined ? undefined : promptName,
    tools: Object.fromEntries(entries),
  };
}

function storeSource({ kind, name, entry, narrowed, inherited }: Source): Source {
  return {
    kind,
    name,
    ...(entry === undefined ? {} : { entry }),
    ...(narrowed ? { narrowed } : {}),
    ...(inherited ? { inherited } : {}),
  };
}

type SharedVariant = { readonly tool: Tool; readonly passes: string[] };

/** By tool name, each distinct definition with the passes that sent it. */
function groupVariants(passes: readonly Pass[]): Map<string, Map<string, SharedVariant>> {
  const byName = new Map<string, Map<string, SharedVariant>>();
  for (const pass of passes) {
    for (const tool of pass.variants) {
      const byText = byName.get(tool.name) ?? new Map<string, SharedVariant>();
      const text = sortedJson(tool);
      byText.set(text, { tool, passes: [...(byText.get(text)?.passes ?? []), pass.name] });
      byName.set(tool.name, byText);
    }
  }
  return byName;
}

function storeVariant({ tool, passes }: SharedVariant, first: Tool): LockVariant {
  const changed = Object.entries(tool).filter(([field, value]) => !jsonEqual(value, ownValue(first, field)));
  const without = Object.keys(first).filter(
    (field) => first[field] !== undefined && ownValue(tool, field) === undefined,
  );
  return { ...storeFields(Object.fromEntries(changed)), passes, without: nonEmpty(without.sort()) };
}

function nonEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
