import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { readCatalog, toolSlug, writeSnapshot } from "@capture-schemas/capture";
import { canonicalJson, type Catalog } from "@capture-schemas/schema-core";
import { fromFiles, toFiles } from "@capture-schemas/snapshot";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codedError } from "#test-support/errors";
import { readFolder, tempFolder, writeFiles } from "#test-support/folders";
import { tool } from "#test-support/programs";

const nothing = { added: [], changed: [], removed: [] };
const [alpha, beta] = [
  tool("alpha", { a: { type: "string" } }, { description: "One.\nTwo.\nThree." }),
  tool("beta"),
];

async function snapshotOf(catalog: Catalog, files = {}) {
  const folder = tempFolder(files);
  const warnings: string[] = [];
  await writeSnapshot(folder, catalog, { onWarning: (warning) => warnings.push(warning) });
  return { folder, warnings, files: readFolder(folder) };
}

describe("toolSlug", () => {
  test.each([
    ["AskUserQuestion", "ask-user-question"],
    ["LSP", "lsp"],
    ["files.read_v2", "files-read-v2"],
    ["getHTTPStatus", "get-http-status"],
  ])("%s is %s", (name, slug) => expect(toolSlug(name)).toBe(slug));
  test.each(["../etc/passwd", "foo/bar", "..", "foo bar", "", "_", "CON", "検索", "a".repeat(300)])(
    "throws on %s",
    (name) => {
      expect(() => toolSlug(name)).toThrow(expect.objectContaining(codedError("INVALID_NAME")));
    },
  );
  test("takes overrides, and holds them to the same rule", () => {
    expect(toolSlug("PowerShell", { PowerShell: "powershell" })).toBe("powershell");
    expect(toolSlug("constructor", {})).toBe("constructor");
    expect(() => toolSlug("a", { a: "../b" })).toThrow("safe file name");
  });
});

