import type { AuditOptions } from "@capture-schemas/annotations";
import type { SectionRequest } from "../commands/readme/plan.ts";
import type { Destination, Origin } from "../source/source.ts";

export const configName = "capture-schemas.config.json";

/** One generated section of a Markdown file. */
export type ReadmeConfig = SectionRequest["options"] & { readonly file: string };

/** One source, and all that is kept in step with it. */
export type SourceConfig = Origin &
  Destination & {
    readonly lint?: { readonly targets?: readonly string[] | undefined } | undefined;
    readonly annotations?: AuditOptions | undefined;
    readonly readme: readonly ReadmeConfig[];
    /** Ids of diff, lint and annotation rules. */
    readonly ignore: readonly string[];
  };

export type Config = { readonly sources: readonly SourceConfig[] };
