import { removeSection, renderTools, toolPages, updateReadme } from "@capture-schemas/readme-gen";
import { toString } from "mdast-util-to-string";
import { expect, test } from "vitest";
import { catalogOf, headings, nodesOf, tables } from "./parsed.ts";

const catalog = catalogOf("get_issue", "issues", "label_issue", "list_labels", "get_me");
const pass = (name: string, ...tools: string[]) => ({ name, tools, variants: [] });

/** The tools in each group's table, by the group's title. */
function groups(markdown: string) {
  const titles = nodesOf("heading", markdown).slice(1);
  return Object.fromEntries(
    tables(markdown).map(([, ...rows], index) => [toString(titles[index]), rows.map(([name]) => name)]),
  );
}

test("a tool goes to the toolset that names it, or else to the first whose glob matches", () => {
  const toolsets = {
    Issues: ["*issue*"],
    Labels: { tools: ["*label*", "label_issue"], description: "Tags." },
  };
  const markdown = renderTools(catalog, { toolsets });
  expect(groups(markdown)).toEqual({
    Issues: ["get_issue", "issues"],
    Labels: ["label_issue", "list_labels"],
    "Other tools": ["get_me"],
  });
  expect(markdown).toContain("#### Labels\n\nTags.\n");
});

test("by variant, a tool goes to the smallest that offers it, whether variants add tools or choose some", () => {
  const passes = [
    pass("default", "get_issue", "issues", "get_me"),
    pass("issues", "get_issue", "issues"),
    pass("labels", "get_issue", "issues", "get_me", "label_issue", "list_labels"),
  ];
  expect(groups(renderTools({ ...catalog, passes }, { groupBy: "toolset" }))).toEqual({
    default: ["get_me"],
    issues: ["get_issue", "issues"],
    labels: ["label_issue", "list_labels"],
  });
  const toolsets = { Tickets: { variant: "issues" } };
  expect(groups(renderTools({ ...catalog, passes }, { toolsets })).Tickets).toEqual(["get_issue", "issues"]);
  expect(() => renderTools({ ...catalog, passes }, { toolsets: { A: { variant: "isues" } } })).toThrow(
    expect.objectContaining({ remedy: 'Did you mean "issues"?' }),
  );
});

test.each([
  { groupBy: "toolset" },
  { split: "docs" },
  { toolsets: { A: "get_*" } },
  { toolsets: { A: { globs: [] } } },
])("%j is refused", (options: any) =>
  expect(() => renderTools(catalog, options)).toThrow(expect.objectContaining({ code: "INVALID_OPTION" })),
);

test("a split section links each tool to its heading on its group's page, and no title leaves the folder", () => {
  const options = { split: "docs", toolsets: { Issues: ["*issue*"], "../Issues!": ["get_me"] } };
  expect(nodesOf("link", renderTools(catalog, options)).map(({ url }) => url)).toEqual([
    "./docs/issues.md",
    "./docs/issues.md#get_issue",
    "./docs/issues.md#issues-1",
    "./docs/issues.md#label_issue",
    "./docs/issues-1.md",
    "./docs/issues-1.md#get_me",
    "./docs/other-tools.md",
    "./docs/other-tools.md#list_labels",
  ]);
  const pages = toolPages(catalog, options);
  expect(pages.map(({ file }) => file)).toEqual(["issues.md", "issues-1.md", "other-tools.md"]);
  const page = updateReadme("", pages[0]!.catalog, pages[0]!.options);
  expect(headings(page)).toEqual(["# Issues", "## get_issue", "## issues", "## label_issue"]);
  expect(removeSection(`${page}\nMine.\n`, "")).toBe("Mine.\n");
});

test("above 50 tools the default is the table", () => {
  const many = (length: number) => catalogOf(...Array.from({ length }, (_, index) => `tool_${index}`));
  expect(tables(renderTools(many(50)))).toHaveLength(0);
  expect(tables(renderTools(many(51)))).toHaveLength(1);
  expect(tables(renderTools(many(51), { style: "list" }))).toHaveLength(0);
});

test("every style shows that a tool is deprecated, and its former names", () => {
  const renamed = catalogOf({
    name: "search_books",
    deprecated: true,
    inputSchema: { properties: { query: { type: "string" } } },
    _meta: { "capture-schemas/formerly": { formerly: ["find_books"], parameters: { query: ["q", "text"] } } },
  });
  for (const style of ["list", "table", "reference"] as const)
    expect(renderTools(renamed, { style })).toContain("(deprecated; formerly `find_books`)");
  const reference = renderTools(renamed, { style: "reference" });
  expect(reference).toContain("**Deprecated** · Formerly `find_books`");
  expect(reference).toContain("| `query` | string | no | Formerly `q` and `text`. |");
});

test.each([
  ["**注意：**请先登录。", "注意："],
  ["这是**重要**的参数。", "重要"],
  ["削除は**「取り消し不可」**です。", "「取り消し不可」"],
  ["仅限**admin**，其他人不可。", "admin"],
  ["**必填。**ID of the note", "必填。"],
  ["**주의(필수)**는 중요", "주의(필수)"],
])("the bold text of %s renders", (description, bold) => {
  const markdown = renderTools(catalogOf({ name: "a", description }), { style: "reference" });
  expect(nodesOf("strong", markdown).map((node) => toString(node))).toEqual([bold, bold]);
  expect(nodesOf("paragraph", markdown).map((node) => toString(node))).toContain(
    description.replaceAll("**", ""),
  );
});
