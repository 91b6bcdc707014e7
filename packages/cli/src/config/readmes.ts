import { resolve } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { groupBy } from "@capture-schemas/schema-core/internal";
import { planReadme, type ReadmePlan } from "../commands/readme/plan.ts";
import type { SourceConfig } from "./config.ts";

/** A source with its snapshot as it stands on disk, which is what a README links to. */
export type StoredSource = { readonly source: SourceConfig; readonly snapshot: Catalog | undefined };

/** The plan for each Markdown file that the sources name. A file is left out while one of its snapshots is missing. */
export function planReadmes(stored: readonly StoredSource[]): Promise<ReadmePlan[]> {
  const entries = stored.flatMap(({ source, snapshot }) =>
    source.readme.map(({ file, ...options }) => ({
      file,
      request: snapshot && { catalog: snapshot, location: source.out, options },
    })),
  );
  const plans = groupBy(entries, ({ file }) => [resolve(file)]).flatMap((group) => {
    const requests = group.flatMap(({ request }) => request ?? []);
    return requests.length === group.length ? [planReadme(group[0].file, requests)] : [];
  });
  return Promise.all(plans);
}
