import { expect, test } from "vitest";
import { annotateTools, auditAnnotations, effectiveHints } from "@capture-schemas/annotations";

const tool = (name: string, annotations?: any, rest = {}) => ({
  name,
  title: "A title",
  annotations,
  ...rest,
});
const complete = (readOnlyHint: boolean, destructiveHint: boolean) => ({
  readOnlyHint,
  destructiveHint,
  openWorldHint: false,
});

function findings(tools: any[], options?: any) {
  return auditAnnotations({ tools }, options).findings.map(
    ({ tool, severity, rule }) => `${severity} ${rule} ${tool}`,
  );
}

test("right hints give no findings, even for the directories", () => {
  const tools = [
    tool("get_a", complete(true, false)),
    tool("add_a", complete(false, false)),
    tool("delete_a", complete(false, true)),
  ];
  expect(findings(tools, { directories: ["chatgpt", "claude"], strict: true })).toEqual([]);
  expect(auditAnnotations({ tools }).totals).toEqual({ read: 1, write: 1, destructive: 1, unknown: 0 });
});

test("editing tools and a test runner that are stamped read-only are errors", () => {
  const names = ["code_replace_symbol", "code_insert_at_symbol", "code_run_affected_tests"];
  const tools = names.map((name) => tool(name, complete(true, false)));
  expect(findings(tools)).toEqual(names.map((name) => `error write-declared-read-only ${name}`));
});

test("weak evidence against a read-only claim is a warning, and none is no finding", () => {
  const claim = complete(true, false);
  expect(findings([tool("sync_status", claim)])).toEqual(["warning write-declared-read-only sync_status"]);
  expect(findings([tool("get_a", claim, { description: "Get or create an a." })])).toEqual([
    "warning write-declared-read-only get_a",
  ]);
  expect(findings([tool("run_panel_query", claim), tool("frobnicate", claim)])).toEqual([]);
  expect(findings([tool("fetch_a", claim)], "prefix")).toEqual([]);
  expect(findings([tool("run_sql", claim)], { exceptions: { run_sql: "read" } })).toEqual([]);
});

const required = (properties: object) => ({ type: "object", properties, required: Object.keys(properties) });
const text = (description?: string) => ({ type: "string", description });
const steps = { type: "array", items: required({ type: { enum: ["wait", "click"] } }) };
const method = { enum: ["GET", "POST", "DELETE"] };

