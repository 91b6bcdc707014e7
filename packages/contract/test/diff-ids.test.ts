import { diffCatalogs } from "@capture-schemas/contract";
import { expect, test } from "vitest";
import { object } from "./diff-support.ts";

const text = { type: "string" };
const variant = (kind: string, properties = {}, ...required: string[]) =>
  object({ kind: { const: kind }, ...properties }, ["kind", ...required]);
const union = (...oneOf: object[]) => ({ tools: [{ name: "t", inputSchema: object({ v: { oneOf } }) }] });

test("the id of a new demand in one variant accepts it there alone", () => {
  const [a, b] = ["a", "b"].map((kind) => variant(kind, { x: text }, "x"));
  const before = union(variant("a"), variant("b"));
  const ignore = diffCatalogs(before, union(a!, variant("b"))).changes.map(({ id }) => id);
  for (const after of [union(a!, b!), union(variant("a"), b!)]) {
    expect(diffCatalogs(before, after, { ignore }).changes).toMatchObject([
      { witness: { v: { kind: "b" } } },
    ]);
  }
});

test("a new demand names its variant, and is not confused with a new optional property in another", () => {
  const after = union(variant("a", { x: text }), variant("b", { x: text }, "x"));
  expect(diffCatalogs(union(variant("a"), variant("b")), after).changes).toMatchObject([
    {
      message: '`v.x` (where `kind` is "b") is new and required',
      path: expect.stringContaining("/oneOf/1/"),
    },
    { rule: "parameter-added", path: expect.stringContaining("/oneOf/0/") },
  ]);
});

test("one edit to every variant has an id for each, and one for the entry", () => {
  const limited = (maximum: number) => union(...["a", "b"].map((kind) => variant(kind, { n: { maximum } })));
  const { changes, summary } = diffCatalogs(limited(9), limited(5));
  expect(new Set(changes.map(({ id }) => id)).size).toBe(2);
  // Users have this id in their configs.
  expect(summary.map(({ id }) => id)).toEqual(["constraint-tightened/f4acc513fe"]);
});

const limiting = (maximum: number, names: string) => ({
  tools: names.split("").map((name) => ({ name, inputSchema: object({ n: { maximum } }) })),
});

test("an entry's id accepts all of it, and no entry with other changes", () => {
  const { summary } = diffCatalogs(limiting(9, "abc"), limiting(5, "abc"));
  const ignore = summary.map(({ id }) => ({ match: id }));
  expect(ignore).toHaveLength(1);
  expect(diffCatalogs(limiting(9, "abc"), limiting(5, "abc"), { ignore })).toMatchObject({
    changes: [],
    ignored: summary[0]!.ids.map((id) => ({ id, entryId: summary[0]!.id })),
    acceptedBreaks: summary,
  });
  expect(diffCatalogs(limiting(9, "abcd"), limiting(5, "abcd"), { ignore }).ignored).toEqual([]);
  expect(diffCatalogs(limiting(9, "abc"), limiting(4, "abc"), { ignore }).ignored).toEqual([]);
});

test("an entry's id works beside other entries, whichever was written first", () => {
  const diff = (...ignore: string[]) => diffCatalogs(limiting(9, "abc"), limiting(5, "abc"), { ignore });
  for (const { summary } of [diff(), diff("constraint-tightened:a")])
    expect(diff("constraint-tightened:a", summary[0]!.id).changes).toEqual([]);
});

test("a forbidden change gives way to an id, and not to a rule", () => {
  const diff = (...ignore: string[]) =>
    diffCatalogs(limiting(5, "ab"), limiting(9, "ab"), { ignore, forbid: ["constraint-loosened:a"] });
  const { changes } = diff("constraint-loosened");
  expect(changes).toMatchObject([{ tool: "a" }]);
  expect(diff("constraint-loosened", changes[0]!.id).changes).toEqual([]);
});
