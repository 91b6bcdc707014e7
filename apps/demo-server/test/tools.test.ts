import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { connect } from "./demo.ts";

type Connection = Awaited<ReturnType<typeof connect>>;

// One start of the server serves all three, since it costs more than they do.
test.each(["stdio", "http"] as const)(
  "over %s, tools work, refuse wrong calls and run as tasks",
  async (transport) => {
    const connection = await connect(transport);
    await expectEveryToolToWork(connection);
    await expectWrongCallsToChangeNothing(connection);
    await expectBatchAsTask(connection);
    const query = { query: "sow" };
    expect(await connection.call("find_todos", query)).toBe(await connection.call("search_todos", query));
  },
);

async function expectEveryToolToWork({ client, call, called }: Connection) {
  const { tools } = await client.listTools();

  await call("create_project", { name: "garden", goal: "Grow food." });
  const beans = { id: 1, project: "inbox", title: "Sow beans", priority: "normal", due: "2030-04-01" };
  expect(await call("create_todo", { title: "Sow beans", due: "2030-04-01" })).toMatchObject(beans);
  const batch = [{ title: "Dig", project: "garden" }, { title: "Rest" }];
  expect(await call("import_todos", { todos: batch })).toEqual({ ids: [2, 3] });

  await call("update_todo", { id: 1, project: "garden", due: null });
  await call("add_comment", { id: 1, text: "After the FROST." });
  await call("complete_todo", { id: 1 });
  expect(await call("get_todo", { id: 1 })).toEqual({
    ...beans,
    project: "garden",
    due: null,
    done: true,
    comments: ["After the FROST."],
  });

  const { contents } = await client.readResource({ uri: "todo://todos/1" });
  expect(contents).toMatchObject([{ text: JSON.stringify(await call("get_todo", { id: 1 })) }]);
  await expect(client.readResource({ uri: "todo://todos/9" })).rejects.toThrow("There is no to-do 9");
  const { messages } = await client.getPrompt({ name: "plan_day", arguments: { project: "garden" } });
  expect(messages).toMatchObject([{ content: { text: expect.stringContaining('project "garden"') } }]);

  expect(await call("list_todos", { limit: 1 })).toMatchObject({ todos: [{ id: 2 }], more: true });
  expect(await call("list_todos", { after: 2 })).toMatchObject({ todos: [{ id: 3 }], more: false });
  expect(await call("list_todos", { project: "garden", status: "done" })).toMatchObject({
    todos: [{ id: 1 }],
  });
  expect(JSON.parse(await call("search_todos", { query: "frost sow" }))).toMatchObject({
    todos: [{ id: 1 }],
  });
  expect((await call("list_projects")).projects).toMatchObject([{ open: 1 }, { name: "garden", open: 1 }]);

  expect(await call("delete_todo", { id: 3, confirm: true })).toContain("Rest");
  expect(await call("delete_project", { name: "garden", confirm: true })).toContain("with it: 2");
  expect(await call("list_todos", { status: "all" })).toEqual({ todos: [], more: false });

  expect(called).toEqual(new Set(tools.map((tool) => tool.name)));
}

/** Each is a tool error that says how to mend it. */
async function expectWrongCallsToChangeNothing({ call }: Connection) {
  const todo = await call("create_todo", { title: "Keep me" });
  const refusals = [
    ["create_todo", { title: "A", due: "2030-02-30" }, "- due: Expected a day such as 2030-01-31"],
    ["search_todos", { query: "a", limit: 0 }, "- limit: Too small"],
    ["import_todos", { todos: [{ title: "A" }, {}] }, "- todos[1].title: Missing key"],
    ["import_todos", { todos: [{ title: "A" }, { title: "B", project: "moon" }] }, 'no project "moon"'],
    ["delete_todo", { id: 1 }, "- confirm: Missing key"],
    ["delete_todo", { id: 1, confirm: false }, "- confirm: Expected true"],
    ["delete_project", { name: "inbox", confirm: true }, "cannot be deleted"],
    ["create_project", { name: "inbox", goal: "" }, "exists already"],
    ["get_todo", { id: 9 }, "There is no to-do 9."],
  ] as const;
  for (const [name, args, words] of refusals) {
    const message = await call(name, args).catch((error) => error.message);
    expect(message).toMatch(/^Tool error: /);
    expect(message).toContain(words);
  }
  expect((await call("list_todos")).todos).toEqual([todo]);
}

async function expectBatchAsTask({ client }: Connection) {
  const params = { name: "import_todos", arguments: { todos: [{ title: "A" }] } };
  const messages = [];
  for await (const message of client.experimental.tasks.callToolStream(params, CallToolResultSchema, {
    task: {},
  })) {
    messages.push(message);
  }
  expect(messages[0]?.type).toBe("taskCreated");
  expect(messages.at(-1)).toMatchObject({ result: { structuredContent: { ids: [5] } } });
}
