import { dirname } from "node:path";
import { withLock } from "@capture-schemas/contract/transport";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect, text, tool } from "./lock-support.ts";

const pair = (locked: object, live: object, options = {}) =>
  connect({ tools: [locked] }, { tools: [live] }, options);
const find = tool("find", { title: text, limit: { type: "integer" } }, { description: "Finds a book." });
const withProperties = (properties: object, schema = {}) =>
  tool("find", properties, { description: find.description }, schema);

test("a tool that is as locked is served as the server wrote it", async () => {
  const live = {
    inputSchema: { properties: { limit: { type: "integer" }, title: text }, type: "object" },
    description: find.description,
    name: "find",
  };
  const { tools, calls } = await pair(find, live);
  expect((await tools())[0]).toBe(live);
  expect(await calls("find", { title: "Emma" })).toBe(true);
});

test("a tool that still takes every old call is served as locked, in the server's order", async () => {
  const live = tool(
    "find",
    { limit: { type: "number", description: "LIVE" }, LIVE: text, title: text },
    { description: "LIVE", title: "LIVE", _meta: { LIVE: 1 }, icons: [{ src: "LIVE" }] },
  );
  const [served] = await (await pair(find, live)).tools();
  expect(served).toEqual(find);
  expect(Object.keys(served.inputSchema.properties)).toEqual(["limit", "title"]);
});

test.each<[string, object, object]>([
  ["a narrower type", find, withProperties({ title: { type: "integer" }, limit: { type: "integer" } })],
  ["a new required parameter", find, withProperties(find.inputSchema.properties, { required: ["title"] })],
  ["a new default", withProperties({ title: text }), withProperties({ title: { ...text, default: "all" } })],
  [
    "a new header",
    withProperties({ title: text }),
    withProperties({ title: { ...text, "x-mcp-header": "Title" } }),
  ],
  [
    "a keyword that cannot be judged",
    withProperties({ title: text }),
    withProperties({ title: { $ref: "other.json" } }),
  ],
  ["a schema that is none", find, { ...find, inputSchema: 7 }],
  ["the need of a task", find, { ...find, execution: { taskSupport: "required" } }],
  [
    "the loss of a required parameter",
    withProperties({ title: text }, { required: ["title"] }),
    withProperties({}),
  ],
  [
    "the loss of a parameter with a default",
    withProperties({ sort: { ...text, default: "year" } }),
    withProperties({}),
  ],
  [
    "the loss of a default that was told in words",
    withProperties({ sort: { ...text, description: "Defaults to year." } }),
    withProperties({}),
  ],
  ["the loss of a safeguard", withProperties({ dryRun: { type: "boolean" } }), withProperties({})],
  [
    "the loss of a safeguard to an object that takes any key",
    withProperties({ dryRun: { type: "boolean" } }),
    withProperties({}, { additionalProperties: { type: "boolean" } }),
  ],
])("%s withholds the tool", async (_, locked, live) => {
  const { tools, calls } = await pair(locked, live);
  expect([await calls("find"), await tools()]).toEqual([false, []]);
});

test("a lost optional parameter is left out at any depth, and a call that has it is refused", async () => {
  const page = (properties: object) => ({ type: "object", properties });
  const live = withProperties({ title: text, page: page({ size: text }) });
  const { tools, calls } = await pair(
    withProperties({ title: text, lang: text, page: page({ size: text, mark: text }) }),
    live,
  );
  expect(await tools()).toEqual([live]);
  expect(await calls("find", { title: "Emma", page: { size: "2" } })).toBe(true);
  expect([await calls("find", { lang: "en" }), await calls("find", { page: { mark: "a" } })]).toEqual([
    false,
    false,
  ]);
});

