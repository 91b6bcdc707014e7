import { diffCatalogs } from "@capture-schemas/contract";
import fc from "fast-check";
import { expect, test } from "vitest";
import { object } from "./diff-support.ts";

const string = { type: "string" };
const taking = (properties: object, required: string[] = [], rest = {}) => ({
  inputSchema: object(properties, required, rest),
});

/** The tools are named a, b, c and so on. */
function diff(before: object[], after: object[]) {
  const catalog = (tools: object[]) => ({ tools: tools.map((tool, n) => ({ name: "abcd"[n]!, ...tool })) });
  return diffCatalogs(catalog(before), catalog(after));
}

const closed = { additionalProperties: false };
const tagged = (kind: string, properties = {}) => object({ kind: { const: kind }, ...properties }, ["kind"]);
const twice = (tool: object) => [tool, tool];
const described = (...texts: string[]) => texts.map((description) => ({ description }));
const said = (description: string) => ({ description });

test.each([
  [
    "one change to several tools",
    twice(taking({})),
    twice(taking({ w: string }, ["w"])),
    ["a,b: `w` is new and required"],
  ],
  [
    "several bounds of a parameter, after what is gone",
    [taking({ n: { type: "number" } }), {}, {}],
    [taking({ n: { type: "integer", minimum: 1, maximum: 9 } })],
    ["b,c: the tools are gone", "a: `n` must now be an integer (was a number), at least 1 and at most 9"],
  ],
  [
    "several new parameters",
    [taking({})],
    [taking({ x: string, y: string })],
    ["a: `x` and `y` are new and optional"],
  ],
  [
    "one widening of many parameters",
    [taking({ w: string, x: string, y: string, z: string })],
    [taking(Object.fromEntries(["w", "x", "y", "z"].map((name) => [name, { type: ["string", "null"] }])))],
    ["a: some parameters may now be a string or null (was a string): `w`, `x`, `y` and `z`"],
  ],
  [
    "objects that an SDK opens",
    twice(
      taking({ o: object({ q: string }, [], { additionalProperties: false }) }, [], {
        additionalProperties: false,
      }),
    ),
    twice(taking({ o: object({ q: string }) })),
    ["a,b: objects are now more open to undeclared properties"],
  ],
  [
    "the respellings and open objects of an upgrade",
    [taking({ q: string }, [], { additionalProperties: false }), {}],
    [taking({ q: string }), { execution: { taskSupport: "forbidden" } }],
    ["a,b: definitions are written differently, and some objects are now more open to undeclared properties"],
  ],
  ["titles", twice({}), [{ title: "A" }, { title: "B" }], ["a,b: display titles were added"]],
  [
    "parameters that leave an open object",
    [taking({ x: string, y: string, z: string })],
    [taking({ z: string })],
    ["a: `x` and `y` are gone, though no call is rejected for sending them"],
  ],
  [
    "hints",
    twice({}),
    twice({ annotations: { readOnlyHint: true, openWorldHint: false } }),
    [
      "a,b: each now says that it stays within a closed world (`openWorldHint` is false) and is read-only (`readOnlyHint` is true)",
    ],
  ],
  [
    "one edit to different texts",
    described("Find a note (by id)", "Add a note."),
    described("Find a note (by id). Needs a key.", "Add a note. Needs a key."),
    ['a,b: the description gained "Needs a key."'],
  ],
  [
    "the descriptions of a tool's parameters",
    [taking({ x: said("One"), y: said("Two") })],
    [taking({ x: said("First"), y: said("Second") })],
    ["a: the descriptions of `x` and `y` changed"],
  ],
  [
    "one edit to a schema that has several names",
    [
      taking({ state: { enum: ["on", "off"] } }),
      taking({ filter: object({ status: { enum: ["on", "off"] } }) }),
    ],
    [taking({ state: { enum: ["on"] } }), taking({ filter: object({ status: { enum: ["on"] } }) })],
    ['a,b: `state` can no longer be "off" (in `a`); likewise `filter.status` in `b`'],
  ],
  [
    "a parameter that leaves closed and open objects",
    [taking({ x: string }), taking({ x: string }, [], closed), taking({ y: string }, [], closed)],
    [taking({}), taking({}, [], closed), taking({}, [], closed)],
    ["b,a: `x` is gone", "c: `y` is gone"],
  ],
  [
    "a sentence that descriptions gain beside edits of their own",
    described("Find a note.", "Add a note to the book, by its name."),
    described("Find a note. Needs a key.", "Append a note to the book, by its name. Needs a key."),
    ['a,b: the description gained "Needs a key.", among other edits'],
  ],
  [
    "a note that each description gains with its own ending",
    described("Apply a file.", "Patch a file."),
    described(
      "Apply a file. The path is read on the server's own disk; use `manifest`.",
      "Patch a file. The path is read on the server's own disk; use `patch`.",
    ),
    [`a,b: the description gained "The path is read on the server's own disk;", among other edits`],
  ],
  [
    "an alternative that narrows, and so overlaps the others less",
    [taking({ v: { oneOf: [tagged("p", { x: string }), object({ kind: {} }, ["kind"])] } })],
    [taking({ v: { oneOf: [tagged("p", { x: string }), tagged("q")] } })],
    ['a: `v.kind` (in an object with just `kind`) must now be "q"'],
  ],
  [
    "the values that a long list loses and gains",
    [taking({ x: { enum: [..."abcdefghijklmnop".split(""), null] } })],
    [taking({ x: { enum: "ijklmnopq".split("") } })],
    ['a: `x` can no longer be null, "a", "b", "c", "d", "e", "f", "g" or "h"', 'a: `x` can now be "q"'],
  ],
  [
    "a list of values that also takes null",
    [taking({ x: string })],
    [taking({ x: { enum: ["on", null] } })],
    ['a: `x` must now be "on" or null'],
  ],
  [
    "an object that becomes free-form",
    [taking({ o: object({ x: string }, [], closed) })],
    [taking({ o: { type: "object" } })],
    ["a: `o.x` is no longer declared, though its object takes any key"],
  ],
  [
    "the two ends of a move between variants",
    [taking({ v: { oneOf: [tagged("p", { x: string }), tagged("q")] } })],
    [taking({ v: { oneOf: [tagged("p"), tagged("q", { x: string })] } })],
    [
      'a: `v.x` (in an object whose `kind` is "p") is gone, though no call is rejected for sending it',
      'a: `v.x` (in an object whose `kind` is "q") is new and optional',
    ],
  ],
])("%s are said once", (_, before, after, lines) => {
  const { summary, changes } = diff(before, after);
  expect(summary.map(({ tools, message }) => `${tools.join()}: ${message}`)).toEqual(lines);
  expect(summary.flatMap(({ ids }) => ids).sort()).toEqual(changes.map(({ id }) => id).sort());
});

