// Wraps or unwraps one entry in a file's text. Nothing here touches the disk.
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { jsonEqual, valueAt } from "@capture-schemas/schema-core/internal";
import type { ClientFile } from "../client/client-file.ts";
import { type Entry, readEntry } from "../client/entry.ts";
import { isPersonal, parseSettings } from "../client/files.ts";
import { mergeHeaders } from "../client/headers.ts";
import { findWrapper, throughWrapper, type Wrapper } from "../client/wrapper.ts";
import { hideAddress, mayHoldKey, showAddress } from "./address.ts";
import { EntryEditor } from "./editor.ts";
import { assertFound, type Copy, launcher } from "./launcher.ts";
import { spliceWords, unwrapLocal, wrapLocal } from "./local.ts";
import { lockFlags } from "./lock-flags.ts";
import { Refusal } from "./refusal.ts";
import { type Subject, unwrapRemote, wrapRemote } from "./remote.ts";

/** One entry, in one version of its file's text. */
export type Draft = Subject & {
  readonly clientFile: ClientFile;
  readonly path: readonly string[];
  readonly text: string;
};

const lockOwnFlags = ["--lock", "--unpinned"];
const ownFlags = [
  ...lockOwnFlags,
  "--was",
  "--header-env",
  "--bearer-env",
  "--headers-helper",
  "--helper-secrets",
];

export function draftOf(clientFile: ClientFile, path: readonly string[], text: string): Draft {
  const { client, file } = clientFile;
  const written = valueAt(parseSettings(text, file, client.name === "codex"), path);
  return { clientFile, client, path, text, written, entry: readEntry(written, clientFile) };
}

/** `lock` is the pin's folder. An entry that is wrapped is brought up to date. */
export function wrapEntry(draft: Draft, lock: string, copy: Copy): Draft {
  const { entry, clientFile } = draft;
  const own = launcher(clientFile, copy);
  const flags = lockFlags(lock, throughWrapper(entry), clientFile);
  const wrapper = findWrapper(entry.words);
  if (wrapper) return edited(draft, (editor) => renew(editor, entry, wrapper, own, flags));

  assertFound(own[0] ?? "", entry, clientFile);
  const readsSecrets = entry.headersHelper && draft.client.name === "claude-code" && isPersonal(clientFile);
  const proxy = [...own, "proxy", ...flags, ...(readsSecrets ? ["--helper-secrets"] : [])];
  const wrapped =
    entry.words.length > 0
      ? edited(draft, (editor) => wrapLocal(editor, entry, proxy))
      : wrappedRemote(draft, proxy);
  if (unwrapEntry(wrapped).text === draft.text) return wrapped;
  throw new Refusal(
    "It is written in a way that could not be given back byte for byte. Write it in its client's usual form.",
  );
}

function wrappedRemote(draft: Draft, proxy: readonly string[]): Draft {
  const wrapped = edited(draft, (editor) => wrapRemote(editor, draft, proxy));
  return mayHoldKey(draft.entry.url ?? "")
    ? edited(wrapped, (editor) => hideAddress(editor, wrapped))
    : wrapped;
}

export function unwrapEntry(draft: Draft): Draft {
  const { entry } = draft;
  const wrapper = findWrapper(entry.words);
  if (wrapper === undefined) return draft;
  const added = wrapper.flags.find(({ name }) => !ownFlags.includes(name));
  if (added) throw new Refusal(`Its proxy has ${added.name}, which would be lost. Remove that flag first.`);
  if (!wrapper.isRemote) return edited(draft, (editor) => unwrapLocal(editor, entry, wrapper));
  const shown = edited(draft, (editor) => showAddress(editor, draft, wrapper));
  return edited(shown, (editor) => unwrapRemote(editor, shown, wrapper));
}

/** A launcher that the user chose stays, and so do the flags that the user added. */
function renew(
  editor: EntryEditor,
  { words }: Entry,
  { proxy, flags }: Wrapper,
  own: readonly string[],
  wanted: readonly string[],
): void {
  const namesRelease = /^capture-schemas@\d+\.\d+\.\d+/.test(words[proxy - 1] ?? "");
  if (namesRelease && own.includes("-y")) spliceWords(editor, proxy - 1, proxy, own.slice(-1));
  const present = flags.filter(({ name }) => lockOwnFlags.includes(name));
  const presentWords = present.flatMap(({ name, value }) => [name, value]);
  if (jsonEqual(presentWords, wanted)) return;
  for (const [index, { start, end }] of present.entries())
    spliceWords(editor, start, end, index === 0 ? wanted : []);
}

/** The draft after an edit, which must leave the server that the entry stands for as it was. */
function edited(draft: Draft, edit: (editor: EntryEditor) => void): Draft {
  const { clientFile, path, text, entry } = draft;
  const editor = new EntryEditor(text, path, draft.client.name === "codex");
  edit(editor);
  try {
    const next = draftOf(clientFile, path, editor.result());
    if (jsonEqual(serverIn(next.entry), serverIn(entry))) return next;
  } catch (error) {
    if (!(error instanceof CaptureSchemasError)) throw error;
  }
  throw new Refusal("Editing it would change what it means. Write it in its client's usual form.");
}

function serverIn(entry: Entry): object {
  const { words, url, headers, headerVariables, tokenVariable, headersHelper, env } = throughWrapper(entry);
  return words.length > 0
    ? { words, env }
    : { url, headers: mergeHeaders(headers), headerVariables, tokenVariable, headersHelper };
}
