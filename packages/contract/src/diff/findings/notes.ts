import { nameWords } from "@capture-schemas/schema-core/internal";
import type { Finding } from "../change.ts";
import { said } from "../clause.ts";
import type { NoteEdit } from "../note-edits.ts";
import type { DiffRule } from "../rules.ts";
import { type ValueEdit, valueEdit } from "../summary/text-edit.ts";
import { wordsOf } from "../summary/words.ts";
import { nameAt, quoted } from "../wording.ts";

const keywordRules: Readonly<Record<string, DiffRule>> = {
  description: "description-changed",
  title: "description-changed",
  default: "default-changed",
};

/** What an edit to a schema's annotations means. `subject` names its place. */
export function noteFindings(edit: NoteEdit, subject: string): Finding[] {
  const { kind, keyword, where, pointer: path, before, after } = edit;
  const about = { path, where, values: [keyword, before, after] };
  if (kind === "undecided") {
    const message = `${subject} changed and was not compared, because ${keyword}`;
    return [{ rule: "undecided", message, path, where }];
  }
  if (kind === "openness") {
    const verb = `is now ${after ? "more" : "less"} open to undeclared properties` as const;
    return [{ rule: "additional-properties-changed", ...said({ subject, verb }), ...about }];
  }
  const named = kind === "annotation" ? keywordRules[keyword] : undefined;
  const name = `${named ? `the ${keyword}` : quoted(keyword)} of ${subject}`;
  const rule = named ?? (kind === "annotation" ? "annotation-changed" : "unknown-keyword-changed");
  if (kind === "unreadable") return [{ rule, message: `${name} changed and cannot be read`, ...about }];
  // Generators write this beside every parameter that may be left out.
  if (rule === "default-changed" && (before ?? after ?? null) === null) return [];
  if (rule !== "description-changed") return [{ rule, ...valueEdit(name, before, after), ...about }];
  const place = keyword === "description" ? subject : undefined;
  const finding = {
    ...proseFinding(rule, path, valueEdit(name, before ?? undefined, after ?? undefined, place)),
    ...about,
  };
  return [keyword === "title" && isLabel(edit) ? { ...finding, rule: "title-changed" } : finding];
}

/** An edit to text that is meant to be read, where white space and the last full stop change nothing. */
export function proseFinding(rule: DiffRule, path: string, edit: ValueEdit): Finding {
  const [old, next] = [edit.before, edit.after].map((text = "") => wordsOf(text).join(" "));
  if (!edit.text || old?.replace(/\.$/, "") !== next?.replace(/\.$/, "")) return { ...edit, rule, path };
  const { text, ...rest } = edit;
  const message = `${text.name} changed only in ${old === next ? "white space" : "its last full stop"}`;
  return { ...rest, message, rule: "respelled", path };
}

/** The model reads the titles in a schema, so one that does more than name its place counts as a description. */
function isLabel({ after: title = "", where }: NoteEdit): boolean {
  if (typeof title !== "string") return false;
  const name = nameAt(where) ?? "";
  return (
    (wordsOf(title).length <= 3 && title.length <= 60) || nameWords(title).join() === nameWords(name).join()
  );
}
