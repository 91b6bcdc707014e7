import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { type JsonObject, suggestion } from "@capture-schemas/schema-core/internal";

/** How a client opens a session. Servers choose their tools by its name and capabilities. */
export type Handshake = {
  readonly clientInfo: JsonObject;
  readonly capabilities: JsonObject;
  /** The revision that its `initialize` asks for. */
  readonly revision: string;
  /** It tries the stateless revision first. */
  readonly discoversFirst?: boolean;
};

export const ownHandshake: Handshake = {
  clientInfo: { name: "capture-schemas", version: "1" },
  capabilities: {},
  revision: "2025-11-25",
};

export type ListingClient = "claude-code" | "cline" | "codex" | "copilot" | "gemini" | "kilo" | "opencode";

const elicitation = { form: {}, url: {} };

/** The handshakes of real clients, each as the release in its `version` sent it, except Cline's, which is of 3.0.76. */
const handshakes: Readonly<Record<ListingClient, Handshake>> = {
  "claude-code": {
    clientInfo: { name: "claude-code", title: "Claude Code", version: "2.1.358" },
    capabilities: { roots: { listChanged: true }, elicitation },
    revision: "2025-11-25",
    discoversFirst: true,
  },
  cline: { clientInfo: { name: "@cline/core", version: "0.0.0" }, capabilities: {}, revision: "2024-11-05" },
  codex: {
    clientInfo: { name: "codex-mcp-client", title: "Codex", version: "0.177.3" },
    capabilities: {
      experimental: { "codex/auth-change": {} },
      extensions: { "codex/connection-lease": {} },
      elicitation,
    },
    revision: "2025-06-18",
    discoversFirst: true,
  },
  copilot: {
    clientInfo: { name: "copilot-cli", version: "1.0.102" },
    capabilities: { sampling: {}, elicitation },
    revision: "2025-11-25",
    discoversFirst: true,
  },
  gemini: {
    clientInfo: { name: "gemini-cli-mcp-client", version: "0.72.0" },
    capabilities: { roots: { listChanged: true } },
    revision: "2025-11-25",
  },
  kilo: {
    clientInfo: { name: "kilo", version: "7.7.9" },
    capabilities: { roots: {} },
    revision: "2025-11-25",
  },
  opencode: {
    clientInfo: { name: "opencode", version: "1.19.5" },
    capabilities: { roots: {} },
    revision: "2025-11-25",
  },
};

/** The clients that a server can be listed as. */
export const listingClients = Object.keys(handshakes) as readonly ListingClient[];

export function handshakeOf(client: ListingClient | undefined): Handshake {
  if (client === undefined) return ownHandshake;
  if (listingClients.includes(client)) return handshakes[client];
  const message = `A server cannot be listed as "${client}", since no handshake is known for that name.`;
  throw new CaptureSchemasError("INVALID_OPTION", message, { remedy: suggestion(client, listingClients) });
}
