import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  annotateTools,
  assertToolCounts,
  auditAnnotations,
  inferAnnotations,
} from "@capture-schemas/annotations";

const coded = (code: string, text: string | RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(text) });
const toolsNamed = (...names: string[]) => names.map((name) => ({ name }));

describe("the prefix preset", () => {
  test.each([
    ...["search", "filter", "get", "list", "show", "run"].map((verb) => [
      `${verb}_a`,
      "read",
      { readOnlyHint: true },
    ]),
    ["delete_a", "destructive", { destructiveHint: true }],
    ...["remove_a", "batch_delete_a", "getA", "Get_a", "get", "frobnicate"].map((name) => [
      name,
      "write",
      {},
    ]),
  ] as [string, string, object][])("%s is %s", (name, kind, hints) => {
    const { kind: actual, inferred } = inferAnnotations(name, "prefix");
    expect([actual, inferred]).toEqual([kind, hints]);
  });

  test("a gate or an exception is destructive", () => {
    const inputSchema = { properties: { confirm: { const: true } }, required: ["confirm"] };
    const tools = [{ name: "remove_a", inputSchema }, ...toolsNamed("remove_b", "remove_c")];
    expect(annotateTools(tools, { preset: "prefix", exceptions: { remove_b: "destructive" } })).toStrictEqual(
      [
        { name: "remove_a", inputSchema, annotations: { destructiveHint: true } },
        { name: "remove_b", annotations: { destructiveHint: true } },
        { name: "remove_c" },
      ],
    );
  });
});

test("annotateTools keeps a tool's other fields, and wants an array", () => {
  const handler = () => {};
  expect(annotateTools([{ name: "get_a", handler }], "prefix")).toEqual([
    { name: "get_a", handler, annotations: { readOnlyHint: true } },
  ]);
  expect(() => annotateTools({ tools: [] } as any, "prefix")).toThrow(coded("INVALID_CATALOG", "no list"));
});

