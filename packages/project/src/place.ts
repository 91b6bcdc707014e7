import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Catalog, Finding } from "@capture-schemas/schema-core";
import { fromPointer } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import { type Node, parseTree } from "jsonc-parser";

/** A catalog, and the file or folder that it is in. One from git or standard input is in none. */
export type PlacedCatalog = { readonly catalog: Catalog; readonly path?: string | undefined };

export type Place = { readonly file: string; readonly line: number };

/** What it takes to place a finding of any kind. With a `subject`, `tool` names a prompt or a resource. */
export type Placeable = Pick<Finding, "tool" | "path"> & {
  readonly pass?: string | undefined;
  readonly subject?: string | undefined;
};

type JsonFile = {
  readonly root: Node | undefined;
  /** The first object that has each name or address. */
  readonly named: ReadonlyMap<unknown, Node>;
  readonly lineStarts: readonly number[];
};

const serverKeys: Readonly<Record<string, string>> = {
  capability: "capabilities",
  prompt: "prompts",
  resource: "resources",
  resourceTemplate: "resourceTemplates",
};
/** What a saved request may call a tool's input schema. */
const schemaKeys = ["inputSchema", "input_schema", "parameters", "parametersJsonSchema"];

/** Gives the function that finds a finding's file and line. What is not in the file is placed on the nearest thing that is. */
export function findingPlacer({ catalog, path }: PlacedCatalog): (finding: Placeable) => Place | undefined {
  if (path === undefined) return () => undefined;
  const schemaFiles = new Map(catalog.files?.map(({ tool, file }) => [tool, file]));
  const opened = new Map<string, JsonFile>();
  const placeIn = (file: string, find: (json: JsonFile) => Node | undefined): Place => {
    const json = opened.get(file) ?? openJson(file);
    opened.set(file, json);
    const offset = find(json)?.offset ?? 0;
    return { file, line: json.lineStarts.findLastIndex((start) => start <= offset) + 1 };
  };

  return ({ tool, path: pointer, pass, subject }) => {
    const steps = fromPointer(pointer);
    if (catalog.files === undefined)
      return placeIn(path, ({ named }) => inDefinition(named.get(tool), steps));
    const lock = join(path, lockName);
    if (subject !== undefined) {
      return placeIn(lock, ({ root }) => {
        const list = nearest(root, ["server", serverKeys[subject] ?? subject]);
        const entry = child(list, tool ?? "");
        return entry ? inDefinition(entry, steps) : list;
      });
    }
    const own = schemaFiles.get(tool ?? "");
    const isInOwnFile =
      catalog.schemasOnly || (steps[0] === "inputSchema" && !hasVariant(catalog, tool, pass));
    if (own !== undefined && isInOwnFile)
      return placeIn(join(path, own), ({ root }) => nearest(root, steps.slice(1)));
    if (catalog.schemasOnly) return undefined;
    return placeIn(lock, ({ root }) => {
      const entry = child(child(root, "tools"), tool ?? "");
      const variant = child(entry, "variants")?.children?.find((each) =>
        child(each, "passes")?.children?.some(({ value }) => value === pass),
      );
      return inDefinition(variant ?? entry, steps) ?? child(root, "tools");
    });
  };
}

function hasVariant({ passes }: Catalog, tool: string | null, pass: string | undefined): boolean {
  return (
    passes?.some(({ name, variants }) => name === pass && variants.some((each) => each.name === tool)) ??
    false
  );
}

/** A lock keeps most of a definition under "fields". */
function inDefinition(
  definition: Node | undefined,
  [field = "", ...rest]: readonly string[],
): Node | undefined {
  const start = (field === "inputSchema" ? schemaKeys : [field])
    .map((key) => child(child(definition, "fields"), key) ?? child(definition, key))
    .find(Boolean);
  return start ? nearest(start, rest) : definition;
}

function nearest(node: Node | undefined, [step, ...rest]: readonly string[]): Node | undefined {
  const next = step === undefined ? undefined : child(node, step);
  return next ? nearest(next, rest) : node;
}

function child(node: Node | undefined, step: string): Node | undefined {
  if (node?.type === "array") return node.children?.[Number.parseInt(step)];
  return node?.children?.find((property) => property.children?.[0]?.value === step)?.children?.[1];
}

function openJson(file: string): JsonFile {
  // A pipe cannot be read twice, and a snapshot that is out of date may lack the file.
  const text = statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
  const root = parseTree(text, [], { allowTrailingComma: true });
  const named = new Map<unknown, Node>();
  // Breadth first, so that a tool is met before anything inside a schema that has its name.
  const queue = root ? [root] : [];
  for (const node of queue) {
    for (const key of node.type === "object" ? ["name", "uri", "uriTemplate"] : []) {
      const name: unknown = child(node, key)?.value;
      if (typeof name === "string" && !named.has(name)) named.set(name, node);
    }
    for (const part of node.children ?? []) queue.push(part);
  }
  return { root, named, lineStarts: [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)] };
}