test.each<[string, string, string?, object?]>([
  ["error", "update_service", "Update a service."],
  ["error", "acme_sms_send"],
  ["error", "create_issue"],
  ["error", "transfer_funds", "转账"],
  ["error", "cancel_order"],
  ["error", "delete_note", "Deletes a note. Fails if the note is read-only."],
  ["error", "tidy", "Deletes the old files."],
  ["error", "execute_command"],
  ["error", "run_sql", "Run a select, insert or delete statement."],
  ["error", "stop_instance", "Stop an instance.", { instanceId: text() }],
  ["error", "contexts", "Manage contexts.", { operation: { enum: ["list", "set"] } }],
  ["error", "cards", "Cards.", { action: { enum: ["list", "create"] } }],
  ["error", "http_request", "Any request.", { method }],
  ["error", "remove_duplicates", "Removes duplicate rows.", { sheet_id: text() }],
  ["error", "remove_duplicates", "Removes duplicates. This cannot be undone."],
  ["error", "replace_text", "Replaces a word in the text.", { path: text(), text: text() }],
  ["error", "create_note", "Creates a note from text.", { text: text() }],
  ["error", "add_item", "Adds an item to the list.", { item: text() }],
  ["warning", "remove_duplicates"],
  ["warning", "remove_duplicates", "Removes the duplicates from a list.", { items: { type: "array" } }],
  ["warning", "create_uuid", "Creates a random UUID."],
  ["warning", "create_password", "Creates a random password.", { length: { type: "integer" } }],
  ["warning", "truncate_text", "Shortens it.", { text: text() }],
  ["warning", "remove_comments", "Strips comments from source code.", { code: text() }],
  ["warning", "add_vectors", "Adds two vectors."],
  ["error", "add_vectors", "Adds vectors to the index."],
  ["error", "truncate_table", "Empties a table.", { table: text() }],
  ["warning", "create_hash", "Creates a SHA-256 hash.", { input: text() }],
  ["warning", "replace_all", "Replaces every match in a string.", { input: text() }],
  ["warning", "merge_json", "Merges two objects.", { objects: { type: "array" } }],
  ["warning", "add_days", "Adds days to a date.", { date: text() }],
  ["warning", "start_search", "Start a search.", { search_id: text() }],
  ["warning", "stop_recording", "Stop recording.", { session_id: text() }],
  ["warning", "buffer_tool", "Create a buffer around a point."],
  ["warning", "migrate_site_guide"],
  ["warning", "trigger_operation", "Demonstrates a slow operation.", { id: text() }],
  ["warning", "create_embedding"],
  ["warning", "simulate_transfer"],
  ["warning", "can_i_deploy"],
  ["warning", "add", "Adds two numbers."],
  ["warning", "calculator", "A calculator.", { operation: { enum: ["add", "divide"] } }],
  ["warning", "sort_rows", "Sort the rows."],
  ["warning", "update_imports", "Update the imports of some code. No files are written."],
  ["warning", "create_transaction", "Create a transaction without submitting it."],
  ["warning", "run_sql", "Run a query."],
  ["warning", "get_log", "Get the log.", { filename: text("Where to save the log.") }],
  ["warning", "take_screenshot", "Take a screenshot.", { options: required({ savePath: text() }) }],
  ["warning", "scrape_page", "Scrape a page.", { actions: steps }],
  ["warning", "search_web", "Search the web.", { scrapeOptions: required({ actions: steps }) }],
  ["warning", "read_page", "Read a page.", { actions: { description: "Steps to perform first." } }],
  ["warning", "get_mail", "Get mail.", { markAsRead: { type: "boolean" } }],
  ["warning", "get_url", "Get an address.", { method, body: text() }],
  ["nothing", "read_file", "Read a file.", { path: text("The path of a saved file.") }],
  ["nothing", "list_pods", "List pods.", { output: { enum: ["json"], description: "How to write it." } }],
  ["nothing", "list_events", "List events.", { actions: { items: { enum: ["create", "delete"] } } }],
  ["nothing", "search_requests", "Search the access log.", { method }],
  ["nothing", "get_page", "Get a page\nError Responses:\n403: No read/update capability."],
  ["nothing", "get_page", "Get a page.\n\n- GONE_AWAY: it will be deleted soon"],
  ["nothing", "get_page", "Get a page. Gives 410 if the page will be removed."],
])("a read-only claim gives %s for %s: %s %j", (severity, name, description, properties = {}) => {
  const claimed = tool(name, complete(true, false), { description, inputSchema: required(properties) });
  const audit = auditAnnotations({ tools: [claimed] });
  const found = audit.findings.filter(({ rule }) => rule === "write-declared-read-only");
  expect(found.map((finding) => finding.severity)).toEqual(severity === "nothing" ? [] : [severity]);
  expect(audit.tools[0]?.kind === "read").toBe(severity === "nothing");
  expect(found[0]?.message ?? "").not.toMatch(/like a read|" reads/);
});

test("an HTTP method that is only stored neither destroys nor mixes operations", () => {
  const stored = tool("create_webhook", complete(false, false), { inputSchema: required({ method }) });
  expect(findings([stored], { directories: ["claude"] })).toEqual([]);
  expect(findings([{ ...stored, name: "call_api" }], { directories: ["claude"] })).toEqual([
    "warning destructive-declared-additive call_api",
    "error mixed-operations call_api",
  ]);
});

test("one default on every tool flags the reads and leaves what was declared", () => {
  const stamp = { ...complete(false, true), idempotentHint: true };
  const tools = ["search_graph", "get_architecture", "delete_project"].map((name) => tool(name, stamp));
  expect(findings(tools)).toEqual([
    "warning read-declared-write search_graph",
    "warning read-declared-write get_architecture",
    "warning uniform-hints null",
  ]);
  expect(auditAnnotations({ tools }).tools.map(({ annotations }) => annotations)).toEqual([
    stamp,
    stamp,
    stamp,
  ]);
});

test("a server that only reads is not taken for stamped", () => {
  expect(findings(["get_a", "get_b", "list_c"].map((name) => tool(name, complete(true, false))))).toEqual([]);
});

test("read-only and destructive together are a contradiction", () => {
  expect(
    auditAnnotations({ tools: [tool("acme_list_alerts", complete(true, true))] }).findings,
  ).toMatchObject([
    {
      tool: "acme_list_alerts",
      severity: "error",
      rule: "contradictory-hints",
      path: "/annotations/destructiveHint",
      message: "It is declared both read-only and destructive.",
      remedy: "Set destructiveHint: false if it only reads.",
    },
  ]);
});

test("a deletion that is declared to only add is a warning", () => {
  expect(findings([tool("delete_a", complete(false, false))])).toEqual([
    "warning destructive-declared-additive delete_a",
  ]);
});

test("an unannotated server gets hints and no error", () => {
  const audit = auditAnnotations({
    tools: [{ name: "retrieve_work_item" }, { name: "list_states" }, { name: "delete_work_item" }],
  });
  expect(audit.tools.map(({ annotations }) => annotations)).toEqual([
    { readOnlyHint: true, destructiveHint: false },
    { readOnlyHint: true, destructiveHint: false },
    { readOnlyHint: false, destructiveHint: true },
  ]);
  expect(new Set(audit.findings.map(({ severity, rule }) => `${severity} ${rule}`))).toEqual(
    new Set(["warning missing-hints"]),
  );
});

test("the ChatGPT directory's rules fail until all three hints are explicit", () => {
  const tools = [
    tool("projects-list_tasks", { readOnlyHint: true }),
    tool("projects-create_task", { readOnlyHint: false }),
  ];
  const options = { directories: ["chatgpt"] };
  const errors = tools.map(({ name }) => `error missing-hints ${name}`);
  const convention = { preset: "words", additive: ["create"] } as const;
  expect(findings(tools, options)).toEqual(expect.arrayContaining(errors));
  expect(findings(annotateTools(tools, convention), options)).toEqual(errors);
  expect(findings(annotateTools(tools, { ...convention, openWorld: false }), options)).toEqual([]);
});

test("the Claude directory wants a title, a safety hint, a short name and no mix of operations", () => {
  const inputSchema = { properties: { action: { enum: ["list", "delete"] } } };
  const tools = [
    { name: "get_a", annotations: complete(true, false) },
    tool("update_a", { readOnlyHint: false }),
    tool("cards", complete(false, true), { inputSchema }),
    tool("a".repeat(64), complete(true, false)),
    tool("b".repeat(65), complete(true, false)),
  ];
  expect(
    findings(tools, { directories: ["claude"] }).filter((finding) => finding.startsWith("error")),
  ).toEqual([
    "error missing-title get_a",
    "error missing-safety-hint update_a",
    "error mixed-operations cards",
    `error name-too-long ${"b".repeat(65)}`,
  ]);
});

test("hints that clients cannot read are reported", () => {
  const tools = [
    tool("a", "read-only"),
    tool("b", { readOnlyHint: "true" }),
    tool("c", { read_only_hint: true }),
    tool("d", null),
  ];
  expect(findings(tools).filter((finding) => !/missing-hints/.test(finding))).toEqual([
    "error invalid-hint a",
    "error invalid-hint b",
    "warning misspelled-hint c",
  ]);
});

test("a tool with no hints and no known verb has the specification's defaults", () => {
  const tools = [tool("frobnicate")];
  expect(effectiveHints(auditAnnotations({ tools }).tools[0]!.annotations)).toEqual({
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: false,
    openWorldHint: true,
  });
  expect(findings(tools, { strict: true })).toContain("error unclassified-tool frobnicate");
});

test.each([
  ["output", "Path of the output file"],
  ["local_path", "Local path where the file will be stored"],
  ["dest", "Destination file path"],
])("a read whose %s is a path to write to is not inferred read-only", (name, description) => {
  const inputSchema = { type: "object", properties: { [name]: { type: "string", description } } };
  expect(auditAnnotations({ tools: [{ name: "get_pdf", inputSchema }] }).tools[0]!.kind).toBe("unknown");
});

test("a tool that only says what it returns is questioned, and a reason quotes its words as written", () => {
  const distance = tool("edit_distance", complete(true, false), {
    description: "Returns the distance of two strings.",
  });
  expect(findings([distance])).toEqual(["warning write-declared-read-only edit_distance"]);
  const { tools } = auditAnnotations({ tools: [{ name: "rollout", description: "Status of a rollout." }] });
  expect(tools[0]!.reason).toContain('"status"');
});
