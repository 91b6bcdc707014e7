import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { release, tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import type { Mask } from "@capture-schemas/connect";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { visible } from "@capture-schemas/schema-core/internal";
import type { RequestText } from "../intercept/request-texts.ts";
import { dateMasker } from "./dates.ts";
import { type Run, runMasker } from "./varying-text.ts";

const sessionId = /(?<=<(?:home|tmp)>\S*)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const zoneName = /(?<=\b[Tt]ime ?zone(?: is|:)? \(?)(?:[A-Z][A-Za-z]+(?:\/[\w+-]+)+|UTC\b)/g;

// Each matches the value after a label, since a word such as "linux" or "bash" may also be part of the prose.
const machineFacts: readonly (readonly [label: string, placeholder: string])[] = [
  ["os version|os release|kernel", "<os version>"],
  ["platform|operating system|os", "<os>"],
  ["shell|default shell", "<shell>"],
  ["time ?zone|tz", "<time zone>"],
  ["locale", "<locale>"],
];
const labelledFacts = machineFacts.flatMap(([label, placeholder]) =>
  [
    `(?<=^[\\s*\\d.-]*(?:(?:my|your|the|user's|user|current|local|system) )*(?:${label})(?: is)?\\**:\\** +)[^\\n]{1,100}$`,
    `(?<=<(?:${label})>)[^<\\n]+(?=</)`,
  ].map((pattern) => [new RegExp(pattern, "gim"), placeholder] as const),
);

/** Whether a text is the agent's own. Agents also put context in the user's turn, where our prompt is one plain line. */
export function isFromAgent({ text, role }: RequestText): boolean {
  return role === "system" || /^<|\n/.test(text.trim());
}

/** The texts as one, without what varies by run, day, time zone, locale and machine. */
export function steadyPrompt(texts: readonly RequestText[], run: Run, cwd: string): string {
  const mask = runMasker({ ...run, masks: [...run.masks, ...projectMasks(cwd)] });
  const whole = texts.map(({ text }) => text.replace(/\r\n?/g, "\n").trim()).join("\n\n");
  const masked = labelledFacts.reduce(
    (text, [pattern, placeholder]) => text.replace(pattern, placeholder),
    dateMasker(run.env)(mask(whole)).replaceAll(release(), "<os version>"),
  );
  // A pull request would not show an invisible character.
  return visible(masked.replace(sessionId, "<id>").replace(zoneName, "<time zone>"), "\n\t");
}

/** Masks for the names that agents make of a working folder's path: slugs and hashes. */
function projectMasks(cwd: string): Mask[] {
  const slugs = ["-", "_"].flatMap((mark) => [
    cwd.replace(/[^A-Za-z0-9]/g, mark),
    cwd.replace(/[\\/:]/g, mark),
  ]);
  // The slug of a folder as short as `/app` is an everyday word.
  const names = (cwd.split(sep).length > 2 ? slugs : [])
    .flatMap((slug) => [slug, slug.slice(1)])
    .flatMap((slug) => [slug, slug.toLowerCase()]);
  return [...names, createHash("sha256").update(cwd).digest("hex")].map((name) => [name, "<project>"]);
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
