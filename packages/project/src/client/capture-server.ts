import { captureMcp, type ListingClient, listingClients } from "@capture-schemas/capture";
import { isSameDefinition } from "@capture-schemas/snapshot/internal";
import { differs, storedCatalog, storeSnapshot } from "../source/snapshot.ts";
import type { ClientSource, Destination, Loaded, RunOptions } from "../source/source.ts";
import type { ClientFile, ListedServer } from "./client-file.ts";
import { type Entry, readEntry } from "./entry.ts";
import { program, remote, scopeOf } from "./launch.ts";
import { throughWrapper } from "./wrapper.ts";

/** Starts or reaches a server as its client would, and gives what the model would see of it. */
export async function captureServer(
  clientFile: ClientFile,
  { name, written }: ListedServer,
  { passes, timeout, pin }: ClientSource & { readonly pin: Destination },
  options: RunOptions,
): Promise<Loaded> {
  const { client } = clientFile;
  const entry = throughWrapper(readEntry(written, clientFile));
  const scope = scopeOf(clientFile, options);
  const target =
    entry.words.length > 0
      ? program(entry, client, scope)
      : await remote(entry, client, scope, { name, signal: options.signal });
  const timeoutSeconds = timeout ?? Math.max(60, entry.startupSeconds ?? 0);
  const list = async (as: ListingClient | undefined, hooks: RunOptions): Promise<Loaded> => {
    const catalog = await captureMcp({
      ...target,
      ...hooks,
      as,
      passes,
      timeoutSeconds,
      secrets: scope.secrets,
    });
    return { ...filtered(catalog, entry), source: { ...catalog.source, entry: name } };
  };
  const as = listingClients.find((known) => known === client.name);
  const catalog = await list(as, options);
  if (as && (await isPlainPinStale(pin, catalog))) {
    const plain = await list(undefined, { signal: options.signal }).catch(() => catalog);
    options.signal?.throwIfAborted();
    if (!isSameDefinition([plain.tools, plain.server], [catalog.tools, catalog.server])) {
      options.onWarning?.(
        `Its pin holds what the server shows a plain client. It is now listed as ${client.title} would list it, and shows that client something else. The model has been seeing that all along.`,
      );
    }
  }
  return catalog;
}

/** A pin that does not name its entry was not made by listing as the client. */
async function isPlainPinStale(pin: Destination, catalog: Loaded): Promise<boolean> {
  const stored = await storedCatalog(pin);
  if (stored === undefined || stored.source?.entry !== undefined) return false;
  return differs((await storeSnapshot(catalog, pin, { check: true })).files);
}

function filtered(catalog: Loaded, { included, excluded }: Entry): Loaded {
  const shows = (tool: string): boolean => !excluded.includes(tool) && (included?.includes(tool) ?? true);
  const passes = catalog.passes?.map((pass) => ({
    ...pass,
    tools: pass.tools.filter(shows),
    variants: pass.variants.filter(({ name }) => shows(name)),
  }));
  return { ...catalog, tools: catalog.tools.filter(({ name }) => shows(name)), ...(passes && { passes }) };
}
