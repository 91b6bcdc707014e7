import { renderTools } from "@capture-schemas/readme-gen";
import { describe, expect, test } from "vitest";
import { catalogOf, headings, nodesOf, tables } from "./parsed.ts";

const inputSchema = { type: "object", properties: { id: { type: "string" } }, required: ["id"] };
const snapshot = {
  ...catalogOf(...["LSP", "ListFiles", "AskUserQuestion"].map((name) => ({ name, inputSchema })), "shell"),
  files: [
    { tool: "LSP", file: "lsp.json" },
    { tool: "ListFiles", file: "list (2).json" },
    { tool: "AskUserQuestion", file: "ask-user-question.json" },
  ],
};

describe("the list", () => {
  test("is sorted, and links each tool that has a file", () => {
    expect(renderTools(snapshot, { seeAlso: "tool-schemas/README.md" })).toMatchInlineSnapshot(`
      "### Tool Schemas

      The JSON input schemas of 4 tools. See [tool-schemas/README.md](./tool-schemas/README.md) for more.

      - [Tool Schema: AskUserQuestion](./tool-schemas/ask-user-question.json)
      - [Tool Schema: ListFiles](./tool-schemas/list%20%282%29.json)
      - [Tool Schema: LSP](./tool-schemas/lsp.json)
      - Tool Schema: shell
      "
    `);
  });

  test.each([
    ["", "./lsp.json"],
    ["../my #1/é", "../my%20%231/%C3%A9/lsp.json"],
    ["c:x/", "./c%3Ax/lsp.json"],
  ])("links into the folder %j", (folder, url) => {
    expect(nodesOf("link", renderTools(snapshot, { folder })).at(-1)!.url).toBe(url);
  });

  test("gives tools that share a name their own files", () => {
    const files = ["a.json", "a-2.json"].map((file) => ({ tool: "a", file }));
    const catalog = { ...catalogOf("a", { name: "a", inputSchema }, { name: "a", inputSchema }), files };
    expect(nodesOf("link", renderTools(catalog, { folder: "" })).map(({ url }) => url)).toEqual([
      "./a.json",
      "./a-2.json",
    ]);
  });
});

test.each([
  [{ readOnlyHint: true }, "Reads"],
  [{ destructiveHint: false }, "Writes"],
  [{ readOnlyHint: false }, "Writes, may overwrite"],
  [{ destructiveHint: true }, "May overwrite or delete"],
  [{ readOnlyHint: true, destructiveHint: true }, "Conflicting hints"],
  [{ readOnlyHint: "true" }, "Undeclared"],
  [undefined, "Undeclared"],
])("the table gives the hints %j as %s", (annotations, effect) => {
  const markdown = renderTools(catalogOf({ name: "get_item", annotations }), { style: "table" });
  expect(tables(markdown)).toEqual([
    [
      ["Tool", "Effect"],
      ["get_item", effect],
    ],
  ]);
});

test("the reference has contents, and a section a tool", () => {
  const annotations = {
    title: "Delete a task",
    destructiveHint: true,
    idempotentHint: true,
    openWorldHint: false,
  };
  const tool = { name: "delete_task", description: "Deletes a task. For good.", annotations, inputSchema };
  const catalog = {
    ...catalogOf(tool, { name: "batch", execution: { taskSupport: "required" }, inputSchema: {} }),
    files: [{ tool: "delete_task", file: "delete-task.json" }],
    passes: [{ name: "admin", tools: ["delete_task"], variants: [tool] }],
  };
  expect(renderTools(catalog, { style: "reference" })).toMatchInlineSnapshot(`
    "### Tool Reference

    2 tools.

    | Tool | Effect | Description |
    | - | - | - |
    | [\`batch\`](#batch) | Undeclared | |
    | [\`delete_task\`](#delete_task) | May overwrite or delete | Deletes a task. |

    #### \`batch\`

    Effect undeclared · Runs as a task

    No parameters.

    #### \`delete_task\`

    **Delete a task** · May overwrite or delete · Idempotent · Closed world · [Input schema](./tool-schemas/delete-task.json)

    Deletes a task. For good.

    | Parameter | Type | Required |
    | - | - | - |
    | \`id\` | string | yes |

    Defined differently in: \`admin\`.
    "
  `);
});

describe("groups", () => {
  const outline = (...args: Parameters<typeof renderTools>) =>
    headings(renderTools(args[0], { ...args[1], style: "reference", title: "", headingLevel: 1 })).join(" ");

  test("by kind run from harmless to undeclared", () => {
    const catalog = catalogOf(
      "a",
      { name: "b", annotations: { destructiveHint: true } },
      { name: "c", annotations: { readOnlyHint: true } },
    );
    expect(outline(catalog, { groupBy: "kind" })).toBe(
      "# Tools that read ## c # Tools that may overwrite or delete ## b # Tools that declare no effect ## a",
    );
  });

  test("by prefix pass over what all names share, and gather the rest", () => {
    const catalog = catalogOf("web_tab_new", "web_close", "webTabList", "web");
    expect(outline(catalog, { groupBy: "prefix" })).toBe(
      "# Tab ## web_tab_new ## webTabList # Other tools ## web ## web_close",
    );
  });

  test("by pass hold the tools that each pass is the first to offer", () => {
    const passes = Object.entries({ default: ["b"], same: ["b"], teams: ["a", "b"] }).map(
      ([name, tools]) => ({ name, tools, variants: [] }),
    );
    expect(outline({ ...catalogOf("a", "b"), passes }, { groupBy: "pass" })).toBe(
      "# Pass: default ## b # Pass: teams ## a",
    );
    expect(() => outline(catalogOf("a"), { groupBy: "pass" })).toThrow("records no passes");
  });
});

describe.each(["list", "table", "reference"] as const)("the %s style", (style) => {
  const many = (length: number) =>
    catalogOf(...Array.from({ length }, (_, index) => ({ name: `t${index}`, inputSchema })));

  test("folds past 50 tools, unless told otherwise", () => {
    const folds = (length: number, fold?: boolean) =>
      renderTools(many(length), { style, fold }).includes("<details>");
    expect([folds(50), folds(51), folds(51, false), folds(1, true)]).toEqual([false, true, false, true]);
  });

  test("keeps headings out of folds, where links could not reach them", () => {
    expect(renderTools(many(2), { style, fold: true, groupBy: "kind" })).not.toMatch(
      /<details>(?:(?!<\/details>).)*\n#/s,
    );
  });

  test("gives token costs that add up", () => {
    const markdown = renderTools(many(2), { style, tokens: true });
    const total = Number(/about (\d+) tokens in all/.exec(markdown)![1]);
    expect(markdown).toContain(style === "table" ? `| ${total / 2} |` : `about ${total / 2} tokens`);
  });

  test("has a heading of the chosen text and level, even with no tools", () => {
    expect(renderTools(catalogOf(), { style, title: "API", headingLevel: 2 })).toBe("## API\n\n0 tools.\n");
  });
});

test.each([
  [{ style: "tabel" }, 'Did you mean "table"?'],
  [{ groupby: "kind" }, 'Did you mean "groupBy"?'],
  [{ headingLevel: 7 }, "Use a whole number from 1 to 6."],
  [{ fold: "yes" }, "Use true or false."],
  [null, expect.stringContaining("Pass an object")],
])("the options %j are refused with the fix", (options: any, remedy) => {
  expect(() => renderTools(catalogOf(), options)).toThrow(
    expect.objectContaining({ code: "INVALID_OPTION", remedy }),
  );
});