describe("an author's convention", () => {
  const convention = {
    read: ["get", "list", "ask", "*_report", "/^peek/i"],
    additive: ["create"],
    write: ["update"],
    destructive: ["zap", /^danger/g],
    exceptions: { get_token: "write" },
  } as const;

  test.each([
    ["acme_ask_question", "read"],
    ["sales_report", "read"],
    ["PeekQueue", "read"],
    ["zap_report", "destructive"],
    ["danger_a", "destructive"],
    ["danger_b", "destructive"],
    ["get_token", "write"],
    ["get_or_create_user", "write"],
    ["get_and_delete_user", "unknown"],
    ["purge_list", "unknown"],
    ["search_users", "unknown"],
    ["constructor", "unknown"],
  ])("%s is %s", (name, kind) => expect(inferAnnotations(name, convention).kind).toBe(kind));

  test("a named preset decides what the lists leave", () => {
    const kindOf = (name: string) => inferAnnotations(name, { ...convention, preset: "words" }).kind;
    expect(["search_users", "get_and_delete_user"].map(kindOf)).toEqual(["read", "destructive"]);
  });

  test("only a write whose every verb adds is said not to destroy", () => {
    const hintOf = (name: string) => inferAnnotations(name, convention).inferred.destructiveHint;
    expect(["create_a", "get_or_create_a", "create_or_update_a", "create_or_replace_a"].map(hintOf)).toEqual([
      false,
      false,
      undefined,
      undefined,
    ]);
  });

  test("idempotence goes by verb, the open world by server and titles by name", () => {
    const options = { idempotent: ["set", "get"], openWorld: false, titles: true };
    expect(inferAnnotations("setUserName", options).inferred).toEqual({
      title: "Set user name",
      readOnlyHint: false,
      idempotentHint: true,
      openWorldHint: false,
    });
    expect(inferAnnotations("get_a", options).inferred.idempotentHint).toBeUndefined();
    expect(inferAnnotations("set_and_send", options).inferred.idempotentHint).toBeUndefined();
    expect(inferAnnotations({ name: "a", title: "Mine" }, options).annotations).toEqual({
      openWorldHint: false,
    });
  });

  test.each([
    ["word", /"word" is not a known preset/, /Did you mean "words"/],
    [null, /neither a preset's name nor an object/, /"prefix"/],
    [{ reads: [] }, /"reads" is not a known option/, /Did you mean "read"/],
    [{ read: "get" }, /"read" is not a list/, /Give a list/],
    [{ read: [7] }, /not text/, /a verb/],
    [{ read: ["get_"] }, /neither a verb nor a pattern/, /"get_\*"/],
    [{ read: ["getUser"] }, /neither a verb nor a pattern/, /exceptions/],
    [{ read: ["^get_.*"] }, /neither a verb nor a pattern/, /regular expression/],
    [{ read: ["get_.*"] }, /neither a verb nor a pattern/, /regular expression/],
    [{ read: ["/(/"] }, /Invalid regular expression/, /Correct/],
    [{ exceptions: ["a"] }, /"exceptions" is not an object/, /its kind/],
    [{ exceptions: { a: "destructiv" } }, /exception "a"/, /Did you mean "destructive"/],
    [{ strict: "yes" }, /"strict" is not a boolean/, /true or false/],
  ])("%j is refused", (convention, message, remedy) => {
    const infer = () => inferAnnotations("get_a", convention as any);
    expect(infer).toThrow(coded("INVALID_OPTION", message));
    expect(infer).toThrow(expect.objectContaining({ remedy: expect.stringMatching(remedy) }));
  });
});

describe("merging", () => {
  test.each([
    ["get_a", { readOnlyHint: false }, { readOnlyHint: false }],
    ["get_a", { destructiveHint: true }, { destructiveHint: true }],
    ["get_a", { readOnlyHint: "false" }, { readOnlyHint: "false" }],
    ["get_a", { readOnlyHint: null, mine: 1 }, { readOnlyHint: true, destructiveHint: false, mine: 1 }],
    ["delete_a", { readOnlyHint: true }, { readOnlyHint: true }],
    ["delete_a", { destructiveHint: false }, { readOnlyHint: false, destructiveHint: false }],
  ])("%s declaring %j", (name, annotations: any, merged) => {
    const inference = inferAnnotations({ name, annotations });
    expect(inference.annotations).toEqual(merged);
    expect(inference.inferred).toEqual(inferAnnotations(name).inferred);
  });

  test("declared hints survive, and no contradiction is added", () => {
    const name = fc.constantFrom("get_a", "create_a", "update_a", "delete_a", "a");
    const declared = fc.record(
      { readOnlyHint: fc.boolean(), destructiveHint: fc.boolean() },
      { requiredKeys: [] },
    );
    const preset = fc.constantFrom("words" as const, "prefix" as const);
    const contradicts = (hints: any) => hints.readOnlyHint === true && hints.destructiveHint === true;
    fc.assert(
      fc.property(name, declared, preset, (name, annotations, preset) => {
        const merged = inferAnnotations({ name, annotations }, { preset, additive: ["create"] }).annotations;
        expect(merged).toMatchObject(annotations);
        expect(contradicts(merged)).toBe(contradicts(annotations));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("guards against drift", () => {
  const tools = toolsNamed("get_a", "list_b", "create_c", "delete_d");
  const counts = { read: 2, write: 1, destructive: 1 };

  test("counts hold until a tool is added or declares another kind", () => {
    assertToolCounts({ tools }, counts);
    expect(() => assertToolCounts({ tools: [...tools, { name: "frobnicate" }] }, counts)).toThrow(
      coded("COUNT_MISMATCH", "Expected 0 unknown tools and found 1: frobnicate."),
    );
    const stamped = tools.map((tool) => ({ ...tool, annotations: { readOnlyHint: true } }));
    expect(() => assertToolCounts({ tools: stamped }, counts)).toThrow(
      coded("COUNT_MISMATCH", /found 4: get_a/),
    );
  });

  test.each([{ other: 1 }, { read: "2" }, undefined])("the counts %j are refused", (expected) => {
    expect(() => assertToolCounts({ tools }, expected as any)).toThrow(coded("INVALID_OPTION", /kind/));
  });

  test("strict mode names every tool that nothing decides", () => {
    const declared = { name: "zork", annotations: { readOnlyHint: true } };
    const all = [...tools, declared, { name: "frobnicate" }];
    expect(() => annotateTools(all, { preset: "prefix", strict: true })).toThrow(
      coded("UNCLASSIFIED_TOOL", 'decides "create_c", "frobnicate".'),
    );
    expect(
      annotateTools(all, { preset: "prefix", write: ["create", "frobnicate"], strict: true }),
    ).toHaveLength(6);
    expect(() => inferAnnotations("frobnicate", { strict: true })).toThrow(
      coded("UNCLASSIFIED_TOOL", "frobnicate"),
    );
  });
});

describe("malformed input", () => {
  test("any JSON in a tool's fields gives a result", () => {
    const keyword = fc.constantFrom(
      "properties",
      "required",
      "confirm",
      "action",
      "enum",
      "const",
      "anyOf",
      "$ref",
    );
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.constantFrom("#", "confirm", "delete"),
        fc.array(tie("json"), { maxLength: 3 }),
        fc.dictionary(keyword, tie("json")),
      ),
    }));
    const tool = fc.record({
      name: fc.string({ unit: "binary" }),
      description: json,
      inputSchema: json,
      annotations: json,
    });
    fc.assert(
      fc.property(tool, (tool: any) => {
        expect(auditAnnotations({ tools: [tool] }, { titles: true }).tools).toMatchObject([
          { name: tool.name },
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("references that loop or multiply are harmless", () => {
    const level = (n: number) => ({
      anyOf: Array.from({ length: 9 }, () => ({ $ref: `#/$defs/${(n + 1) % 40}` })),
    });
    const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [n, level(n)]));
    const inputSchema = { $ref: "#/$defs/0", properties: { action: { $ref: "#/$defs/0" } }, $defs };
    expect(inferAnnotations({ name: "get_a", inputSchema }).kind).toBe("read");
  });

  test.each([undefined, 42, {}])("%j is no tool", (tool) => {
    expect(() => inferAnnotations(tool as any)).toThrow(coded("INVALID_CATALOG", "without a name"));
  });
});
