import { relative, resolve } from "node:path";
import { captureMcp, type ListingClient, listingClients } from "@capture-schemas/capture";
import { isSameDefinition } from "@capture-schemas/snapshot/internal";
import { differs, storedCatalog, storeSnapshot } from "../source/snapshot.ts";
import {
  type ClientSource,
  type Destination,
  folderOf,
  type Loaded,
  type RunOptions,
} from "../source/source.ts";
import type { ClientFile, ListedServer } from "./client-file.ts";
import type { Client, Scope } from "./client.ts";
import { type Entry, readEntry } from "./entry.ts";
import { program, remote, scopeOf } from "./launch.ts";
import { findWrapper, throughWrapper, valuesOf } from "./wrapper.ts";

/** Starts or reaches a server as its client would, and gives what the model would see of it. */
export async function captureServer(
  clientFile: ClientFile,
  { name, written }: ListedServer,
  { passes, timeout, pin }: ClientSource & { readonly pin: Destination },
  options: RunOptions,
): Promise<Loaded> {
  const { client } = clientFile;
  const outer = readEntry(written, clientFile);
  const entry = throughWrapper(outer);
  const scope = scopeOf(clientFile, options);
  if (enforcesOtherLock(outer, pin, client, scope))
    scope.warn(`Its proxy in ${scope.file} enforces another lock than this pin. Run "capture-schemas wrap".`);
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
      amongOthers: true,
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

/** That happens when the server is renamed, or its source gets another `out`. */
function enforcesOtherLock(
  { words }: Entry,
  pin: Destination,
  { expand = String }: Client,
  scope: Scope,
): boolean {
  const wrapper = findWrapper(words);
  const lock = wrapper && expand(valuesOf(wrapper, "--lock").at(-1) ?? "", scope, "program");
  const leadsToPin = (start: string): boolean => relative(resolve(start, lock ?? ""), folderOf(pin)) === "";
  return lock !== undefined && ![scope.workspace, scope.root].some(leadsToPin);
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
