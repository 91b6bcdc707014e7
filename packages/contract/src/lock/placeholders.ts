import type { Catalog } from "@capture-schemas/schema-core";
import { redacted } from "@capture-schemas/schema-core/internal";
import type { Masks } from "./forms.ts";

/** What placeholders stand for, by placeholder. */
export type Placeholders = { readonly [placeholder: string]: string };

/** Masks for a program that has no capture's settings at hand. What is not given is looked for in this process. */
export function placeholderMasks(catalog: Catalog, given: Placeholders): Masks {
  // The longest value goes first, since the home folder is often a part of the working folder.
  const pairs = Object.entries(given)
    .filter(([, value]) => value)
    .sort(([, a], [, b]) => b.length - a.length);
  let lockedTexts: ReadonlyMap<string, string> | undefined;
  return {
    mask(text) {
      const masked = pairs.reduce((rest, [placeholder, value]) => rest.split(value).join(placeholder), text);
      return (lockedTexts ??= spellingsIn(catalog, given)).get(masked) ?? masked;
    },
    unmask: (text) =>
      [...pairs, ...Object.entries(ownFolders())].reduce(
        (rest, [placeholder, value]) =>
          placeholder === redacted || !value ? rest : rest.split(placeholder).join(value),
        text,
      ),
  };
}

/** An edge runtime may have no `process`, or a part of one. */
const ownProcess = (): Partial<Pick<NodeJS.Process, "cwd" | "env">> => globalThis.process ?? {};

function ownFolders(): Record<"<cwd>" | "<home>", string | undefined> {
  const { cwd, env } = ownProcess();
  return { "<cwd>": cwd?.(), "<home>": env?.HOME ?? env?.USERPROFILE };
}

/** Each locked text that has a placeholder, by every way in which this process's own values can fill it. */
function spellingsIn(catalog: Catalog, given: Placeholders): Map<string, string> {
  const [texts, spellings] = [textsWithPlaceholders(catalog), new Map<string, string>()];
  if (texts.size === 0) return spellings;
  const { "<cwd>": cwd = "", "<home>": home } = ownFolders();
  const candidates = Object.entries({
    "<cwd>": [cwd],
    "<repository>": [cwd, ...Array.from(cwd.matchAll(/[/\\]/g), ({ index }) => cwd.slice(0, index))],
    "<home>": [home],
    [redacted]: Object.values(ownProcess().env ?? {}).filter((value = "") => value.length >= 6),
  }).filter(([placeholder]) => !given[placeholder]);
  for (const locked of texts) {
    let filled = [locked];
    for (const [placeholder, values] of candidates.filter(([name]) => locked.includes(name)))
      filled = filled.flatMap((text) =>
        values.flatMap((value) => (value ? text.split(placeholder).join(value) : [])),
      );
    // Where two placeholders fit, a capture writes the innermost folder's.
    for (const text of filled)
      if (!spellings.has(text) || locked.includes("<cwd>")) spellings.set(text, locked);
  }
  return spellings;
}

// Without sessions, each request has its own transport, and all of them are given the same catalog.
const found = new WeakMap<Catalog, ReadonlySet<string>>();

function textsWithPlaceholders(catalog: Catalog): ReadonlySet<string> {
  const known = found.get(catalog);
  if (known) return known;
  const texts = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value === "object")
      Object.entries(value ?? {})
        .flat()
        .forEach(visit);
    else if (typeof value === "string" && /<(?:cwd|repository|home|redacted)>/.test(value)) texts.add(value);
  };
  visit(catalog);
  found.set(catalog, texts);
  return texts;
}
