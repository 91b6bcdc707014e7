import { isJsonObject, jsonEqual, ownValue, toPointer } from "@capture-schemas/schema-core/internal";
import type { Finding } from "../change.ts";
import { proseFinding } from "./notes.ts";
import type { DiffRule } from "../rules.ts";
import { valueEdit } from "../summary/text-edit.ts";
import { quoted } from "../wording.ts";

/** A field that differs, found by going down to the keys that differ. */
export type FieldEdit = {
  readonly path: readonly string[];
  readonly before: unknown;
  readonly after: unknown;
};

export function keysOf(a: object, b: object): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
}

export function fieldEdits(path: readonly string[], before: unknown, after: unknown): FieldEdit[] {
  if (jsonEqual(before, after)) return [];
  const [old, next] = [before ?? {}, after ?? {}];
  if (!isJsonObject(old) || !isJsonObject(next) || jsonEqual(old, next)) return [{ path, before, after }];
  return keysOf(old, next).flatMap((key) =>
    fieldEdits([...path, key], ownValue(old, key), ownValue(next, key)),
  );
}

/** An edit that falls under `rule`, unless it is to a description or a title, or only a spelling. */
export function fieldFinding(edit: FieldEdit, rule: DiffRule, place?: string): Finding {
  const { before, after } = edit;
  const ofWhat = place === undefined ? "" : ` of ${place}`;
  const [name, path] = [edit.path.join("."), toPointer(edit.path)];
  // Some serialisers write null for what is not set.
  if (jsonEqual(before ?? undefined, after ?? undefined)) return respelling(edit);
  if (path === "/description") {
    const words = valueEdit(`the description${ofWhat}`, before ?? undefined, after ?? undefined, place);
    return proseFinding("description-changed", path, words);
  }
  if (path === "/title" || path === "/annotations/title") {
    return { rule: "title-changed", path, ...valueEdit(`the title${ofWhat}`, before, after) };
  }
  return { rule, path, ...valueEdit(`${quoted(name)}${ofWhat}`, before, after) };
}

export function respelling(
  { path, before, after }: FieldEdit,
  why = "is written differently and means the same",
): Finding {
  const message = `${quoted(path.join("."))} ${why}`;
  return { rule: "respelled", path: toPointer(path), message, values: [before, after] };
}