describe("layout", () => {
  test("one canonical file for each input schema, and a lock with the rest", async () => {
    const { files } = await snapshotOf({
      tools: [beta, alpha, { name: "grammar", format: { syntax: "lark" } }],
    });
    expect(Object.keys(files)).toEqual(["alpha.json", "beta.json", "tools.lock"]);
    expect(files["alpha.json"]).toBe(canonicalJson(alpha.inputSchema));
    expect(JSON.parse(files["tools.lock"]!)).toEqual({
      format: 1,
      source: { kind: "import" },
      tools: {
        alpha: { description: ["One.", "Two.", "Three."], file: "alpha.json" },
        beta: { file: "beta.json" },
        grammar: { fields: { format: { syntax: "lark" } } },
      },
    });
  });

  test("awkward names get safe files of their own, with a warning", async () => {
    const names = [
      "get_issue",
      "getIssue",
      "../etc/passwd",
      "検索",
      "Café",
      "con",
      "x".repeat(400),
      "",
      "__proto__",
      "twin",
      "twin",
    ];
    const tools = names.map((name, index) => tool(name, { [`p${index}`]: {} }));
    const { folder, files, warnings } = await snapshotOf({ tools });
    const schemaFiles = Object.keys(files).filter((file) => file !== "tools.lock");
    expect(schemaFiles).toHaveLength(names.length);
    for (const file of schemaFiles)
      expect(file).toMatch(/^(?!con\.)[a-z0-9](?:[a-z0-9-]{0,98}[a-z0-9])?\.json$/);
    expect(warnings).toHaveLength(9);
    expect((await readCatalog(folder)).tools).toEqual(expect.arrayContaining(tools));
    expect((await snapshotOf({ tools: tools.toReversed() })).files).toEqual(files);
  });

  test("passes and their variants read back", async () => {
    const passes = [
      { name: "default", tools: ["alpha"], variants: [] },
      { name: "wide", tools: ["alpha", "beta"], variants: [tool("alpha", { b: {} }, { title: "A" })] },
      { name: "terse", tools: ["alpha"], variants: [{ ...alpha, description: "One." }] },
    ];
    const catalog = {
      tools: [alpha, beta],
      passes,
      source: { kind: "agent" as const, name: "claude", narrowed: true },
    };
    const { folder } = await snapshotOf(catalog);
    expect(await readCatalog(folder)).toEqual({
      ...catalog,
      files: [
        { tool: "alpha", file: "alpha.json" },
        { tool: "beta", file: "beta.json" },
      ],
    });
  });

  test("a catalog of the wrong shape is refused", async () => {
    for (const catalog of [[], { tools: [{}] }, { tools: [], passes: [{ name: "a" }] }]) {
      await expect(writeSnapshot(tempFolder(), catalog as never)).rejects.toMatchObject(
        codedError("INVALID_CATALOG"),
      );
    }
  });

  test("a schema at the depth limit reads back, also as a variant", async () => {
    const inputSchema = JSON.parse(`${'{"not":'.repeat(255)}{}${"}".repeat(255)}`);
    const passes = [{ name: "deep", tools: ["beta"], variants: [{ name: "beta", inputSchema }] }];
    expect((await readCatalog((await snapshotOf({ tools: [beta], passes })).folder)).passes).toEqual(passes);
  });

  test("any tools read back whole", async () => {
    const field = fc.constantFrom(
      "description",
      "inputSchema",
      "annotations",
      "file",
      "fields",
      "passes",
      "__proto__",
    );
    const name = fc.oneof(fc.constantFrom("a", "A", "a (2)", "1", "\ud83d"), fc.string());
    const anyTool = fc.tuple(
      name,
      fc.dictionary(field, fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant("a\r\nb\n"))),
    );
    const folder = tempFolder();
    await fc.assert(
      fc.asyncProperty(fc.array(anyTool, { maxLength: 6 }), async (parts) => {
        const tools = JSON.parse(
          JSON.stringify(parts.map(([toolName, fields]) => ({ ...fields, name: toolName }))),
        );
        await writeSnapshot(folder, { tools }, { force: true });
        const read = await readCatalog(folder);
        expect(read.tools).toHaveLength(tools.length);
        expect(read.tools).toEqual(expect.arrayContaining(tools));
        expect(readdirSync(folder)).toHaveLength(read.files!.length + 1);
      }),
      { seed: 4, numRuns: 150 },
    );
  });
});

