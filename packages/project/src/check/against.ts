import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CaptureSchemasError, type Catalog, type IgnoreEntry } from "@capture-schemas/schema-core";
import { applyIgnore, findingId, plural } from "@capture-schemas/schema-core/internal";
import { lockName } from "@capture-schemas/snapshot/internal";
import type { Config, SourceConfig } from "../config/config.ts";
import { git } from "../git.ts";
import { folderOf, serverOf } from "../source/source.ts";
import { type Base, inRepository } from "./base/commit.ts";
import type { Pairing } from "./base/pairing.ts";
import type { Recorded } from "./base/recorded.ts";
import type { Policy } from "./policy.ts";
import type { Checked, Comparison, SourceRemoval } from "./result.ts";

/** What the ref has of a source. A source that is new has no `catalog`. */
export type Earlier = {
  readonly place: Pick<Comparison, "ref" | "from">;
  readonly catalog?: Catalog;
  /** It is a new server of a client, in a project that pinned a client's servers already. */
  readonly joinsClient?: boolean;
};

export async function earlierState(
  { base, earlier, dropped }: Pairing,
  source: SourceConfig,
): Promise<Earlier> {
  const { ref } = base;
  const folder = folderOf(source);
  const old = earlier.get(source);
  if (old) {
    const hasMoved = old.folder !== inRepository(base, folder);
    return { place: { ref, ...(hasMoved && { from: old.folder }) }, catalog: await old.read() };
  }
  if (existsSync(folder) && !(await isCommittable(base, folder))) {
    throw new CaptureSchemasError(
      "INVALID_CONFIG",
      `Its snapshot can never be in ${ref}, so nothing would be compared.`,
      {
        remedy: `Keep ${join(folder, lockName)} in the config's own repository, where git does not ignore it.`,
      },
    );
  }
  const joinsClient =
    serverOf(source) !== undefined && [...earlier.values(), ...dropped].some(({ client }) => client);
  return { place: { ref }, joinsClient };
}

/** A snapshot that git ignores, or that lies in a submodule or outside the repository, would count as new for ever. */
async function isCommittable({ top }: Base, folder: string): Promise<boolean> {
  const own = await git(folder, "rev-parse", "--show-toplevel").catch(() => folder);
  return (
    realpathSync.native(own) === top && (await git(folder, "check-ignore", lockName).catch(() => "")) === ""
  );
}

/** The checked sources, with the break of each source that only the ref has. No run could pick such a source, so every run reports it. */
export async function withDropped(
  checked: readonly Checked[],
  { base, dropped }: Pairing,
  config: Config,
  { ignore: extraIgnore = [], failOn }: Policy & { readonly ignore?: readonly IgnoreEntry[] | undefined },
): Promise<Checked[]> {
  const all = [...checked];
  const ignore = [...(config.ignore ?? []), ...extraIgnore];
  for (const old of dropped) {
    const { kept, ignored } = applyIgnore([await removalOf(old)], ignore);
    const failing = failOn === "never" ? [] : kept.map(({ id }) => id);
    const against = { ref: base.ref, ok: failing.length === 0, new: false, changes: kept, ignored };
    const verdicts = { against, failing, ignored };
    // A client's server has an entry already for as long as its snapshot is not deleted.
    const pinned = all.find(({ check }) => check.server === "removed" && check.out === old.out);
    if (pinned) all[all.indexOf(pinned)] = { ...pinned, check: { ...pinned.check, ...verdicts } };
    else all.push({ check: { out: old.out, ok: against.ok, ...verdicts } });
  }
  return all;
}

async function removalOf({ out, read }: Recorded): Promise<SourceRemoval> {
  // A source may well be dropped because its snapshot is damaged.
  const { tools } = await read().catch(() => ({ tools: [] }));
  return {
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
}
