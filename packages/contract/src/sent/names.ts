import type { Tool } from "@capture-schemas/schema-core";
import { groupsByKey } from "@capture-schemas/schema-core/internal";
import { listed, quoted } from "../diff/wording.ts";
import type { Alteration } from "./sent-change.ts";

export type SentPair = { readonly original: Tool; readonly sent: Tool | undefined };

const letters = (name: string): string => name.replace(/[^A-Za-z]/g, "").toLowerCase();

/** A name without the differences that agents introduce: which marks it has, and its capitals. */
const evened = (name: string): string => name.replace(/[^A-Za-z\d]/g, "_").toLowerCase();

/** Gives what became of a tool's name, among those of its list. The prefix that an agent adds is no change. */
export function nameAlterations(pairs: readonly SentPair[]): (original: Tool, sent: Tool) => Alteration[] {
  const bySentName = groupsByKey(pairs, ({ sent }) => sent?.name);
  const names = new Set(pairs.map(({ original }) => original.name));
  const longest = pairs.reduce((most, { sent }) => Math.max(most, sent?.name.length ?? 0), 0);

  return ({ name }, { name: seen }) => {
    const as = (rule: Alteration["rule"], message: string): Alteration[] => [
      { rule, path: "/name", say: () => message },
    ];
    const twin = bySentName.get(seen)?.find(({ original }) => original.name !== name)?.original.name;
    if (twin !== undefined)
      return as("name-swapped", `the model gets both this tool and ${quoted(twin)} as ${quoted(seen)}`);
    if (seen.endsWith(name)) return [];

    const ending = seen.slice(-name.length);
    if (evened(ending) === evened(name)) {
      return names.has(ending)
        ? as(
            "name-swapped",
            `the model knows it as ${quoted(seen)}, which reads as the tool ${quoted(ending)}`,
          )
        : as("name-respelled", `the name is sent with ${respellings(name, ending)}`);
    }
    const known = `the model knows it as ${quoted(seen)}`;
    if (evened(seen).includes(evened(name))) return as("name-changed", `the name gets a suffix: ${known}`);
    // A name that was cut is as long as the agent's limit, and so as the longest that it sends.
    const isCut = seen.length === longest && !letters(seen).endsWith(letters(name));
    return isCut ? as("name-cut", `the name is cut: ${known}`) : as("name-changed", known);
  };
}

function respellings(name: string, seen: string): string {
  const swaps = name.split("").flatMap((character, index) => {
    const sent = seen.charAt(index);
    if (sent === character) return [];
    return /[A-Za-z]/.test(sent) ? "its letters in another case" : `${quoted(sent)} for ${quoted(character)}`;
  });
  return listed([...new Set(swaps)].sort(), "and");
}
