import type { Pass, ServerSurface } from "@capture-schemas/schema-core";
import { compareText, type JsonObject, serverLists, sortedJson } from "@capture-schemas/schema-core/internal";
import type { LockList, LockServer } from "./lock-format.ts";
import { keyChooser, restoreFields, storeFields } from "./stored-fields.ts";

export function storeServer(server: ServerSurface, passes: readonly Pass[]): LockServer {
  const byPass = passes.flatMap(({ name, instructions }) =>
    typeof instructions === "string" ? [[name, instructions.split("\n")] as const] : [],
  );
  return {
    capabilities: server.capabilities,
    instructions: server.instructions?.split("\n"),
    instructionsByPass: byPass.length > 0 ? Object.fromEntries(byPass) : undefined,
    ...Object.fromEntries(
      serverLists.map(({ list, key }) => [list, server[list] && storeList(server[list], key)]),
    ),
  };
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
  const lists = serverLists.flatMap(({ list, key }) => {
    const stored = server[list] && Object.entries(server[list]).sort(([a], [b]) => compareText(a, b));
    return stored
      ? [[list, stored.map(([label, entry]) => ({ [key]: label, ...restoreFields(entry) }))] as const]
      : [];
  });
  return {
    ...(server.instructions && { instructions: server.instructions.join("\n") }),
    capabilities: server.capabilities,
    ...Object.fromEntries(lists),
  };
}

export function restorePassInstructions(
  server: LockServer | undefined,
  pass: string,
): Pick<Pass, "instructions"> {
  const byPass = server?.instructionsByPass ?? {};
  return Object.hasOwn(byPass, pass) ? { instructions: byPass[pass]?.join("\n") } : {};
}
