import type { CatalogDiff, Change, ChangeLevel } from "@capture-schemas/contract";
import { plural } from "@capture-schemas/schema-core/internal";

export const levels: readonly ChangeLevel[] = ["breaking", "review", "safe", "same"];

const countWords = { breaking: "breaking", review: "to review", safe: "safe", same: "only respelled" };

/** The counts and the change in tokens. */
export function summary({ changes, tokens: { before, after }, schemasOnly }: CatalogDiff): string {
  const counts = levels.flatMap((level) => {
    const { length } = changes.filter((change) => change.level === level);
    return length > 0 ? plural(length, countWords[level], countWords[level]) : [];
  });
  const growth = `${plural(Math.abs(after - before), "token")} ${after > before ? "more" : "fewer"}`;
  return [
    changes.length > 0 ? `${plural(changes.length, "change")}: ${counts.join(", ")}.` : "No changes.",
    ...(after === before ? [] : [`About ${growth} (${before} → ${after}).`]),
    ...(schemasOnly ? ["Only input schemas were compared, since a folder has no lock."] : []),
  ].join(" ");
}

export function toolLabel({ tool, pass }: Change): string {
  return `${tool || '""'}${pass === undefined ? "" : ` (pass ${pass})`}`;
}

/** A witness with the words that introduce it. Long text and lists are summed up; JSON output has them whole. */
export function proof({ witness, path }: Change): { lead: string; value: string } | undefined {
  if (witness === undefined) return undefined;
  const lead = path.startsWith("/outputSchema")
    ? "possible now, ruled out before:"
    : "worked before, rejected now:";
  return { lead, value: brief(witness) };
}

function brief(value: unknown): string {
  if (typeof value === "string" && value.length > 80) {
    const characters = Array.from(value);
    return `${JSON.stringify(`${characters.slice(0, 12).join("")}…`)} (${plural(characters.length, "character")})`;
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${few(value, 12, brief, "item", "items")}]`;
  const entry = ([key, item]: [string, unknown]): string => `${brief(key)}:${brief(item)}`;
  return `{${few(Object.entries(value), 40, entry, "property", "properties")}}`;
}

function few<T>(
  items: readonly T[],
  most: number,
  write: (item: T) => string,
  noun: string,
  nouns: string,
): string {
  if (items.length <= most) return items.map(write).join();
  return `${items.slice(0, 2).map(write).join()},… (${plural(items.length, noun, nouns)})`;
}
