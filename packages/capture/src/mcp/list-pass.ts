import {
  masker,
  placeMasker,
  secretMasks,
  type Secrets,
  serverSecrets,
  urlSecrets,
} from "@capture-schemas/connect";
import { inProcessLink, type Link, loadHttp, stdioLink } from "@capture-schemas/connect/mcp";
import type { Resource, Task } from "@capture-schemas/connect/scoped";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { has, ownValue } from "@capture-schemas/schema-core/internal";
import * as Effect from "effect/Effect";
import type { Sandbox } from "../agent/sandbox.ts";
import { decodeListing } from "./decode-listing.ts";
import type { McpOptions } from "./options.ts";
import type { McpPass } from "./passes.ts";
import { type Listing, listServer, type Visit } from "./session.ts";

export type PassListing = ReturnType<typeof decodeListing> & {
  readonly name: string;
  readonly identity: { readonly name?: string | undefined; readonly version?: string | undefined };
};

/** How long a server on stdio has to answer `server/discover` before it is also sent `initialize`. */
const silenceMs = 1000;

/** Lists a server as one pass sees it. `lastWords` is the log of an HTTP server that was started for it. */
export function listPass(
  { name, server, client, answers }: McpPass,
  sandbox: Sandbox | undefined,
  lastWords: (() => string) | undefined,
): Task<PassListing> {
  const { resources = false, timeoutSeconds } = server;
  const secrets = secretsOf(server);
  const inSandbox = masker(sandbox?.masks ?? []);
  // A remote server knows no folder of ours, unless it was given a root.
  const knowsFolders = has(server, "command") || !has(server, "url") || has(server, "as");
  const mask = {
    message: secrets.inMessage,
    secrets: (text: string) => inSandbox(secrets.inTool(text)),
    places: knowsFolders ? placeMasker(server.cwd) : masker([]),
  };
  const isStdio = has(server, "command") && !has(server, "url");
  let discoverMs = client.discoversFirst ? (isStdio ? silenceMs : Infinity) : undefined;
  let handshake: "done" | "late" | undefined;
  const visit = (expectedSigns?: number): Task<Listing> => {
    const plan: Visit = {
      client: { ...client, discoverMs },
      answers,
      resources,
      expectedSigns,
      timeoutSeconds,
      mask: mask.message,
      onHandshake: (outcome) => (handshake = outcome),
    };
    return Effect.suspend(() => linkTo(server, secrets, sandbox?.env, lastWords)).pipe(
      Effect.flatMap((link) => listServer(link, plan)),
      Effect.scoped,
    );
  };
  return Effect.gen(function* () {
    // Some servers crash if `initialize` is not the first message, and some are only slow to start. Either is started
    // again, so that the era which is listed does not depend on the machine's speed.
    const first = yield* Effect.catch(visit(), (error) => {
      if (discoverMs !== silenceMs || handshake === "done") return Effect.fail(error);
      discoverMs = handshake === "late" ? Infinity : undefined;
      return visit();
    });
    // Listening to a server while it shuts down costs nothing, where waiting for every server would slow them all.
    const lateSigns = first.lateSigns();
    const listing = lateSigns === undefined ? first : yield* visit(lateSigns);
    const told = (field: string): string | undefined => {
      const value = ownValue(listing.identity, field);
      return typeof value === "string" || typeof value === "number" ? mask.secrets(String(value)) : undefined;
    };
    return {
      ...decodeListing(listing, mask),
      name,
      identity: { name: told("name"), version: told("version") },
    };
  }).pipe(Effect.mapError((error) => inPass(name, error)));
}

export function inPass(name: string, error: CaptureSchemasError): CaptureSchemasError {
  if (name === "default") return error;
  const { code, message, reason, remedy, option, cause } = error;
  const output = message.slice(reason.length);
  return new CaptureSchemasError(code, `Pass ${name}: ${reason}`, { remedy, option, output, cause });
}

function linkTo(
  server: McpOptions,
  secrets: Secrets,
  baseEnv: NodeJS.ProcessEnv | undefined,
  lastWords: (() => string) | undefined,
): Resource<Link> {
  if (has(server, "url")) {
    const remote = { ...server, isDirect: has(server, "command"), isAlone: !server.amongOthers };
    return Effect.map(Effect.promise(loadHttp), ({ httpLink }) => ({
      ...httpLink(remote, secrets, server.timeoutSeconds),
      lastWords,
    }));
  }
  if (has(server, "command")) return stdioLink(server, secrets.inMessage, baseEnv);
  if ("connect" in server || !has(server, "server")) {
    throw new CaptureSchemasError("INVALID_OPTION", "captureMcp was given no server.", {
      remedy: "Pass { command, args }, { url } or { server }.",
    });
  }
  return Effect.succeed(inProcessLink(server));
}

export function secretsOf(server: McpOptions): Secrets {
  const ofCommand = (): ReturnType<typeof secretMasks> =>
    has(server, "command") ? secretMasks(server.env ?? {}, process.env, server.args) : secretMasks({});
  const secrets = has(server, "url") ? urlSecrets(server, ofCommand) : serverSecrets(ofCommand);
  secrets.add(...(server.secrets ?? []));
  return secrets;
}
