import { CaptureSchemasError, type Catalog, type Tool } from "@capture-schemas/schema-core";
import { jsonEqual, parseJson } from "@capture-schemas/schema-core/internal";
import { type Folder, readText } from "../folder.ts";
import type { FileNames } from "../format/file-names.ts";
import { fileText, layOut } from "../format/files.ts";
import { inStoredOrder } from "../format/list-order.ts";
import { lockName } from "../format/lock-format.ts";
import { readSnapshot } from "../format/read-snapshot.ts";
import { isInputSchema } from "../saved/bare-schemas.ts";
import { type PreviousSnapshot, readPrevious } from "./previous-snapshot.ts";
import { lossFromReplacing, lossOfFiles } from "./protection.ts";

/** The files whose meaning differs between a folder and a catalog. */
export type SnapshotChanges = {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
  /** From a check: why writing would be refused without `force`. */
  readonly needsForce?: string;
};

export type SnapshotPlan = {
  readonly changes: SnapshotChanges;
  /** New text by file name. It includes files that only need their layout restored. */
  readonly writes: ReadonlyMap<string, string>;
  readonly lockText: string;
  /** Why this needs `force`. */
  readonly loss: string | undefined;
  readonly warnings: readonly string[];
};

/** Works out how to make a folder the snapshot of a catalog, without touching it. */
export function planSnapshot(
  folder: Folder,
  catalog: Catalog,
  fileNames: FileNames,
  purpose: "check" | "write",
): SnapshotPlan {
  const plan = planAsGiven(folder, catalog, fileNames, purpose);
  const stored = plan.changes.changed.length > 0 ? readIfWhole(folder) : undefined;
  return stored ? planAsGiven(folder, inStoredOrder(catalog, stored), fileNames, purpose) : plan;
}

function readIfWhole(folder: Folder): Catalog | undefined {
  try {
    return readSnapshot(folder);
  } catch (error) {
    if (error instanceof CaptureSchemasError) return undefined;
    throw error;
  }
}

function planAsGiven(
  folder: Folder,
  catalog: Catalog,
  fileNames: FileNames,
  purpose: "check" | "write",
): SnapshotPlan {
  const previous = readPrevious(folder);
  const { recorded, notice } = purpose === "check" ? asFarAsLocked(catalog, previous) : { recorded: catalog };
  const isUsersFile = (file: string, tool: Tool): boolean => {
    const kind = folder.entries.get(file);
    if (kind === undefined) return false;
    if (previous?.files.has(file)) return kind === "other";
    const { value } = readExisting(folder, file);
    // With no lock to say otherwise, a schema of this name may be this tool's earlier version. Replacing it takes force.
    const isUnclaimed = previous === undefined || previous.damage !== undefined;
    return !jsonEqual(value, tool.inputSchema) && !(isUnclaimed && isInputSchema(value));
  };
  const { lock, choices, contents: wanted } = layOut(recorded, fileNames, isUsersFile);

  const writes = new Map<string, string>();
  const changed: string[] = [];
  for (const [file, value] of wanted) {
    const text = fileText(file, value);
    const existing = readExisting(folder, file, text);
    if (existing.isIdentical) continue;
    writes.set(file, text);
    if (folder.entries.has(file) && !jsonEqual(existing.value, value)) changed.push(file);
  }
  const isPresent = (file: string): boolean => (folder.entries.get(file) ?? "other") !== "other";
  const unlisted = changed.filter((file) => file !== lockName && !previous?.files.has(file));
  return {
    changes: {
      added: [...wanted.keys()].filter((file) => !folder.entries.has(file)),
      changed,
      removed: [...(previous?.files ?? [])].filter((file) => !wanted.has(file) && isPresent(file)).sort(),
    },
    writes,
    lockText: writes.get(lockName) ?? fileText(lockName, lock),
    loss: (previous && lossFromReplacing(previous, lock)) ?? lossOfFiles(unlisted),
    warnings: [
      previous?.damage,
      notice && `${folder.label} ${notice}`,
      ...choices.map(({ warning }) => warning),
    ].filter((warning) => warning !== undefined),
  };
}

/** A check leaves out what an older release did not record, so that upgrading this package fails nobody's check. */
function asFarAsLocked(
  given: Catalog,
  previous: PreviousSnapshot | undefined,
): { recorded: Catalog; notice?: string } {
  const lacksEntry = previous?.origins.every(({ source }) => source.entry === undefined);
  const catalog =
    lacksEntry && given.source ? { ...given, source: { ...given.source, entry: undefined } } : given;
  if (!catalog.server || !previous || previous.damage !== undefined) return { recorded: catalog };
  const [locked] = previous.servers;
  if (!locked) {
    const notice =
      "has format 1, so only its tools were compared. Refresh it to lock the server's instructions, prompts and resource templates too.";
    return { recorded: { ...catalog, server: undefined }, notice };
  }
  const { passes = [] } = catalog;
  const hadPasses = previous.origins.some((origin) => origin.passes);
  if (locked.byPass || !hadPasses || !passes.some(({ server }) => server)) return { recorded: catalog };
  return {
    recorded: { ...catalog, passes: passes.map((pass) => ({ ...pass, server: undefined })) },
    notice:
      "does not say which pass shows each prompt, resource template and capability. Refresh it to lock that too.",
  };
}

/** A file that cannot be read as JSON has no value. A CRLF checkout of the right text is identical. */
function readExisting(
  folder: Folder,
  file: string,
  wantedText?: string,
): { isIdentical?: true; value?: unknown } {
  if (folder.entries.get(file) !== "file") return {};
  try {
    const text = readText(folder, file);
    return text.replaceAll("\r\n", "\n") === wantedText
      ? { isIdentical: true }
      : { value: parseJson(text, file) };
  } catch {
    return {};
  }
}