describe("updating", () => {
  test("reports what differs, rewrites only that, and leaves the user's files", async () => {
    const mine = { "README.md": "mine", "notes.json": '{"todo":1}', "sub/x.json": "{}" };
    const { folder } = await snapshotOf({ tools: [alpha, beta, tool("kept")] }, mine);
    const { ino } = statSync(join(folder, "kept.json"));
    const next = { tools: [tool("alpha"), tool("gamma"), tool("kept")] };
    const expected = { added: ["gamma.json"], changed: ["alpha.json", "tools.lock"], removed: ["beta.json"] };
    const before = readFolder(folder);
    expect(await writeSnapshot(folder, next, { check: true })).toEqual(expected);
    expect(readFolder(folder)).toEqual(before);
    expect(await writeSnapshot(folder, next)).toEqual(expected);
    expect(readFolder(folder)).toEqual({ ...(await snapshotOf(next)).files, ...mine });
    expect(statSync(join(folder, "kept.json")).ino).toBe(ino);
    expect(await writeSnapshot(folder, next)).toEqual(nothing);
  });

  test("a new tool never takes over a file or folder of the user's", async () => {
    const { folder } = await snapshotOf({ tools: [alpha] });
    writeFiles(folder, { "notes.json": '{"type":"object"}', "beta.json/keep": "x" });
    await writeSnapshot(folder, { tools: [alpha, beta, tool("notes")] });
    expect(readFolder(folder)).toMatchObject({ "notes.json": '{"type":"object"}', "beta.json/keep": "x" });
    expect((await readCatalog(folder)).tools).toEqual([alpha, beta, tool("notes")]);
  });

  test("a schema that no lock names is replaced only by force, and nothing beside it is deleted", async () => {
    const own = { "alpha.json": '{ "type": "object", "title": "My config" }', "old.json": "{}" };
    const folder = tempFolder(own);
    await expect(writeSnapshot(folder, { tools: [alpha] })).rejects.toMatchObject(
      codedError("SNAPSHOT_PROTECTED", "replace alpha.json, which capture-schemas did not write"),
    );
    expect(readFolder(folder)).toEqual(own);
    await writeSnapshot(folder, { tools: [alpha] }, { force: true });
    expect(readFolder(folder)).toMatchObject({
      "alpha.json": canonicalJson(alpha.inputSchema),
      "old.json": "{}",
    });
  });

  test("a lock with a merge conflict claims only the files that one of its sides names", async () => {
    const { folder, files } = await snapshotOf({ tools: [beta] });
    const lock = `<<<<<<< ours\n${files["tools.lock"]}=======\n${files["tools.lock"]}>>>>>>> theirs\n`;
    writeFiles(folder, { "tools.lock": lock, "alpha.json": { type: "object" } });
    await expect(writeSnapshot(folder, { tools: [alpha, beta] })).rejects.toMatchObject({
      code: "SNAPSHOT_PROTECTED",
    });
  });

  const withLists = (order: <T>(list: T[]) => T[], more = {}) => ({
    name: "lend",
    inputSchema: {
      type: "object",
      properties: {
        default: { type: order(["string", "null"]), enum: order(["a", "b", null]) },
        when: { anyOf: order([{ type: "number" }, { type: "object", required: order(["x", "y"]) }]) },
      },
      required: order(["default", "when"]),
      dependentRequired: { when: order(["a", "b"]) },
    },
    outputSchema: { type: "object", required: order(["id", "due"]) },
    _meta: { shed: { tags: order(["garden", "loan"]) } },
    ...more,
  });

  test("another order is not drift in a list whose order means nothing, and is never written", async () => {
    const { folder, files } = await snapshotOf({ tools: [withLists((list) => list)] });
    const reversed = (more = {}) => ({ tools: [withLists((list) => list.toReversed(), more)] });
    expect(await writeSnapshot(folder, reversed(), { check: true })).toEqual(nothing);
    expect(await writeSnapshot(folder, reversed())).toEqual(nothing);
    expect(readFolder(folder)).toEqual(files);
    expect(await writeSnapshot(folder, reversed({ title: "Lend" }))).toEqual({
      ...nothing,
      changed: ["tools.lock"],
    });
  });

  test.each([
    ["a default", (list: unknown[]) => ({ default: { required: list } })],
    ["a tuple", (list: unknown[]) => ({ prefixItems: list.map((value) => ({ const: value })) })],
    ["an enum with labels", (list: unknown[]) => ({ enum: list, enumNames: ["First", "Second"] })],
    [
      "a union with a reference into it",
      (list: unknown[]) => ({
        anyOf: list.map((value) => ({ const: value })),
        not: { $ref: "#/properties/p/anyOf/0" },
      }),
    ],
  ])("another order is drift in %s", async (_kind, schema) => {
    const { folder } = await snapshotOf({ tools: [tool("t", { p: schema(["a", "b"]) })] });
    const { changed } = await writeSnapshot(
      folder,
      { tools: [tool("t", { p: schema(["b", "a"]) })] },
      { check: true },
    );
    expect(changed).toEqual(["t.json"]);
  });

  test("invisible characters are stored as escapes, and a snapshot that holds them raw still passes", async () => {
    const text = "Adds.\u200b\u202e\u{e0041} 👩🏽‍💻";
    const catalog = { tools: [tool("add", { a: { description: text } }, { description: text })] };
    const { folder, files } = await snapshotOf(catalog);
    for (const content of Object.values(files))
      expect(content).toContain("Adds.\\u200b\\u202e\\udb40\\udc41 👩🏽‍💻");
    expect((await readCatalog(folder)).tools).toEqual(catalog.tools);
    for (const [file, content] of Object.entries(files))
      writeFiles(folder, { [file]: canonicalJson(JSON.parse(content)) });
    expect(await writeSnapshot(folder, catalog, { check: true })).toEqual(nothing);
  });

  test("toFiles and fromFiles agree with the folder", async () => {
    const { folder, files } = await snapshotOf({ tools: [beta, alpha] });
    expect(toFiles({ tools: [beta, alpha] })).toEqual(files);
    expect(fromFiles(files)).toEqual(await readCatalog(folder));
  });

  test("a CRLF checkout, a byte-order mark or another layout is not drift", async () => {
    const { folder, files } = await snapshotOf({ tools: [alpha, beta] });
    const resaved = {
      "tools.lock": files["tools.lock"]!.replaceAll("\n", "\r\n"),
      "alpha.json": `\uFEFF${files["alpha.json"]}`,
    };
    writeFiles(folder, { ...resaved, "beta.json": JSON.stringify(beta.inputSchema) });
    expect((await readCatalog(folder)).tools).toEqual([alpha, beta]);
    expect(await writeSnapshot(folder, { tools: [alpha, beta] }, { check: true })).toEqual(nothing);
    expect(await writeSnapshot(folder, { tools: [alpha, beta] })).toEqual(nothing);
    expect(readFolder(folder)).toEqual({ ...files, ...resaved });
  });

  test("writers in one process take turns", async () => {
    const folder = tempFolder();
    await Promise.all([alpha, beta, tool("gamma")].map((only) => writeSnapshot(folder, { tools: [only] })));
    expect(readFolder(folder)).toEqual((await snapshotOf(await readCatalog(folder))).files);
  });
});

