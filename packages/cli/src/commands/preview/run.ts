import { previewCatalog, previewRules } from "@capture-schemas/project/internal";
import { assertIgnore } from "@capture-schemas/schema-core/internal";
import { type CatalogFlags, openCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { endWith } from "../../io.ts";
import type { Format } from "../../options.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { acceptNote } from "../../output/ignoring.ts";
import { printReport } from "../../output/report.ts";
import { print } from "../../output/terminal.ts";
import { previewJson, previewMarkdown, previewText } from "./report.ts";

const reports = { text: previewText, json: previewJson, markdown: previewMarkdown };

export type PreviewFlags = CatalogFlags & {
  readonly agent?: readonly string[];
  readonly serverName?: string;
  readonly repair?: boolean;
  readonly timeout?: number;
  readonly format: Exclude<Format, "github">;
};

export async function runPreview(
  location: string | undefined,
  { agent, serverName, repair, timeout, format, ...flags }: PreviewFlags,
): Promise<void> {
  assertIgnore(flags.ignore ?? [], "preview", previewRules);
  const { catalog, source, ignore } = await openCatalog(location, flags);
  const preview = await interruptible((signal) =>
    withActivity("Asking the agents", (onProgress) =>
      previewCatalog(catalog, {
        agents: agent,
        serverName,
        repair,
        ignore: ignore(previewRules),
        timeoutSeconds: timeout,
        signal,
        onProgress,
      }),
    ),
  );
  const drops = preview.agents.flatMap(({ tools }) => tools.flatMap(({ drop }) => drop ?? []));
  if (format === "html") print((await import("./page.ts")).previewPage(preview));
  else printReport(format, (as) => [reports[as](preview), acceptNote(drops, source, as)]);
  if (drops.length > 0) endWith(1);
  for (const { error } of preview.agents) if (error) reportFailure(error);
}