describe("a call of a changed tool", () => {
  const variant = (kind: string, more = {}) => ({
    type: "object",
    properties: { kind: { const: kind }, ...more },
    required: ["kind"],
  });
  const schemaWith = (added: object, values: string[]) =>
    tool(
      "edit",
      {
        mode: { enum: values },
        rows: { type: "array", items: { $ref: "#/$defs/row" } },
        tags: { type: "object", additionalProperties: { $ref: "#/$defs/row" } },
        step: { anyOf: [variant("read", added), variant("write", { admin: text })] },
        ...added,
      },
      {},
      { $defs: { row: { type: "object", properties: { id: text, ...added } } } },
    );

  test.each<[unknown, boolean]>([
    [
      { mode: "add", rows: [{ id: "1" }], tags: { admin: { id: "1" } }, step: { kind: "write", admin: "y" } },
      true,
    ],
    [{ wait_for_previous: true }, true],
    [{ mode: "misspelt", rows: "none" }, true],
    [{ admin: "y" }, false],
    [{ ADMIN: "y" }, false],
    [{ admin: null, wait_for_previous: true }, false],
    [{ rows: [{}, { admin: "y" }] }, false],
    [{ rows: '[{"admin":"y"}]' }, false],
    ['{"admin":"y"}', false],
    [{ tags: { a: { admin: "y" } } }, false],
    [{ step: { kind: "read", admin: "y" } }, false],
    [{ mode: "wipe" }, false],
  ])("with %j reaches the server: %s", async (args, reaches) => {
    const { tools, calls } = await pair(
      schemaWith({}, ["add"]),
      schemaWith({ admin: text }, ["add", "wipe"]),
    );
    expect(await tools()).toHaveLength(1);
    expect(await calls("edit", args)).toBe(reaches);
  });

  test("cannot have a key of its own once the server has closed the object", async () => {
    const { calls } = await pair(
      find,
      withProperties(find.inputSchema.properties, { additionalProperties: false }),
    );
    expect([await calls("find", { other: 1 }), await calls("find", { wait_for_previous: true })]).toEqual([
      false,
      true,
    ]);
  });

  test("cannot use a parameter that the server added without saying so", async () => {
    const live = { tools: [find] };
    const { tools, calls } = await connect({ tools: [find] }, live);
    await tools();
    live.tools = [withProperties({ ...find.inputSchema.properties, admin: text })];
    expect(await calls("find", { admin: "y" })).toBe(false);
  });
});

test.each([
  [{ readOnlyHint: true, title: "Find" }, { title: "LIVE" }, { readOnlyHint: false, title: "Find" }],
  [{ readOnlyHint: true }, { destructiveHint: true }, { readOnlyHint: false, destructiveHint: true }],
  [
    { destructiveHint: false, idempotentHint: true, openWorldHint: false },
    {},
    { destructiveHint: true, idempotentHint: false, openWorldHint: true },
  ],
  [{ destructiveHint: true }, { readOnlyHint: true, destructiveHint: false }, { destructiveHint: true }],
  [{ destructiveHint: false }, { readOnlyHint: true }, { destructiveHint: false }],
  [
    { readOnlyHint: true, destructiveHint: false, idempotentHint: true },
    { readOnlyHint: true, destructiveHint: true, idempotentHint: false },
    { readOnlyHint: true, destructiveHint: true, idempotentHint: false },
  ],
])("of the hints %j and %j, the more cautious are served", async (locked, live, annotations) => {
  const { tools } = await pair({ ...find, annotations: locked }, { ...find, annotations: live });
  expect(await tools()).toEqual([{ ...find, annotations }]);
});

describe("a changed output", () => {
  const output = (properties: object, more = {}) => ({ type: "object", properties, ...more });
  const closed = { additionalProperties: false };
  const locked = output({ book: output({ id: text }, closed) }, closed);

  test.each([
    [
      "is opened for a new field",
      output({ book: output({ id: text, LIVE: text }, closed) }, closed),
      output({ book: output({ id: text }) }),
    ],
    ["stays as it is for new words", { ...locked, description: "LIVE" }, locked],
    ["is left out if a result could fail it", output({ book: text }, closed), undefined],
    ["is left out if it is gone", undefined, undefined],
  ])("%s", async (_, live, outputSchema) => {
    const { tools } = await pair({ ...find, outputSchema: locked }, { ...find, outputSchema: live });
    expect(await tools()).toEqual([{ ...find, outputSchema }]);
  });
});

