import { jsonEqual } from "../json.ts";
import { type Draft, draftsIn, withNotes } from "./draft.ts";

/** Keywords that tell about a value and refuse none. */
export const annotationKeywords: readonly string[] = [
  "title",
  "description",
  "deprecated",
  "readOnly",
  "writeOnly",
  "default",
  "examples",
  "format",
  "contentEncoding",
  "contentMediaType",
];

/** A draft that also demands `extra`, spelled as zod spells a chain of checks. Annotations of `extra` win. */
export function constrain(draft: Draft, extra: Draft): Draft {
  const { "~notes": notes, ...keywords } = extra;
  const merged = { ...draft };
  for (const [keyword, value] of Object.entries(keywords)) addKeyword(merged, keyword, value);
  keepTighter(merged, "minimum", "exclusiveMinimum", 1);
  keepTighter(merged, "maximum", "exclusiveMaximum", -1);
  return withNotes(merged, notes);
}

function addKeyword(draft: Draft, keyword: string, value: unknown): void {
  const present = draft[keyword];
  const allOf = draftsIn(draft.allOf);
  if (jsonEqual(present, value) || allOf.some((part) => jsonEqual(part, { [keyword]: value }))) return;

  if (keyword === "pattern" && (present !== undefined || allOf.some((part) => "pattern" in part))) {
    draft.allOf = [...allOf, ...(present === undefined ? [] : [{ pattern: present }]), { pattern: value }];
    delete draft.pattern;
  } else if (present === undefined || annotationKeywords.includes(keyword) || keyword.startsWith("x-")) {
    draft[keyword] = value;
  } else if (typeof present === "number" && typeof value === "number" && keyword !== "multipleOf") {
    draft[keyword] = /^(min|exclusiveMin)/.test(keyword)
      ? Math.max(present, value)
      : Math.min(present, value);
  } else if (
    keyword === "type" &&
    [present, value].every((type) => type === "number" || type === "integer")
  ) {
    draft.type = "integer";
  } else {
    draft.allOf = [...allOf, ...(keyword === "allOf" ? draftsIn(value) : [{ [keyword]: value }])];
  }
}

function keepTighter(draft: Draft, inclusive: string, exclusive: string, direction: 1 | -1): void {
  const [closed, open] = [draft[inclusive], draft[exclusive]];
  if (typeof closed !== "number" || typeof open !== "number") return;
  delete draft[(open - closed) * direction >= 0 ? inclusive : exclusive];
}