test("a switch to snake case is one entry for the tools, and one for their parameters", () => {
  const catalog = (spell: (name: string) => string) => ({
    tools: [
      { name: spell("getPage"), ...taking({ [spell("pageId")]: string }) },
      { name: spell("getUser"), ...taking({ [spell("userId")]: string }) },
    ],
  });
  const { summary } = diffCatalogs(
    catalog(String),
    catalog((name) => name.replace(/[A-Z]/, "_$&").toLowerCase()),
  );
  expect(summary.map(({ message }) => message)).toMatchInlineSnapshot(`
    [
      "the tools are gone, probably renamed: \`getPage\` to \`get_page\` and \`getUser\` to \`get_user\`",
      "\`pageId\` is gone, probably renamed to \`page_id\`, though no call is rejected for sending it (in \`get_page\`); likewise \`userId\` to \`user_id\` in \`get_user\`",
    ]
  `);
  expect(Object.keys(summary[1]!.aliases!)).toEqual(["get_page", "get_user"]);
});

test("a respelling has an entry only when there is nothing else to say", () => {
  const respelled = { execution: { taskSupport: "forbidden" } };
  expect(diff([{}], [respelled]).summary).toMatchObject([{ rule: "respelled" }]);
  expect(diff([{}], [respelled, {}]).summary).toMatchObject([{ rule: "tool-added" }]);
});

