import { differs, type Synced } from "@capture-schemas/project/internal";
import { plural, serverLists, systemPromptTokens } from "@capture-schemas/schema-core/internal";
import type { Text } from "../output/document.ts";

// Past this a list of files tells less than its count.
const mostFilesShown = 60;

/** What was captured, and which files that changed or would change. */
export function snapshotLines({ catalog, out, files, check }: Synced): Text[] {
  const { source, version, tools, passes = [] } = catalog;
  const title = [source?.name ?? "Catalog", version].filter(Boolean).join(" ");
  const others = serverLists.flatMap(({ list, noun }) => {
    const count = catalog.server?.[list]?.length;
    return count ? [`, ${plural(count, noun)}`] : [];
  });
  const promptTokens = systemPromptTokens(catalog);
  const prompt =
    promptTokens === undefined ? "" : `, and a system prompt of about ${plural(promptTokens, "token")}`;
  const headline = `${title}: ${plural(tools.length, "tool")}${others.join("")}${passes.length > 1 ? ` in ${passes.length} passes` : ""}${prompt}`;
  if (!differs(files)) return [headline, `${out} is up to date.`];

  const tones = [
    ["added", "good"],
    ["changed", "warning"],
    ["removed", "bad"],
  ] as const;
  const lines = tones.flatMap(([kind, tone]): Text[] => [
    ...files[kind].slice(0, mostFilesShown).map((file) => ["  ", { tone, text: kind.padEnd(7) }, "  ", file]),
    ...(files[kind].length > mostFilesShown
      ? [`  and ${plural(files[kind].length - mostFilesShown, "more file")} ${kind}`]
      : []),
  ]);
  const counts = fileCounts(files);
  return [headline, ...lines, check ? `${out} is out of date: ${counts}.` : `Wrote ${out}: ${counts}.`];
}

/** What was captured, for `--format json`. */
export function capturedJson({
  source,
  version,
  model,
  tools,
  passes,
  server,
  systemPrompt,
}: Synced["catalog"]): object {
  return { ...(source?.kind === "agent" && { version, model }), tools, passes, server, systemPrompt };
}

export function fileCounts({ added, changed, removed }: Synced["files"]): string {
  return `${added.length} added, ${changed.length} changed, ${removed.length} removed`;
}
