import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ioFailure, ownValue, systemCode } from "@capture-schemas/schema-core/internal";
import { claimFolder, move, remove } from "@capture-schemas/schema-core/internal/files";
import { dataFolder } from "../user-folders.ts";
import type { SignInChoices } from "./options.ts";
import type { IssuedTokens, Registration } from "./token-endpoint.ts";

/** All that is kept of a sign-in. Its refresh token and client go only to the endpoints recorded here. */
export type StoredSignIn = Registration & {
  readonly tokens: IssuedTokens;
  /** The scope that was asked for, which may differ from the one that was granted. */
  readonly askedScope?: string | undefined;
  /** When the tokens were issued, in milliseconds since 1970. */
  readonly issuedAt: number;
  /** What the user chose, which the next sign-in repeats unless it is told otherwise. */
  readonly choices: SignInChoices;
};

const fileName = "sign-in.json";

/** A server is known by its origin and path. They are hashed, since a path may hold a token. */
function folderOf({ origin, pathname }: URL): string {
  const hash = createHash("sha256").update(origin + pathname.replace(/\/$/, ""));
  return join(dataFolder(), "sign-ins", hash.digest("hex").slice(0, 32));
}

export function signInFile(url: URL): string {
  return join(folderOf(url), fileName);
}

/** A damaged file counts as none, so that signing in again mends it. */
export function readSignIn(url: URL): StoredSignIn | undefined {
  const file = signInFile(url);
  // A home that cannot be entered, as in some containers, holds no sign-in either.
  if (!existsSync(file)) return undefined;
  try {
    const stored = JSON.parse(readFileSync(file, "utf8"));
    const isWhole =
      typeof ownValue(stored?.tokens, "access_token") === "string" && stored.client && stored.choices;
    return isWhole ? stored : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || ["ENOENT", "EACCES", "EPERM"].includes(String(systemCode(error))))
      return undefined;
    throw ioFailure(`read ${file}`, error);
  }
}

/**
 * Replaces a sign-in with what `change` makes of it, while other runs wait. A refresh token often works only once,
 * so the second of two runs must see what the first got for it.
 */
export async function updateSignIn(
  url: URL,
  change: (stored: StoredSignIn | undefined) => Promise<StoredSignIn | undefined>,
  signal?: AbortSignal,
): Promise<void> {
  const folder = folderOf(url);
  let claimed: string[] = [];
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
    const { staging, abandoned } = await claimFolder(folder, signal);
    claimed = [staging, ...abandoned];
    const next = await change(readSignIn(url));
    if (next === undefined) {
      remove(signInFile(url));
    } else {
      writeFileSync(join(staging, fileName), `${JSON.stringify(next, null, 2)}\n`, { mode: 0o600 });
      move(join(staging, fileName), signInFile(url));
    }
  } catch (error) {
    throw ioFailure(`write ${signInFile(url)}`, error);
  } finally {
    for (const path of claimed) remove(path);
  }
}

/** Stores a sign-in, or none, and gives the one that was there. */
export async function replaceSignIn(
  url: URL,
  next: StoredSignIn | undefined,
): Promise<StoredSignIn | undefined> {
  let earlier: StoredSignIn | undefined;
  await updateSignIn(url, async (stored) => {
    earlier = stored;
    return next;
  });
  return earlier;
}

type Setting = "ID" | "SECRET" | "KEY" | "ISSUER" | "SCOPE" | "NO_RESOURCE" | "SERVERS";

/** One of the environment's settings for a client. CI gives a secret that it withholds as empty text. */
export function clientSetting(setting: Setting): string | undefined {
  return process.env[`CAPTURE_SCHEMAS_CLIENT_${setting}`]?.trim() || undefined;
}

export function secretsIn({ tokens, client }: StoredSignIn): (string | undefined)[] {
  return [tokens.access_token, tokens.refresh_token, tokens.id_token, client.client_secret];
}
