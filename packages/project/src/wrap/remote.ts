// Turns a remote server's entry into one that starts the proxy, and back. Headers become the proxy's variables, so
// the client still fills them in, and no token is among a process's arguments.
import { isJsonObject, jsonEqual, ownValue } from "@capture-schemas/schema-core/internal";
import type { Client } from "../client/client.ts";
import { withheldIn } from "../client/clients/claude-code.ts";
import type { Entry } from "../client/entry.ts";
import { namedValues } from "../client/headers.ts";
import { valuesOf, type Wrapper } from "../client/wrapper.ts";
import type { EntryEditor } from "./editor.ts";
import { Refusal } from "./refusal.ts";
import { commandKeys } from "./local.ts";

/** An entry as it is written, as it is understood, and whose it is. */
export type Subject = { readonly written: unknown; readonly entry: Entry; readonly client: Client };

const urlKeys = ["httpUrl", "serverUrl", "url"];
const signInKeys = ["oauth", "auth", "authProviderType", "targetAudience", "scopes", "oauth_resource"];
/** Keys that a remote entry may have to no effect, and that would take effect in a local one. */
const idleKeys = ["command", "args", "cwd", "env", "environment", "envFile", "env_vars"];
/** Codex hands a program only the variables that its entry names. The proxy needs the network and the sign-ins. */
const networkVariables = [
  "HTTPS_PROXY",
  "https_proxy",
  "NO_PROXY",
  "no_proxy",
  "NODE_EXTRA_CA_CERTS",
  "XDG_DATA_HOME",
  "CAPTURE_SCHEMAS_DATA",
];

/** A key is set aside under another name, which keeps its place and its spelling for `--undo`. */
const aside = (key: string): string => `unwrapped_${key}`;

export function keyNames({ keys }: Client): { headers: string; env: string; helper: string } {
  const own = (usual: string, other: string): string => (keys.includes(other) ? other : usual);
  return {
    headers: own("headers", "http_headers"),
    env: own("env", "environment"),
    helper: own("headersHelper", "http_headers_helper"),
  };
}

export function wrapRemote(editor: EntryEditor, subject: Subject, proxy: readonly string[]): void {
  const { written, entry, client } = subject;
  assertSameMeaning(subject);
  const { headerVariables, tokenVariable, headersHelper } = entry;
  const names = keyNames(client);
  const urlKey = urlKeys.find((key) => client.keys.includes(key) && ownValue(written, key)) ?? "url";
  const type = ownValue(written, "type");
  const moved = Object.keys(entry.headers).map((header) => [header, headerVariable(header)] as const);
  const flags = [
    ...[...moved, ...Object.entries(headerVariables)].flatMap((pair) => ["--header-env", pair.join("=")]),
    ...(tokenVariable ? ["--bearer-env", tokenVariable] : []),
    ...(headersHelper ? ["--headers-helper", headersHelper] : []),
    "--was",
    typeof type === "string" ? `${urlKey}=${type}` : urlKey,
  ];
  const words = [...[...proxy, ...flags].map((word) => editor.spell(word)), editor.spelling([urlKey])];

  const hasArgs = client.keys.includes("args");
  editor.rename([urlKey], "command");
  editor.replace([urlKey], hasArgs ? (words[0] ?? "") : editor.spell(words));
  if (hasArgs) editor.addAfter([urlKey], "args", editor.spell(words.slice(1)));
  if (client.keys.includes("env_vars")) {
    const variables = new Set([tokenVariable ?? [], Object.values(headerVariables), networkVariables].flat());
    editor.addAfter([urlKey], "env_vars", editor.spell([...variables].map((name) => editor.spell(name))));
  }
  if (typeof type === "string") editor.replace(["type"], respelt(editor, hasArgs ? "stdio" : "local"));
  editor.rename([names.headers], moved.length > 0 ? names.env : aside(names.headers));
  for (const [header, variable] of moved) editor.rename([names.headers, header], variable);
  for (const key of [...idleKeys, ...urlKeys, names.helper, "env_http_headers", "bearer_token_env_var"])
    if (key !== urlKey && client.keys.includes(key)) editor.rename([key], aside(key));
}