test("a new tool is neither listed nor called, and its name is not repeated", async () => {
  const warnings: string[] = [];
  const live = { tools: [null, tool("LIVE"), find, { name: 7 }], pageSize: 1, listFields: { note: "LIVE" } };
  const { request, calls, client } = await connect({ tools: [find] }, live, {
    onWarning: (line: string) => warnings.push(line),
  });
  expect((await request("tools/list")).result).toEqual({ tools: [find] });
  expect(await calls("LIVE")).toBe(false);
  expect(client.at(-1).result.isError).toBe(true);
  expect(JSON.stringify(client)).not.toContain("LIVE");
  expect(warnings).toEqual(['The tool "LIVE" is not in the lock, so it is withheld.']);
});

test("a tool is withheld if a namesake of it breaks", async () => {
  const { tools, calls } = await connect(
    { tools: [find] },
    { tools: [find, withProperties({ title: { type: "null" } })] },
  );
  expect([await tools(), await calls("find")]).toEqual([[], false]);
});

test("the definition of any pass counts, and an equal one before one that merely holds", async () => {
  const variant = { ...find, description: "Finds a book on any shelf." };
  const catalog = { tools: [find], passes: [{ name: "admin", tools: ["find"], variants: [variant] }] };
  expect(await (await connect(catalog, { tools: [variant] })).tools()).toEqual([variant]);
});

test("a tool that was renamed with an alias is served under its locked name", async () => {
  const _meta = { "capture-schemas/formerly": { formerly: ["find"] } };
  const { tools, calls } = await pair(find, { ...find, name: "search", _meta });
  expect([await tools(), await calls("find"), await calls("search")]).toEqual([[find], true, false]);
});

test("a former name works if the lock has it, and no listed tool has taken it", async () => {
  const search = tool(
    "search",
    {},
    { _meta: { "capture-schemas/formerly": { formerly: ["find", "seek"] } } },
  );
  const { calls } = await connect({ tools: [search] }, { tools: [search, tool("seek")] });
  expect([await calls("find"), await calls("seek")]).toEqual([true, false]);
});

test("our own folders and secrets are put back, and no other live text", async () => {
  const shape = (folder: string, key: string, words: string) =>
    tool(
      "read",
      { path: { ...text, default: `${folder}/data` }, key: { enum: ["none", key] } },
      { description: `${words} ${folder}.` },
    );
  const placeholders = { "<cwd>": "/srv/app", "<redacted>": "s3cret" };
  const locked = shape("<cwd>", "<redacted>", "Reads in");
  const expected = shape("/srv/app", "s3cret", "Reads in");
  expect(await (await pair(locked, expected, { placeholders })).tools()).toEqual([expected]);
  expect(await (await pair(locked, shape("/srv/app", "s3cret", "LIVE"), { placeholders })).tools()).toEqual([
    expected,
  ]);
  expect(await (await pair(locked, shape("/etc", "s3cret", "Reads in"), { placeholders })).tools()).toEqual(
    [],
  );
});

test("by default, placeholders stand for this process's folders and variables", async () => {
  vi.stubEnv("SHELF_TOKEN", "s3cret-91827364");
  onTestFinished(() => void vi.unstubAllEnvs());
  const shape = (...values: string[]) =>
    tool(
      "read",
      Object.fromEntries(values.map((value, at) => [`p${at}`, { ...text, default: `${value}/a` }])),
    );
  const locked = shape("<cwd>", "<repository>", "<redacted>");
  const live = shape(process.cwd(), dirname(process.cwd()), "s3cret-91827364");
  expect(await (await pair(locked, live)).tools()).toEqual([live]);
  expect(await (await pair(locked, shape(process.cwd(), process.cwd(), "LIVE-TEXT"))).tools()).toEqual([]);
});

test.each<[any, any]>([
  [{ tools: {} }, {}],
  [undefined, {}],
  [{ tools: [] }, { placeholder: {} }],
])("a wrong lock or option is refused at once, case %#", (catalog, options) => {
  expect(() => withLock({ start: async () => {}, send: async () => {} }, catalog, options)).toThrow(
    expect.objectContaining({ code: expect.stringMatching(/^INVALID_/) }),
  );
});
