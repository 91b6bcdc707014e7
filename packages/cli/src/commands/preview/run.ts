import { basename, isAbsolute } from "node:path";
import type { Preview } from "@capture-schemas/project";
import { dropOf, inspectPreview, previewRules } from "@capture-schemas/project/internal";
import { assertIgnore } from "@capture-schemas/schema-core/internal";
import { type CatalogFlags, openCatalog } from "../../catalog-input.ts";
import { interruptible } from "../../interrupt.ts";
import { endWith } from "../../io.ts";
import type { Format } from "../../options.ts";
import { withActivity } from "../../output/activity.ts";
import { reportFailure } from "../../output/failure.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { printResult } from "../../output/print-result.ts";
import { print } from "../../output/terminal.ts";
import { previewDocument } from "./report.ts";
import { remedyFor } from "./wording.ts";

export type PreviewFlags = CatalogFlags & {
  readonly agent?: readonly string[];
  readonly serverName?: string;
  readonly repair?: boolean;
  readonly timeout?: number;
  readonly format: Exclude<Format, "github">;
};

export async function runPreview(
  location: string | undefined,
  { agent: agents, serverName, repair, timeout, format, ...flags }: PreviewFlags,
): Promise<void> {
  assertIgnore(flags.ignore ?? [], "preview", previewRules);
  const { catalog, source, ignore } = await openCatalog(location, flags);
  const inspected = await interruptible((signal) =>
    withActivity("Asking the agents", (onProgress) =>
      inspectPreview(catalog, {
        agents,
        serverName,
        repair,
        ignore: ignore(previewRules),
        timeoutSeconds: timeout,
        signal,
        onProgress,
      }),
    ),
  );
  const { result, replays } = inspected;
  const drops = result.agents.flatMap(({ agent, tools }) =>
    tools.flatMap(({ id, name }) => (id ? dropOf(name, agent) : [])),
  );
  const args = [
    // A page may be shared, so it names no local folder.
    ...(location === undefined ? [] : [isAbsolute(location) ? basename(location) : location]),
    ...(agents ?? []).flatMap((agent) => ["--agent", agent]),
    ...(serverName === undefined ? [] : ["--server-name", serverName]),
    ...(repair ? ["--repair"] : []),
  ];
  if (format === "html") print((await import("./page.ts")).previewPage(inspected, args));
  else
    await printResult(format, withFlags(result), () => previewDocument(result, acceptBlocks(drops, source)));
  if (drops.length > 0) endWith(1);
  for (const { error } of replays) if (error) reportFailure(error);
}

/** The result with the flag that cures a drop in its remedy. The library knows no flags. */
function withFlags(result: Preview): Preview {
  const agents = result.agents.map((agent) => ({
    ...agent,
    tools: agent.tools.map((tool) => (tool.repairable ? { ...tool, remedy: remedyFor(tool) } : tool)),
  }));
  return { ...result, agents };
}
