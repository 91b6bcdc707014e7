import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { checkOptions } from "@capture-schemas/schema-core/internal";
import { readCatalog, type SnapshotChanges } from "@capture-schemas/snapshot";
import type { SourceConfig } from "../config/config.ts";
import { projectOptionKinds, type ProjectOptions } from "../config/find-config.ts";
import type { ReadmeResult } from "../readme/result.ts";
import { updateReadmes } from "../refresh.ts";
import { type Failure, failure } from "../source/load-all.ts";
import { removeSnapshot, storedCatalog, storeSnapshot } from "../source/snapshot.ts";
import { folderOf, type RunOptions, serverOf } from "../source/source.ts";
import type { Difference } from "./differences.ts";
import { findPending, type Review } from "./review.ts";
import { forgetSeen, withheldFrom } from "./sightings.ts";
import { withAccepted } from "./splice.ts";

export type AcceptOptions = ProjectOptions & {
  /** The changes to take into the snapshots. With none, the pending changes are only listed. */
  readonly ids?: readonly string[] | undefined;
};

type AcceptedIn = {
  readonly out: string;
  readonly accepted: readonly Difference[];
  readonly pending: readonly Difference[];
  /** The files that were written, if anything was accepted. */
  readonly files?: SnapshotChanges;
  /** Why the source could not be listed. What the proxy saw of it can still be accepted. */
  readonly error?: Failure;
};

export type AcceptResult = {
  readonly sources: readonly AcceptedIn[];
  readonly readmes: readonly ReadmeResult[];
  /** The clients that show the accepted changes only after a restart. */
  readonly restart: readonly string[];
};

/** The proxy's record shows that a client uses a lock, but not which one. */
const unknownClient = { title: "your client", relists: "none" } as const;

/** Takes single changes into the snapshots, and leaves the others pending. If any id is not pending, nothing is written. */
export async function acceptChanges(options: AcceptOptions = {}): Promise<AcceptResult> {
  checkOptions("acceptChanges", options, { ...projectOptionKinds, ids: "list" });
  return acceptFrom(await findPending(options), options.ids ?? [], options);
}

/** The same for a review that was made earlier. It stores the definitions of that review, and asks no server again. */
export async function acceptFrom(
  { config, reviewed }: Review,
  ids: readonly string[],
  options: RunOptions,
): Promise<AcceptResult> {
  assertPending(reviewed, ids);
  const sources: AcceptedIn[] = [];
  const written: SourceConfig[] = [];
  const restart = new Set<string>();
  for (const { source, standing, error } of reviewed) {
    const all = standing?.pending ?? [];
    const accepted = all.filter(({ id }) => ids.includes(id));
    const entry = {
      out: source.out,
      accepted,
      pending: all.filter(({ id }) => !ids.includes(id)),
      ...(error && { error: failure(error) }),
    };
    const server = serverOf(source);
    if (!standing || accepted.length === 0) {
      sources.push(entry);
    } else if (server?.state === "removed") {
      sources.push({ ...entry, files: await removeSnapshot(source) });
    } else {
      // The snapshot is read again, since a person may have taken minutes to decide. One that broke meanwhile throws.
      const snapshot = await (standing.snapshot ? readCatalog(folderOf(source)) : storedCatalog(source));
      const catalog = withAccepted(snapshot, standing.catalog, accepted);
      const { files } = await storeSnapshot(catalog, source, {
        force: true,
        signal: options.signal,
        onWarning: options.onWarning,
      });
      const client = server?.client ?? (withheldFrom(source).length > 0 ? unknownClient : undefined);
      forgetSeen(source, accepted);
      sources.push({ ...entry, files });
      written.push(source);
      if (client && accepted.some((each) => needsRestart(client.relists, each))) restart.add(client.title);
    }
  }
  return { sources, readmes: config ? await updateReadmes(config, written) : [], restart: [...restart] };
}

function assertPending(reviewed: Review["reviewed"], ids: readonly string[]): void {
  const pending = new Set(reviewed.flatMap(({ standing }) => standing?.pending.map(({ id }) => id) ?? []));
  const unknown = ids.filter((id) => !pending.has(id));
  if (unknown.length === 0) return;
  // The id may belong to a server that did not start this time.
  const failed = reviewed.find(({ error }) => error)?.error;
  const remedy = unknown.every((id) => /^(?:added|changed|removed)\/[\da-f]{32}$/.test(id))
    ? "It was accepted already, or the server has changed again. Review what is pending now."
    : 'Copy the whole id of a pending change. The id of a break or a finding goes in the config\'s "ignore" instead.';
  throw new CaptureSchemasError(
    "INVALID_OPTION",
    `No pending change has the id ${unknown.join(" or ")}, so nothing was accepted.`,
    {
      remedy: failed
        ? `${remedy} It may also be from a source that could not be listed. ${failed.message}`
        : remedy,
    },
  );
}

/** A client reads instructions only when it connects. Some list again when they are told to, and some of those take only new tools. */
function needsRestart(relists: "all" | "new" | "none", { subject, before }: Difference): boolean {
  if (subject === "source") return false;
  if (subject === "instructions" || subject === "capability") return true;
  return !(relists === "all" || (relists === "new" && subject === undefined && before.length === 0));
}
