// Puts the proxy's words before a server's command, and takes them away again.
import type { Entry } from "../client/entry.ts";
import { valuesOf, type Wrapper } from "../client/wrapper.ts";
import type { EntryEditor } from "./editor.ts";
import { Refusal } from "./refusal.ts";

type CommandKeys = { readonly program: readonly string[] | undefined; readonly list: readonly string[] };

/** Where a command's words are. OpenCode has them all in one list, and Zed may have them one level down. */
export function commandKeys(editor: EntryEditor): CommandKeys {
  if (editor.isList(["command"])) return { program: undefined, list: ["command"] };
  return editor.has(["command", "path"])
    ? { program: ["command", "path"], list: ["command", "args"] }
    : { program: ["command"], list: ["args"] };
}

/** Replaces the words from `from` up to `to`, which must not include the first. */
export function spliceWords(editor: EntryEditor, from: number, to: number, words: readonly string[]): void {
  const { program, list } = commandKeys(editor);
  const skipped = program ? 1 : 0;
  editor.splice(
    list,
    from - skipped,
    to - skipped,
    words.map((word) => editor.spell(word)),
  );
}

/** `proxy` is the proxy's command with its flags. `--was` notes what the entry's new form would not show. */
export function wrapLocal(editor: EntryEditor, { words }: Entry, proxy: readonly string[]): void {
  const { program, list } = commandKeys(editor);
  const spell = (each: readonly string[]): string[] => each.map((word) => editor.spell(word));
  // On Windows, `cmd /c` is how a client gets to run npx, and the proxy needs it as much.
  const isThroughCmd = /^cmd(?:\.exe)? \/c npx$/i.test(words.slice(0, 3).join(" "));
  const hasList = editor.has(list);
  const inProgram = words.length - (hasList ? editor.items(list).length : 0);
  if (isThroughCmd && inProgram <= 1) return spliceWords(editor, 2, 2, [...proxy, "--"]);
  if (program === undefined) return editor.splice(list, 0, 0, spell([...proxy, "--"]));

  const was = [
    ...(hasList ? [] : ["--was", "args=none"]),
    ...(inProgram > 1 ? ["--was", `words=${inProgram}`] : []),
  ];
  const [launcher = "", ...own] = spell([...proxy, ...was, "--"]);
  const items = [...own, ...(inProgram > 1 ? spell(words.slice(0, inProgram)) : [editor.spelling(program)])];
  editor.replace(program, launcher);
  if (hasList) editor.splice(list, 0, 0, items);
  else editor.addAfter(program, "args", editor.spell(items));
}

export function unwrapLocal(editor: EntryEditor, { words }: Entry, wrapper: Wrapper): void {
  const { program, list } = commandKeys(editor);
  const { start, server } = wrapper;
  if (start > 0 || program === undefined) return spliceWords(editor, start, server, []);

  const was = new URLSearchParams(valuesOf(wrapper, "--was").join("&"));
  const end = server + (Number(was.get("words")) || 1);
  const first = editor.items(list)[server - 1];
  if (first === undefined) throw new Refusal("Its proxy is followed by no command.");
  const line = words.slice(server, end).map((word) => (/^$|\s/.test(word) ? `"${word}"` : word));
  editor.replace(program, line.length > 1 ? editor.spell(line.join(" ")) : first);
  if (was.has("args") && end >= words.length) editor.remove(list);
  else editor.splice(list, 0, end - 1, []);
}
