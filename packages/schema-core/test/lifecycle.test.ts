import { aliasesOf, isDeprecated } from "@capture-schemas/schema-core/internal";
import { expect, test } from "vitest";

test.each([
  { deprecated: true },
  { annotations: { deprecated: true } },
  { _meta: { deprecated: true } },
  { inputSchema: { deprecated: true } },
  { title: "Find notes (Deprecated)" },
  { annotations: { title: "[DEPRECATED] Find notes" } },
  ...[
    "Deprecated",
    "Deprecated. Give `query`.",
    "[DEPRECATED: call search] Finds notes.",
    "(deprecated) Finds notes.",
    "**Deprecated**: call search.",
    "⚠️ DEPRECATED - call search",
    "Finds notes. DEPRECATED: call search.",
    "Finds notes.\n\nDeprecated in favour of search.",
    "Finds notes. This tool is deprecated and will go in June.",
    "@deprecated call search",
  ].map((description) => ({ description })),
])("%j is marked deprecated", (definition) => {
  expect(isDeprecated(definition)).toBe(true);
});

test.each([
  true,
  { deprecated: false },
  { title: "List deprecated packages" },
  { properties: { deprecated: true } },
  ...[
    "Lists deprecated packages.",
    "Hints: 1. Give an id 2. DEPRECATED: do not give a name.",
    "Hints:\n1. Give an id. Deprecated: names.",
    `${"Give an id. ".repeat(40)}DEPRECATED: do not give a name.`,
    "Deprecated packages are left out.",
    "How to sort. `rank` and `score` are deprecated.",
    "One of `fast` (deprecated) or `exact`.",
    "Replaces find_notes, which is deprecated.",
    "Finds notes.\n\nArgs:\n    q: The text. Deprecated, give query.",
    "The state:\n- active\n- deprecated",
    'The state. "deprecated": no longer sold.',
  ].map((description) => ({ description })),
])("%j is not marked deprecated", (definition) => {
  expect(isDeprecated(definition)).toBe(false);
});

test("only lists of names count as aliases", () => {
  const entry = { formerly: ["find", 1], parameters: { query: ["q"], limit: "max" } };
  expect(aliasesOf({ name: "search", _meta: { "capture-schemas/formerly": entry } })).toEqual({
    formerly: ["find"],
    parameters: new Map([
      ["query", ["q"]],
      ["limit", []],
    ]),
  });
  expect(aliasesOf({ name: "search", _meta: null })).toEqual({ formerly: [], parameters: new Map() });
});