describe("protection", () => {
  const source = { kind: "agent" as const, name: "claude", inherited: true };
  const passes = ["default", "brief"].map((name) => ({ name, tools: ["alpha"], variants: [] }));
  const full = { tools: [alpha], passes, source };

  test.each([
    [{ ...full, source: { ...source, name: "codex" } }, 'the agent "claude", with the agent "codex"'],
    [{ tools: [alpha] }, "another source"],
    [{ ...full, source: { ...source, inherited: false } }, "captured with an inherited setup"],
    [{ ...full, passes: passes.slice(0, 1) }, "drop the pass brief"],
    [{ ...full, tools: [] }, "empty the snapshot"],
  ])("case %# needs force", async (next, message) => {
    const { folder, files } = await snapshotOf(full);
    await expect(writeSnapshot(folder, next)).rejects.toMatchObject(
      codedError("SNAPSHOT_PROTECTED", message),
    );
    expect(readFolder(folder)).toEqual(files);
    await writeSnapshot(folder, next, { force: true });
    expect(readFolder(folder)).toEqual((await snapshotOf(next)).files);
  });
});

describe("damage", () => {
  const catalog = { tools: [alpha, beta] };

  test.each([
    ["a missing schema", (folder: string) => rmSync(join(folder, "beta.json")), "beta.json is missing"],
    ["a truncated schema", (folder: string) => writeFiles(folder, { "beta.json": '{"ty' }), "beta.json:1:2"],
    [
      "a schema that is not an object",
      (folder: string) => writeFiles(folder, { "beta.json": "[]" }),
      "should hold a JSON Schema",
    ],
    ["an edited lock", (folder: string) => editLock(folder, '"One."', "1"), "/tools/alpha/description"],
  ])("%s is named on reading, and mended by the next capture", async (_name, damage, message) => {
    const { folder, files } = await snapshotOf(catalog);
    damage(folder);
    await expect(readCatalog(folder)).rejects.toMatchObject(codedError("INVALID_SNAPSHOT", message));
    expect(await writeSnapshot(folder, catalog, { check: true })).not.toEqual(nothing);
    await writeSnapshot(folder, catalog);
    expect(readFolder(folder)).toEqual(files);
  });

  function editLock(folder: string, from: string, to: string) {
    writeFiles(folder, { "tools.lock": readFileSync(join(folder, "tools.lock"), "utf8").replace(from, to) });
  }

  test("a merge conflict is resolved by capturing, which clears both sides' files", async () => {
    const { folder } = await snapshotOf(catalog);
    writeFiles(folder, { "theirs.json": "{}" });
    editLock(
      folder,
      '      "file": "beta.json"\n',
      '<<<<<<< HEAD\n"file": "beta.json"\n||||||| base\n=======\n"file": "theirs.json"\n>>>>>>> other\n',
    );
    await expect(readCatalog(folder)).rejects.toMatchObject(codedError("INVALID_SNAPSHOT", "merge-conflict"));
    await expect(writeSnapshot(folder, { ...catalog, source: { kind: "mcp" } })).rejects.toMatchObject(
      codedError("SNAPSHOT_PROTECTED"),
    );
    await writeSnapshot(folder, { tools: [alpha] });
    expect(readFolder(folder)).toEqual((await snapshotOf({ tools: [alpha] })).files);
  });

  test("a lock that is past reading takes force", async () => {
    const { folder, files } = await snapshotOf(catalog);
    writeFiles(folder, { "tools.lock": "{" });
    await expect(writeSnapshot(folder, catalog)).rejects.toMatchObject(
      codedError("SNAPSHOT_PROTECTED", "too damaged"),
    );
    await writeSnapshot(folder, catalog, { force: true });
    expect(readFolder(folder)).toEqual(files);
  });

  test("a path outside the folder is neither read nor deleted", async () => {
    const parent = tempFolder({ "outside.json": "{}" });
    const folder = join(parent, "snapshot");
    await writeSnapshot(folder, catalog);
    editLock(folder, "beta.json", "../outside.json");
    await expect(readCatalog(folder)).rejects.toMatchObject(
      codedError("INVALID_SNAPSHOT", "outside the folder"),
    );
    await writeSnapshot(folder, { tools: [alpha] });
    expect(readFolder(parent)["outside.json"]).toBe("{}");
  });

  test("a symbolic link is never read or written through", async () => {
    const outside = tempFolder({ "target.json": "{}" });
    const { folder } = await snapshotOf(catalog);
    for (const file of ["alpha.json", "beta.json", "gamma.json"]) {
      rmSync(join(folder, file), { force: true });
      symlinkSync(join(outside, "target.json"), join(folder, file));
    }
    await expect(readCatalog(folder)).rejects.toMatchObject(codedError("INVALID_SNAPSHOT", "symbolic link"));
    await writeSnapshot(folder, { tools: [alpha, tool("gamma")] });
    expect(readFolder(outside)).toEqual({ "target.json": "{}" });
    expect(lstatSync(join(folder, "gamma.json")).isSymbolicLink()).toBe(true);
    expect((await readCatalog(folder)).tools).toEqual([alpha, tool("gamma")]);
  });

  test("a newer format is refused, even with force", async () => {
    const { folder } = await snapshotOf(catalog);
    editLock(folder, '"format": 1', '"format": 3');
    await expect(readCatalog(folder)).rejects.toMatchObject(codedError("UNSUPPORTED_FORMAT", "format 3"));
    await expect(writeSnapshot(folder, catalog, { force: true })).rejects.toMatchObject(
      codedError("UNSUPPORTED_FORMAT"),
    );
  });

  test("a file where the folder should be, or a folder where the lock should be", async () => {
    const parent = tempFolder({ taken: "x" });
    await expect(writeSnapshot(join(parent, "taken"), catalog)).rejects.toMatchObject(
      codedError("IO_FAILED", "taken"),
    );
    mkdirSync(join(parent, "tools.lock"));
    await expect(writeSnapshot(parent, catalog, { force: true })).rejects.toMatchObject(
      codedError("IO_FAILED", "tools.lock"),
    );
    expect(readdirSync(parent).sort()).toEqual(["taken", "tools.lock"]);
  });
});
