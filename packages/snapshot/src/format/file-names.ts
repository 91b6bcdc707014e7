import { createHash } from "node:crypto";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { nameWords, ownValue } from "@capture-schemas/schema-core/internal";

/** File names of your choice, without `.json`, by tool name. */
export type FileNames = Readonly<Record<string, string>>;

const safeSlug = /^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/;
// Leaves room for the folder within the 260 characters that Windows allows a path.
const longestSlug = 100;

/** Whether Windows takes a name for that of a device, with any ending. */
export function isReservedOnWindows(name: string): boolean {
  return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(name);
}

/** Whether a lock may name this file. No such name can lead out of the folder. */
export function isSchemaFileName(name: unknown): name is string {
  return typeof name === "string" && name.endsWith(".json") && safeSlug.test(name.slice(0, -".json".length));
}

/** A tool's file name without `.json`: `AskUserQuestion` is `ask-user-question`. Throws where that would not be safe. */
export function toolSlug(name: string, fileNames: FileNames = {}): string {
  const override = ownValue(fileNames, name);
  const slug =
    override ?? (/^[\w.:-]+$/.test(name) && !name.includes("..") ? nameWords(name).join("-") : undefined);
  if (
    typeof slug === "string" &&
    safeSlug.test(slug) &&
    slug.length <= longestSlug &&
    !isReservedOnWindows(slug)
  )
    return slug;
  const subject =
    override === undefined
      ? `The tool name ${JSON.stringify(name)}`
      : `${JSON.stringify(override)}, chosen for tool ${JSON.stringify(name)},`;
  throw new CaptureSchemasError("INVALID_NAME", `${subject} does not make a safe file name.`, {
    remedy: `Choose a file name of up to ${longestSlug} lower-case letters, digits and inner hyphens, without ".json", that Windows does not reserve.`,
  });
}

export type FileChoice<T> = { readonly tool: T; readonly file: string; readonly warning?: string };

/**
 * Gives each tool a file of its own. The choice depends on the names and not on their order or on earlier
 * snapshots: tools that would share a file each get a hash of their name instead.
 */
export function chooseFiles<T extends { readonly name: string }>(
  tools: readonly T[],
  fileNames: FileNames,
  isUsersFile: (file: string, tool: T) => boolean,
): FileChoice<T>[] {
  const slugs = new Map(tools.map(({ name }) => [name, slugIfSafe(name, fileNames)]));
  const owners = ownersBySlug(slugs, fileNames);
  const taken = new Set<string>();
  const attempts = new Map<string, number>();

  return tools.map((tool) => {
    const slug = slugs.get(tool.name);
    const plain = `${slug}.json`;
    let reason: string;
    if (slug === undefined) reason = "its name is not safe as a file name";
    else if (owners.get(slug) !== tool.name || taken.has(plain))
      reason = `it collides with another tool at ${plain}`;
    else if (isUsersFile(plain, tool)) reason = `${plain} is a file of yours`;
    else {
      taken.add(plain);
      return { tool, file: plain };
    }
    for (;;) {
      const attempt = (attempts.get(tool.name) ?? 0) + 1;
      attempts.set(tool.name, attempt);
      const hashed = attempt === 1 ? hashedSlug(tool.name) : `${hashedSlug(tool.name)}-${attempt}`;
      const file = `${hashed}.json`;
      if (owners.has(hashed) || taken.has(file) || isUsersFile(file, tool)) continue;
      taken.add(file);
      return {
        tool,
        file,
        warning: `Tool ${JSON.stringify(tool.name)} is stored as ${file}, because ${reason}.`,
      };
    }
  });
}

function slugIfSafe(name: string, fileNames: FileNames): string | undefined {
  try {
    return toolSlug(name, fileNames);
  } catch (error) {
    if (Object.hasOwn(fileNames, name)) throw error;
    return undefined;
  }
}

/** Of several names with one slug, it goes to the one that chose it or is spelled like it, or else to none. */
function ownersBySlug(
  slugs: ReadonlyMap<string, string | undefined>,
  fileNames: FileNames,
): Map<string, string | undefined> {
  const claims = new Map<string, string[]>();
  for (const [name, slug] of slugs) {
    if (slug === undefined) continue;
    const names = claims.get(slug) ?? [];
    names.push(name);
    claims.set(slug, names);
  }
  return new Map(
    [...claims].map(([slug, names]) => [
      slug,
      names.length === 1
        ? names[0]
        : (names.find((name) => Object.hasOwn(fileNames, name)) ?? names.find((name) => name === slug)),
    ]),
  );
}

function hashedSlug(name: string): string {
  const readable = nameWords(
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/[^A-Za-z0-9]+/g, " "),
  ).join("-");
  const hash = createHash("sha256").update(JSON.stringify(name)).digest("hex").slice(0, 8);
  return `${readable.slice(0, 60).replace(/-$/, "") || "tool"}-${hash}`;
}

/** The likely name of the tool in a file: `ask-user-question.json` holds `AskUserQuestion`. */
export function guessToolName(file: string, fileNames: FileNames): string {
  const slug = file.slice(0, -".json".length);
  const known = Object.entries({ LSP: "lsp", ...fileNames }).findLast(([, chosen]) => chosen === slug);
  return known?.[0] ?? slug.replace(/(?:^|-)(.)/gu, (_match, first: string) => first.toUpperCase());
}
