import { mergePasses, withSurface } from "@capture-schemas/capture/internal";
import type { Change } from "@capture-schemas/contract";
import type { Catalog, Pass, ServerSurface, Tool } from "@capture-schemas/schema-core";
import { groupsByKey, type ServerList, serverLists } from "@capture-schemas/schema-core/internal";

/** The pass of a snapshot that holds what was accepted from the proxy's record. No capture runs it. */
export const proxyPass = "seen-by-proxy";

/** A tool by its name or, with a `subject`, something else that a server shows. `source` is the server as a whole. */
export type Named = { readonly tool: string; readonly subject?: NonNullable<Change["subject"]> | "source" };

/** One thing as one pass showed it. A catalog is taken apart into these, so that each can be replaced alone. */
export type Definition = Named & { readonly pass: string; readonly value: unknown };

const listSubjects: Readonly<Record<ServerList["list"], Named["subject"] & string>> = {
  prompts: "prompt",
  resourceTemplates: "resourceTemplate",
  resources: "resource",
};

export function keyOf({ subject, tool }: Named): string {
  return `${subject ?? "tool"} ${tool}`;
}

export function definitionsOf(catalog: Catalog): Definition[] {
  const shared = groupsByKey(catalog.tools, ({ name }) => name);
  const offered = new Set(catalog.passes?.flatMap(({ tools }) => tools));
  return passesOf(catalog).flatMap((pass, index) => {
    const own = groupsByKey(pass.variants, ({ name }) => name);
    const names = [
      ...pass.tools,
      ...(index === 0 ? [...shared.keys()].filter((name) => !offered.has(name)) : []),
    ];
    // The proxy's pass has only what differs from a capture, and follows the catalog in all else.
    const inherited = pass.name === proxyPass ? undefined : catalog.server;
    const shown = pass.server ?? inherited;
    const instructions = pass.instructions ?? inherited?.instructions;
    const found: (Named & { value: unknown })[] = [
      ...(index === 0 && catalog.systemPrompt !== undefined
        ? [{ subject: "systemPrompt" as const, tool: "", value: catalog.systemPrompt }]
        : []),
      ...(instructions ? [{ subject: "instructions" as const, tool: "", value: instructions }] : []),
      ...names.flatMap((tool) => (own.get(tool) ?? shared.get(tool) ?? []).map((value) => ({ tool, value }))),
      ...serverLists.flatMap(({ list, key }) =>
        (shown?.[list] ?? []).map((value) => ({
          subject: listSubjects[list],
          tool: String(value[key]),
          value,
        })),
      ),
      ...Object.entries((inherited && shown?.capabilities) ?? {}).map(([tool, value]) => ({
        subject: "capability" as const,
        tool,
        value,
      })),
    ];
    return found.map((each) => ({ ...each, pass: pass.name }));
  });
}

export function capturedIn(catalog: Catalog): Definition[] {
  return definitionsOf(catalog).filter(({ pass }) => pass !== proxyPass);
}

export function seenByProxyIn(catalog: Catalog): Definition[] {
  return definitionsOf(catalog).filter(({ pass }) => pass === proxyPass);
}

export function hasProxyPass({ passes = [] }: Catalog): boolean {
  return passes.some(({ name }) => name === proxyPass);
}

/** A catalog with these definitions in place of its own. A pass that only they name is added. */
export function withDefinitions(catalog: Catalog, definitions: readonly Definition[]): Catalog {
  const byPass = groupsByKey(definitions, ({ pass }) => pass);
  const known = passesOf(catalog);
  const names = [...new Set([...known.map(({ name }) => name), ...byPass.keys()])].sort(
    (a, b) => Number(a === proxyPass) - Number(b === proxyPass),
  );
  const inPass = (pass: string | undefined, subject: Named["subject"]): Definition[] =>
    (byPass.get(pass ?? "") ?? []).filter((each) => each.subject === subject);
  const valuesIn = (pass: string | undefined, subject: Named["subject"]): unknown[] =>
    inPass(pass, subject).map(({ value }) => value);

  const { passes: _passes, files: _files, systemPrompt: _systemPrompt, ...rest } = catalog;
  const lists = names.map((name) => ({ name, tools: valuesIn(name, undefined) as Tool[], warnings: [] }));
  const systemPrompt = definitions.find(({ subject }) => subject === "systemPrompt")?.value;
  const merged = {
    ...rest,
    ...mergePasses(lists, {}),
    ...(typeof systemPrompt === "string" && { systemPrompt }),
  };
  if (!catalog.server && !definitions.some(({ subject }) => subject && subject !== "systemPrompt"))
    return merged;

  const surfaces = names.map((name): ServerSurface => {
    const parent = name === proxyPass ? names[0] : name;
    const before = known.find((pass) => pass.name === parent)?.server ?? catalog.server;
    const [instructions] = [...valuesIn(name, "instructions"), ...valuesIn(parent, "instructions")];
    // A list that the server refused stays unknown, which is not the same as empty.
    const entries = serverLists
      .map(({ list }) => [list, valuesIn(name, listSubjects[list])] as const)
      .filter(([list, values]) => values.length > 0 || before?.[list]);
    return {
      ...(typeof instructions === "string" && { instructions }),
      capabilities: Object.fromEntries(inPass(parent, "capability").map(({ tool, value }) => [tool, value])),
      ...Object.fromEntries(entries),
    };
  });
  return withSurface(merged, surfaces);
}

export function passesOf({ passes }: Catalog): readonly Pass[] {
  return passes?.length ? passes : [{ name: "default", tools: [], variants: [] }];
}

/** The kinds of entry about which a catalog says nothing, because the server refused the list or was not asked. */
export function unlistedIn({ server }: Catalog): Named["subject"][] {
  return serverLists.filter(({ list }) => !server?.[list]).map(({ list }) => listSubjects[list]);
}
