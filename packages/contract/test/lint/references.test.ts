import { lintCatalog, lintTargets } from "@capture-schemas/contract";
import { expect, test } from "vitest";
import { closed, findings, found, numbered, p, taking, text, tool } from "./support.ts";

const ref = (name: string | number) => ({ $ref: `#/$defs/${name}` });

test.each([
  ["an escaped pointer", taking({ $ref: "#/$defs/a~1b%20c" }, { $defs: { "a/b c": text } })],
  ["an anchor", taking({ $ref: "#isbn" }, { $defs: { Isbn: { $anchor: "isbn" } } })],
  ["a boolean", taking(ref("Any"), { $defs: { Any: true } })],
  [
    "the schema's own address",
    taking({ $ref: "https://example.com/a#/$defs/T" }, { $id: "https://example.com/a", $defs: { T: text } }),
  ],
  [
    "a bundled schema",
    taking({ $ref: "b" }, { $id: "https://example.com/a", $defs: { B: { $id: "https://example.com/b" } } }),
  ],
  [
    "a pointer inside a bundled schema",
    taking({ $id: "https://example.com/b", items: ref("T"), $defs: { T: text } }),
  ],
])("a reference to %s resolves", (_, subject) => {
  expect(found("mcp", subject)).toEqual([]);
});

test.each(["#/$defs/Gone", "#/constructor", "#/type", "#nowhere", "#/%"])("%s dangles", ($ref) => {
  expect(found("mcp", taking({ $ref }))).toEqual([`error dangling-ref ${p}/$ref`]);
});

test("a definition is checked once, where it is written, even outside $defs", () => {
  const list = { $ref: "#/components/List" };
  const subject = tool(closed({ a: list, b: list }, { components: { List: { type: "array" } } }));
  expect(found("openai", subject)).toEqual(["error array-items /inputSchema/components/List"]);
});

test("the root's rules look through a root reference", () => {
  const $defs = { A: ref("B"), B: closed({ "a b": text }, { oneOf: [{}] }) };
  expect(found("anthropic", tool({ type: "object", ...ref("A"), $defs }))).toEqual([
    "error root-combinator /inputSchema/$defs/B/oneOf",
    "error property-name /inputSchema/$defs/B/properties/a b",
  ]);
});

test("recursion is a cycle that the root reaches, not a definition used twice", () => {
  const shared = tool(
    closed({ a: ref("T"), b: ref("T") }, { $defs: { T: text, Unused: closed({ next: ref("Unused") }) } }),
  );
  expect(found("anthropic-strict", shared)).toEqual(["warning unused-definition /inputSchema/$defs"]);
  const mutual = taking(ref("A"), { $defs: { A: closed({ b: ref("B") }), B: closed({ a: ref("A") }) } });
  expect(found("anthropic-strict", mutual)).toEqual([
    "error recursive-schema /inputSchema/$defs/B/properties/a/$ref",
  ]);
});

test("a cycle that is entered in the middle is reported at its reference", () => {
  const subject = taking(ref("A/properties/next"), { $defs: { A: closed({ next: ref("A") }) } });
  expect(found("anthropic-strict", subject)).toEqual([
    "error recursive-schema /inputSchema/$defs/A/properties/next/$ref",
  ]);
});

test("a loop through a union never reaches a value", () => {
  expect(found("mcp", taking(ref("A"), { $defs: { A: { anyOf: [text, ref("A")] } } }))).toEqual([
    "error ref-loop /inputSchema/$defs/A/anyOf/1/$ref",
  ]);
});

test("a definition that only unused ones refer to is unused, and one used in part is not", () => {
  const $defs = { Part: closed({ a: text }), A: closed({ b: ref("B") }), B: text };
  expect(findings("mcp", taking(ref("Part/properties/a"), { $defs }))).toMatchObject([
    {
      rule: "unused-definition",
      message: expect.stringMatching(/^Nothing uses "A" and "B", which cost about \d+ tokens/),
    },
  ]);
});

const chain = (length: number, link: (next: object) => object) =>
  taking(ref(0), {
    $defs: Object.fromEntries(
      numbered(length + 1, (index) => [index, index < length ? link(ref(index + 1)) : text]),
    ),
  });

test.each([
  ["an expansion bomb", chain(200, (next) => closed({ a: next, b: next })), "201 levels"],
  ["a chain too long for the call stack", chain(6000, (next) => closed({ a: next })), "6,001 levels"],
])("%s is measured without being expanded", (_, subject, depth) => {
  const { findings } = lintCatalog({ tools: [subject] }, { targets: lintTargets });
  expect(
    findings.filter(({ target, rule }) => target === "openai-strict" && rule === "schema-depth"),
  ).toMatchObject([{ message: expect.stringContaining(depth) }]);
});