test("an edit is shown with the words around it, and the change has both texts whole", () => {
  const middle =
    "Finds notes in the notebook by their words, and returns the title, the date and the first lines of each.";
  const [before, after] = [`Quickly. ${middle} Reads only.`, `Fast. ${middle} Also deletes each match.`];
  const { changes, summary } = diff(described(before), described(after));
  expect(changes).toMatchObject([{ before, after }]);
  expect(summary[0]!.edits![0]!.words.map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    "removed: Quickly.",
    "added: Fast.",
    "kept: Finds notes in the notebook by … and the first lines of each.",
    "removed: Reads only.",
    "added: Also deletes each match.",
  ]);
});

test("an edit names the tool whose words are around it, unless all have the same", () => {
  const tools = (verb: string, ...nouns: string[]) =>
    described(...nouns.map((noun) => `${verb} the ${noun} that hold all of the given words.`));
  const editsFor = (...nouns: string[]) =>
    diff(tools("Finds", ...nouns), tools("Drops", ...nouns)).summary.flatMap(({ edits }) => edits ?? []);
  expect(editsFor("notes", "pages")).toMatchObject([{ tool: "a" }]);
  expect(editsFor("notes", "notes").map(({ tool }) => tool)).toEqual([undefined]);
});

test("a pass's version of a description shows only the edits that are its own", () => {
  const text = (verb: string, ending: string) => ({
    name: "a",
    description: `${verb} the notes that hold all of the given words, ${ending}`,
  });
  const catalog = (verb: string, ending: string) => ({
    tools: [text(verb, "at home.")],
    passes: Object.entries({ echo: "at work.", own: ending }).map(([name, end]) => ({
      name,
      tools: ["a"],
      variants: [text(verb, end)],
    })),
  });
  const { summary } = diffCatalogs(catalog("Finds", "slowly."), catalog("Drops", "for good."));
  expect(summary.map(({ message, passes, ids }) => [message, passes, ids.length])).toEqual([
    ['the description has "Drops" in place of "Finds"', undefined, 2],
    ['the description has "for good." in place of "slowly."', ["own"], 1],
  ]);
});

test("no added word is hidden, however long the text is and whichever field holds it", () => {
  const words = fc.array(fc.constantFrom("find", "a", "note.", "Then", "stop,"), {
    maxLength: 150,
    size: "max",
  });
  const field = fc.constantFrom(
    said,
    (text: string) => taking({ q: said(text), r: { examples: [text] } }),
    (text: string) => ({ _meta: { text } }),
  );
  fc.assert(
    fc.property(words, words, words, field, (old, head, tail, holding) => {
      const text = (word: string) => holding([...head, word, ...tail].join(" "));
      const { summary } = diff(twice(holding(old.join(" "))), [text("SECRET"), text("HIDDEN")]);
      expect(JSON.stringify(summary)).toContain("SECRET");
      expect(JSON.stringify(summary)).toContain("HIDDEN");
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ["major", taking({})],
  ["major", taking({ q: { pattern: "^(a+)\\1$" } })],
  ["minor", taking({ q: { pattern: "^(a)\\1$" }, r: string })],
  ["patch", { ...taking({ q: { pattern: "^(a)\\1$" } }), title: "A", description: "Finds." }],
  ["none", taking({ q: { allOf: [{ pattern: "^(a)\\1$" }] } })],
])("the bump is %s for %j", (bump, after) => {
  expect(diff([taking({ q: { pattern: "^(a)\\1$" } })], [after]).bump).toBe(bump);
});
