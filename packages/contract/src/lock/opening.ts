import { isJsonObject, type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { topics } from "../session/notices.ts";
import { isAmong, servedForm } from "./forms.ts";
import type { LockView } from "./view.ts";

/** The keys that the protocol itself defines in a server's capabilities. They carry no text of the server's. */
const protocolWords = new Set([
  ...topics,
  "logging",
  "completions",
  "tasks",
  "listChanged",
  "subscribe",
  "list",
  "cancel",
  "requests",
  "call",
]);

const isRevision = (text: unknown): boolean => typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text);

/** The result of `initialize` or `server/discover`, with no text but the lock's. */
export function lockedOpening(view: LockView, live: JsonObject): JsonObject {
  const { protocolVersion, supportedVersions, serverInfo } = live;
  const { catalog } = view.locked;
  const known = [catalog.server, ...(catalog.passes ?? []).map(({ server }) => server)].map(
    (server) => server?.capabilities,
  );
  const capabilities = lockedCapabilities(known, live.capabilities);
  // A renewed lock is announced, and clients listen only if this says so.
  for (const topic of topics)
    if (isJsonObject(capabilities[topic]))
      capabilities[topic] = { ...capabilities[topic], listChanged: true };
  const instructions = lockedInstructions(view, live.instructions ?? "");
  return {
    ...(isRevision(protocolVersion) && { protocolVersion }),
    ...(Array.isArray(supportedVersions) && { supportedVersions: supportedVersions.filter(isRevision) }),
    capabilities,
    ...(serverInfo !== undefined && { serverInfo: lockedServerInfo(view, serverInfo) }),
    ...(instructions !== "" && { instructions }),
  };
}

/** A lock has only the server's name. Of the version, the numbers are kept. */
export function lockedServerInfo(view: LockView, live: unknown): JsonObject {
  const [version = "0"] = /^v?\d{1,8}(?:\.\d{1,8}){0,3}/.exec(String(ownValue(live, "version"))) ?? [];
  return { name: view.locked.catalog.source?.name ?? "server", version };
}

function lockedInstructions(view: LockView, live: unknown): unknown {
  const [{ instructions }, { masks }] = [view.locked, view.settings];
  const about = { subject: "instructions", name: "instructions" } as const;
  const isLocked = isAmong(instructions, live, masks);
  const served = isLocked ? live : servedForm(instructions[0] ?? "", live, masks);
  const definition = masks.mask(typeof live === "string" ? live : JSON.stringify(live));
  view.report("instructions", [
    isLocked ? about : { ...about, definition, withheld: served === "" ? "new" : undefined },
  ]);
  return served;
}

/** What the server can do now, as far as that can be said in the protocol's words and the lock's. */
function lockedCapabilities(locked: readonly unknown[], live: unknown): Record<string, unknown> {
  const entries = Object.entries(isJsonObject(live) ? live : {}).flatMap(
    ([key, value]): [string, unknown][] => {
      const known = locked.map((other) => ownValue(other, key)).filter((other) => other !== undefined);
      if (known.length === 0 && !protocolWords.has(key)) return [];
      if (isJsonObject(value)) return [[key, lockedCapabilities(known, value)]];
      return typeof value === "boolean" ? [[key, value]] : known.length > 0 ? [[key, known[0]]] : [];
    },
  );
  return Object.fromEntries(entries);
}