function headerVariable(header: string): string {
  return `MCP_HEADER_${header.toUpperCase().replace(/\W/g, "_")}`;
}

/** Another `type`, in the quotes that the present one has. */
function respelt(editor: EntryEditor, type: string): string {
  const quote = editor.spelling(["type"]).charAt(0);
  return quote + type + quote;
}

function assertSameMeaning({ written, entry, client }: Subject): void {
  const isSet = (value: unknown): boolean =>
    isJsonObject(value) ? Object.keys(value).some((key) => key !== "enabled") : Boolean(value);
  const signIn = signInKeys.find((key) => isSet(ownValue(written, key)));
  if (signIn !== undefined) {
    throw new Refusal(
      `${client.title} signs in to it as its "${signIn}" says, and the proxy cannot use that sign-in. Remove the key, and sign in with "capture-schemas login URL".`,
    );
  }
  if (client.name !== "claude-code") return;
  const withheld = withheldIn([entry.url, ...Object.values(entry.headers)].join(" "));
  if (withheld !== undefined)
    throw new Refusal(
      `Claude Code keeps ${withheld} from a remote server, but would give it to the proxy. Remove it.`,
    );
  if (/\$\{(?!CLAUDE_PLUGIN_)/.test(entry.headersHelper ?? ""))
    throw new Refusal('Claude Code would put values in place of "${…}" in its helper. Write "$NAME" there.');
}

export function unwrapRemote(
  editor: EntryEditor,
  { written, entry, client }: Subject,
  wrapper: Wrapper,
): void {
  const [urlKey = "", type] = valuesOf(wrapper, "--was").at(0)?.split("=") ?? [];
  if (!urlKeys.includes(urlKey) || wrapper.start > 0)
    throw new Refusal("Its proxy was written by hand, so its earlier form is not known. Edit it yourself.");
  const names = keyNames(client);
  const { program, list } = commandKeys(editor);
  editor.rename(["command"], urlKey);
  editor.replace(["command"], editor.items(list)[wrapper.server - (program ? 1 : 0)] ?? "");
  editor.remove(["args"]);
  editor.remove(["env_vars"]);
  if (type !== undefined && editor.has(["type"])) editor.replace(["type"], respelt(editor, type));
  else if (type !== undefined) editor.addAfter(["command"], "type", editor.spell(type));

  const variables = valuesOf(wrapper, "--header-env").flatMap((pair) =>
    Object.entries(namedValues([pair], "=")),
  );
  const stray = Object.keys(entry.env).find((name) => !variables.some(([, variable]) => variable === name));
  if (stray !== undefined) throw new Refusal(`Its variable ${stray} would be lost. Remove it first.`);
  editor.rename([names.env], names.headers);
  for (const [header, variable] of variables) editor.rename([names.env, variable], header);

  const inherited = variables.filter(([, variable]) => !Object.hasOwn(entry.env, variable));
  const fromFlags = {
    [names.helper]: valuesOf(wrapper, "--headers-helper").at(-1),
    bearer_token_env_var: valuesOf(wrapper, "--bearer-env").at(-1),
    env_http_headers: inherited.length > 0 ? Object.fromEntries(inherited) : undefined,
  };
  for (const key of [...idleKeys, ...urlKeys, names.headers, ...Object.keys(fromFlags)]) {
    const value = fromFlags[key];
    // The flags are what has been running. A client that rewrites its file may also have dropped the key.
    if (value === undefined || jsonEqual(value, ownValue(written, aside(key))))
      editor.rename([aside(key)], key);
    else {
      editor.remove([aside(key)]);
      editor.addAfter(["command"], key, editor.spell(value));
    }
  }
}
