import type { Pass, ServerSurface } from "@capture-schemas/schema-core";
import {
  compareText,
  jsonEqual,
  type JsonObject,
  ownValue,
  serverLists,
  sortedJson,
} from "@capture-schemas/schema-core/internal";
import type { LockList, LockPass, LockServer } from "./lock-format.ts";
import { keyChooser, restoreFields, storeFields } from "./stored-fields.ts";

export function storeServer(server: ServerSurface, passes: readonly Pass[]): LockServer {
  const lists = new Map(
    serverLists.map(({ list, key }) => [list, server[list] && storeList(server[list], key)]),
  );
  const storePass = (shown: ServerSurface): LockPass => ({
    capabilities: jsonEqual(shown.capabilities, server.capabilities) || shown.capabilities,
    ...Object.fromEntries(
      serverLists.map(({ list, key }) => [
        list,
        shown[list] && abridged(storeList(shown[list], key), lists.get(list)),
      ]),
    ),
  });
  const byPass = <T>(store: (pass: Pass) => T | undefined): Record<string, T> | undefined => {
    const entries = passes.flatMap((pass) => {
      const stored = store(pass);
      return stored === undefined ? [] : [[pass.name, stored] as const];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return {
    capabilities: server.capabilities,
    instructions: server.instructions?.split("\n"),
    instructionsByPass: byPass(({ instructions }) => instructions?.split("\n")),
    byPass: byPass((pass) => pass.server && storePass(pass.server)),
    ...Object.fromEntries(lists),
  };
}

function abridged(own: LockList, common: LockList | undefined): LockPass["prompts"] {
  return Object.fromEntries(
    Object.entries(own).map(([label, entry]) => [label, jsonEqual(entry, ownValue(common, label)) || entry]),
  );
}

function storeList(entries: readonly JsonObject[], key: string): LockList {
  const keyFor = keyChooser(entries.map((entry) => String(entry[key])));
  // Sorted, so that which of two namesakes is numbered does not depend on the server's order.
  const sorted = entries
    .map((entry) => [sortedJson(entry), entry] as const)
    .sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(
    sorted.map(([, entry]) => {
      const name = String(entry[key]);
      const label = keyFor(name);
      return [label, storeFields(label === name ? { ...entry, [key]: undefined } : entry)];
    }),
  );
}

/** The server in a lock, with each list in order of its keys. */
export function restoreServer(server: LockServer): ServerSurface {
  return {
    ...(server.instructions && { instructions: server.instructions.join("\n") }),
    ...restoreShown(server, server),
  };
}

/** What a lock records of the server in one pass. */
export function restorePass(server: LockServer, pass: string): Pick<Pass, "instructions" | "server"> {
  const own = <T>(byPass: Readonly<Record<string, T>> = {}): T | undefined =>
    Object.hasOwn(byPass, pass) ? byPass[pass] : undefined;
  const [lines, shown] = [own(server.instructionsByPass), own(server.byPass)];
  return {
    ...(lines && { instructions: lines.join("\n") }),
    ...(shown && { server: restoreShown(shown, server) }),
  };
}

function restoreShown(shown: LockPass, server: LockServer): ServerSurface {
  const lists = serverLists.flatMap(({ list, key }) => {
    const entries = Object.entries(shown[list] ?? {})
      .sort(([a], [b]) => compareText(a, b))
      .map(([label, entry]) => ({
        [key]: label,
        ...restoreFields(entry === true ? (server[list]?.[label] ?? {}) : entry),
      }));
    return shown[list] ? [[list, entries] as const] : [];
  });
  const capabilities = shown.capabilities === true ? server.capabilities : shown.capabilities;
  return { capabilities, ...Object.fromEntries(lists) };
}
