import type { CatalogDiff, Change } from "@capture-schemas/contract";
import type { IgnoreEntry } from "@capture-schemas/schema-core";
import { applyIgnore, findingId, plural } from "@capture-schemas/schema-core/internal";
import type { Recorded } from "./base/recorded.ts";

export { git } from "../git.ts";

/** The break of a source that the config no longer has. Its `tool` is that source's `out`. */
export type SourceRemoval = Omit<Change, "rule" | "subject"> & {
  readonly rule: "source-removed";
  readonly subject: "source";
};

/** How a source differs from the ref's snapshot. If the ref has none, it is `new` and has no changes. */
export type Comparison = Partial<Omit<CatalogDiff, "changes" | "ignored">> & {
  readonly ref: string;
  readonly ok: boolean;
  readonly new: boolean;
  /** The snapshot's folder in the ref, from the repository's root, if it has moved since. */
  readonly from?: string;
  readonly changes: readonly (Change | SourceRemoval)[];
  readonly ignored?: readonly (Change | SourceRemoval)[];
};

export async function removalOf(
  ref: string,
  { out, read }: Recorded,
  ignore: readonly IgnoreEntry[],
): Promise<Comparison> {
  // A source may well be dropped because its snapshot is damaged.
  const { tools } = await read().catch(() => ({ tools: [] }));
  const removal: SourceRemoval = {
    id: findingId(
      "source-removed",
      out,
      tools.map(({ name }) => name),
    ),
    tool: out,
    subject: "source",
    level: "breaking",
    rule: "source-removed",
    path: "",
    message: `the source is gone${tools.length > 0 ? `, with its ${plural(tools.length, "tool")}` : ""}`,
  };
  const { kept, ignored } = applyIgnore([removal], ignore);
  return { ref, ok: kept.length === 0, new: false, changes: kept, ignored };
}
