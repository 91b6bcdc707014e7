import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { release, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Mask, masker } from "@capture-schemas/connect";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { visible } from "@capture-schemas/schema-core/internal";
import type { RequestText } from "../intercept/request-texts.ts";

const dayMs = 24 * 60 * 60 * 1000;

const sessionId = /(?<=<(?:home|tmp)>\S*)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

// Each matches the value after a label, since a word such as "linux" or "bash" may also be part of the prose.
const machineFacts: readonly (readonly [label: string, placeholder: string])[] = [
  ["os version|os release|kernel", "<os version>"],
  ["platform|operating system|os", "<os>"],
  ["shell|default shell", "<shell>"],
  ["time ?zone", "<time zone>"],
];
const labelledFacts = machineFacts.flatMap(([label, placeholder]) =>
  [
    `(?<=^[\\s*\\d.-]*(?:my )?(?:${label})(?: is)?\\**:\\** +)[^\\n]{1,100}$`,
    `(?<=<(?:${label})>)[^<\\n]+(?=</)`,
  ].map((pattern) => [new RegExp(pattern, "gim"), placeholder] as const),
);

/** Whether a text is the agent's own. Agents also put context in the user's turn, where our prompt is one plain line. */
export function isFromAgent({ text, role }: RequestText): boolean {
  return role === "system" || /^<|\n/.test(text.trim());
}

/** The texts as one, without what varies by day, time zone, locale and machine. `mask` hides the run's folders and secrets. */
export function steadyPrompt(texts: readonly RequestText[], mask: (text: string) => string): string {
  const whole = texts.map(({ text }) => text.replace(/\r\n?/g, "\n").trim()).join("\n\n");
  const masked = labelledFacts.reduce(
    (text, [pattern, placeholder]) => text.replace(pattern, placeholder),
    withoutToday(mask(whole)).replaceAll(release(), "<os version>"),
  );
  // A pull request would not show an invisible character.
  return visible(masked.replace(sessionId, "<id>"), "\n\t");
}

/** Masks for the names that agents make of a working folder's path: slugs and hashes. */
export function projectMasks(cwd: string): Mask[] {
  const slugs = ["-", "_"].flatMap((mark) => [
    cwd.replace(/[^A-Za-z0-9]/g, mark),
    cwd.replace(/[\\/:]/g, mark),
  ]);
  const names = slugs.flatMap((slug) => [slug, slug.slice(1)]).flatMap((slug) => [slug, slug.toLowerCase()]);
  return [...names, createHash("sha256").update(cwd).digest("hex")].map((name) => [name, "<project>"]);
}

/** A prompt also names fixed months and years, such as a model's cut-off, so those are masked only where it calls them current. */
function withoutToday(text: string): string {
  // In some time zone, or past midnight, the agent's day is not ours.
  const days = [-dayMs, 0, dayMs].map((offset) => new Date(Date.now() + offset));
  const spellings = masker(days.flatMap(waysToWrite).map((spelling) => [spelling, "<today>"]));
  const years = days.map((day) => day.getUTCFullYear()).join("|");
  const period = new RegExp(
    `(?<=\\b(?:current (?:month|year|date)|(?:month|year|it) is)(?: is|:)? )(\\p{L}+ )?(?:${years})\\b`,
    "giu",
  );
  return spellings(text)
    .replace(
      /(?<=<today>)(?:T|,? (?:at )?)\d\d?:\d\d(?::\d\d)?(?:\.\d+)?(?:\s[AP]M)?(?: ?(?:Z|UTC|GMT)?[+-]\d\d:?\d\d| ?Z| UTC)?/g,
      "",
    )
    .replace(period, (_all, month) => (month ? "<current month>" : "<current year>"));
}

function waysToWrite(day: Date): string[] {
  const styles = [
    { dateStyle: "full" },
    { dateStyle: "long" },
    { dateStyle: "medium" },
    { weekday: "long", year: "numeric", month: "long", day: "numeric" },
    { weekday: "long", year: "numeric", month: "short", day: "numeric" },
    {},
  ] as const;
  const [weekday = "", date, month, year] = day.toUTCString().replace(",", "").split(" ");
  const iso = day.toISOString().slice(0, 10);
  return [
    iso,
    iso.replaceAll("-", "/"),
    `${weekday} ${month} ${date} ${year}`,
    ...["en-US", "en-GB", undefined].flatMap((locale) =>
      styles.map((style) => day.toLocaleDateString(locale, { ...style, timeZone: "UTC" })),
    ),
  ];
}

const filesThatAgentsRead = [
  ".git",
  "AGENTS.md",
  "CLAUDE.md",
  "CLAUDE.local.md",
  ".claude/CLAUDE.md",
  "GEMINI.md",
  "QWEN.md",
];

/** Agents put into their prompt what they find in the folders above the one that they run in. */
export function assertPlainTemporaryFolder(folder: string = realpathSync(tmpdir())): void {
  const found = filesThatAgentsRead.map((name) => join(folder, name)).find(existsSync);
  if (found !== undefined) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `The system prompt would hold your own files, since the agent's temporary folder is below ${found}.`,
      { remedy: "Set TMPDIR, or TEMP on Windows, to a folder outside your projects and home." },
    );
  }
  if (dirname(folder) !== folder) assertPlainTemporaryFolder(dirname(folder));
}
