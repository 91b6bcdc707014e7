import type { AuditOptions } from "@capture-schemas/annotations";
import type { IgnoreEntry } from "@capture-schemas/schema-core";
import type { SectionRequest } from "../readme/section.ts";
import type { ClientServer, ClientSource, Destination, Origin, Source } from "../source/source.ts";

export const configName = "capture-schemas.config.json";

/** One generated section of a Markdown file. */
export type ReadmeConfig = SectionRequest["options"] & { readonly file: string };

type Settings = {
  readonly lint?: { readonly targets?: readonly string[] | undefined } | undefined;
  readonly annotations?: AuditOptions | undefined;
  readonly readme: readonly ReadmeConfig[];
  readonly maxTokens?: number | undefined;
  readonly maxTotalTokens?: number | undefined;
  readonly forbid?: readonly string[] | undefined;
  /** The source's own entries, followed by those at the top of the config. */
  readonly ignore: readonly IgnoreEntry[];
};

/** One source, and all that is kept in step with it. */
export type SourceConfig = Source & Settings;

export type WrittenSource = (Origin | { readonly client: ClientSource }) & Destination & Settings;

/** A config as its file has it. */
export type WrittenConfig = {
  readonly file: string;
  readonly sources: readonly WrittenSource[];
  /** The entries at the top of the file. */
  readonly ignore: readonly IgnoreEntry[];
};

/** A client's server that is left out here, although it is enabled for others. It keeps its snapshot. */
export type SkippedServer = Destination & Pick<ClientServer, "name" | "file" | "group">;

/** A config as it runs, where each server of a client is a source. */
export type Config = Partial<Pick<WrittenConfig, "ignore">> & {
  readonly file: string;
  readonly sources: readonly SourceConfig[];
  readonly skipped?: readonly SkippedServer[];
};
