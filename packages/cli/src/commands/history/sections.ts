import type { History, Release } from "@capture-schemas/project";
import { plural } from "@capture-schemas/schema-core/internal";
import { ignoredNote } from "../../output/ignoring.ts";
import { caveats, sizeText } from "./wording.ts";

/** One part of a changelog: a release, or several in a row that have nothing to tell. */
export type Section = {
  /** Oldest first. */
  readonly releases: readonly [Release, ...Release[]];
  readonly heading: string;
  readonly date: string | undefined;
  readonly status: Exclude<Release["bump"], "none"> | "failed" | undefined;
  /** Sentences, with names in backticks. */
  readonly text: string;
  readonly isQuiet: boolean;
};

function isQuiet(release: Release): boolean {
  const { comparedWith, summary, uncompared, lastSeen, firstSeen } = release;
  return comparedWith !== undefined && summary.length === 0 && !uncompared && !lastSeen && !firstSeen;
}

/** The changelog's parts, newest first. */
export function sectionsOf({ releases: all, tool, isAgent }: History): Section[] {
  const groups: [Release, ...Release[]][] = [];
  for (const release of all) {
    const last = groups.at(-1);
    if (last && isQuiet(last[0]) && isQuiet(release)) last.push(release);
    else groups.push([release]);
  }
  const byVersion = new Map(all.map((release) => [release.version, release]));
  const span = (values: readonly (string | undefined)[]): string =>
    [...new Set([values[0], values.at(-1)])].filter(Boolean).join(" to ");

  const sections = groups.map((releases, index): Section => {
    const [release] = releases;
    const { error, comparedWith, bump } = release;
    const heading = span(releases.map(({ version }) => version));
    const date = span(releases.map((each) => each.date)) || undefined;
    const base = { releases, heading, date, status: undefined, isQuiet: isQuiet(release) };
    if (error) return { ...base, status: "failed", text: error.reason.split("\n", 1).join() };

    const ignored = releases.reduce((sum, each) => sum + each.ignored.length, 0);
    const against = comparedWith && groups[index - 1]?.[0].error ? `Compared with ${comparedWith}.` : "";
    const said = (...sentences: string[]): string =>
      [...sentences, ignoredNote(ignored, "change").trim(), against].filter(Boolean).join(" ");
    if (base.isQuiet) {
      const none = releases.some((each) => each.schemasOnly) ? "No changes to input schemas" : "No changes";
      const many = releases.length > 1 ? ` in ${plural(releases.length, "release")}` : "";
      return { ...base, text: said(`${ignored > 0 ? "Nothing to report" : none}${many}.`) };
    }
    const previous = comparedWith === undefined ? undefined : byVersion.get(comparedWith);
    const text = said(sizeText(release, previous, tool), ...caveats(release));
    return { ...base, status: isAgent || bump === "none" ? undefined : bump, text };
  });
  return sections.reverse();
}
