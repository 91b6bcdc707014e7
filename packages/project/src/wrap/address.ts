// Other users can read a process's arguments, and npx logs them. So an address that may hold a key is a variable.
import { isHarmless } from "@capture-schemas/schema-core/internal";
import { addressVariable, type Wrapper } from "../client/wrapper.ts";
import type { EntryEditor } from "./editor.ts";
import { commandKeys, spliceWords } from "./local.ts";
import { keyNames, type Subject } from "./remote.ts";

const variable = "MCP_URL";

/** The client's own variables may stand for anything. */
export function mayHoldKey(url: string): boolean {
  return /[${]/.test(url) || !isHarmless("", url);
}

/** Moves the last word of a wrapped entry to its variables, as it is spelled. */
export function hideAddress(editor: EntryEditor, { entry, client }: Subject): void {
  const { list } = commandKeys(editor);
  const { env } = keyNames(client);
  const spelling = editor.items(list).at(-1) ?? "";
  spliceWords(editor, entry.words.length - 1, entry.words.length, [`env:${variable}`]);
  const last = Object.keys(entry.env).at(-1);
  if (last === undefined) editor.addAfter(list, env, editor.table({ [variable]: spelling }));
  else editor.addAfter([env, last], variable, spelling);
}

export function showAddress(editor: EntryEditor, { entry, client }: Subject, { server }: Wrapper): void {
  const name = addressVariable(entry.words[server]);
  if (name === undefined) return;
  const { program, list } = commandKeys(editor);
  const { env } = keyNames(client);
  const item = server - (program ? 1 : 0);
  editor.splice(list, item, item + 1, [editor.spelling([env, name])]);
  editor.remove(Object.keys(entry.env).length === 1 && editor.hasValue([env]) ? [env] : [env, name]);
}
