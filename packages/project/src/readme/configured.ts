import { resolve } from "node:path";
import type { Catalog } from "@capture-schemas/schema-core";
import { groupBy } from "@capture-schemas/schema-core/internal";
import type { Config, SourceConfig } from "../config/config.ts";
import { folderOf, fromRoot } from "../source/source.ts";
import { planFiles, type ReadmePlan } from "./plan.ts";
import type { SectionRequest } from "./section.ts";

/** A source's sections, with their paths as seen from the current folder. */
export function sectionsOf(
  source: SourceConfig,
): { file: string; path: string; options: SectionRequest["options"] }[] {
  return source.readme.map(({ file, split, ...options }) => ({
    file,
    path: fromRoot(source, file),
    options: { ...options, split: split && fromRoot(source, split) },
  }));
}

/** The plan for each Markdown file that a config names. The sections of a source with no snapshot given stay as they are. */
export function planReadmes(
  { sources }: Config,
  snapshots: ReadonlyMap<SourceConfig, Catalog | undefined>,
): Promise<ReadmePlan[]> {
  const entries = sources.flatMap((source) => sectionsOf(source).map((entry) => ({ ...entry, source })));
  const sections = groupBy(entries, ({ path }) => [resolve(path)]).flatMap((group) =>
    group.flatMap(({ source, file, path, options }) => {
      const catalog = snapshots.get(source);
      // Among several sections, one with no name is the unnamed one and not just any.
      const name = options.section ?? (group.length > 1 ? "" : undefined);
      if (catalog === undefined) return [];
      return {
        file,
        path,
        section: { catalog, location: folderOf(source), options: { ...options, section: name } },
      };
    }),
  );
  return planFiles(sections);
}
