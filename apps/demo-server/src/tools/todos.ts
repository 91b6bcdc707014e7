import type { DefinedTool } from "@capture-schemas/schema-core";
import { defineTool } from "@capture-schemas/schema-core/effect";
import { Effect, Schema } from "effect";
import { addTodo, addTodos, editTodo, findProject, findTodo, inbox, removeTodo } from "../board.ts";
import { Day, Id, Priority, Title, Todo } from "../model.ts";
import type { Store } from "../store.ts";
import { confirm } from "./confirm.ts";

const todoId = Id.annotate({ description: "The to-do's id." });

const NewTodo = Schema.Struct({
  title: Title.annotate({ description: "What is to be done." }),
  project: Schema.String.annotate({ description: "The name of an existing project." }).pipe(
    Schema.withDecodingDefaultKey(Effect.succeed(inbox)),
  ),
  priority: Priority.annotate({ description: "How much it matters." }).pipe(
    Schema.withDecodingDefaultKey(Effect.succeed("normal")),
  ),
  due: Schema.optionalKey(Day).annotate({ description: "The last day to do it on." }),
});

// A name cannot tell that a second call undoes the first. A declared hint wins, and the rest are inferred.
const reversible = { destructiveHint: false };

export function todoTools(store: Store): DefinedTool[] {
  return [
    defineTool({
      name: "list_todos",
      description: "Lists to-dos, oldest first.",
      parameters: Schema.Struct({
        project: Schema.optionalKey(Schema.String).annotate({ description: "Only those of this project." }),
        status: Schema.Literals(["open", "done", "all"])
          .annotate({ description: "Which to-dos to list." })
          .pipe(Schema.withDecodingDefaultKey(Effect.succeed("open"))),
        limit: Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 100 }))
          .annotate({ description: "The most to return." })
          .pipe(Schema.withDecodingDefaultKey(Effect.succeed(20))),
        after: Schema.optionalKey(Id).annotate({
          description: "For the next page: the last id of this one.",
        }),
      }),
      outputSchema: Schema.Struct({
        todos: Schema.Array(Todo),
        more: Schema.Boolean.annotate({ description: "Whether there is a next page." }),
      }),
      handler: Effect.fnUntraced(function* ({ project, status, limit, after = 0 }) {
        const board = yield* store.read;
        if (project !== undefined) yield* findProject(board, project);
        const todos = board.todos
          .filter((todo) => todo.id > after && (project === undefined || todo.project === project))
          .filter((todo) => status === "all" || todo.done === (status === "done"));
        return { todos: todos.slice(0, limit), more: todos.length > limit };
      }),
    }),

    defineTool({
      name: "get_todo",
      description: "Gets one to-do with its comments.",
      parameters: Schema.Struct({ id: todoId }),
      outputSchema: Todo,
      handler: ({ id }) => Effect.flatMap(store.read, (board) => findTodo(board, id)),
    }),

    defineTool({
      name: "create_todo",
      description: "Creates a to-do. For several at once, use import_todos.",
      parameters: NewTodo,
      outputSchema: Todo,
      handler: (draft) => store.update(addTodo(draft)),
    }),

    defineTool({
      name: "import_todos",
      description: "Creates many to-dos at once. If one of them is refused, none is created.",
      parameters: Schema.Struct({
        todos: Schema.NonEmptyArray(NewTodo)
          .check(Schema.isMaxLength(100))
          .annotate({ description: "The to-dos to create." }),
      }),
      outputSchema: Schema.Struct({
        ids: Schema.Array(Id).annotate({ description: "The new ids, in the order of the input." }),
      }),
      // A client that knows MCP's tasks can start the batch and fetch its result later.
      execution: { taskSupport: "optional" },
      handler: ({ todos }) =>
        Effect.map(store.update(addTodos(todos)), (added) => ({ ids: added.map((todo) => todo.id) })),
    }),

    defineTool({
      name: "update_todo",
      description: "Changes a to-do. What you leave out stays as it is.",
      parameters: Schema.Struct({
        id: todoId,
        title: Schema.optionalKey(Title).annotate({ description: "The new title." }),
        project: Schema.optionalKey(Schema.String).annotate({ description: "The project to move it to." }),
        priority: Schema.optionalKey(Priority).annotate({ description: "The new priority." }),
        due: Schema.optionalKey(Schema.NullOr(Day)).annotate({
          description: "The new last day, or null for none.",
        }),
      }),
      outputSchema: Todo,
      annotations: reversible,
      handler: ({ id, ...changes }) => store.update(editTodo(id, () => changes)),
    }),

    defineTool({
      name: "complete_todo",
      description: "Marks a to-do as done, or as open again.",
      parameters: Schema.Struct({
        id: todoId,
        done: Schema.Boolean.annotate({ description: "False opens it again." }).pipe(
          Schema.withDecodingDefaultKey(Effect.succeed(true)),
        ),
      }),
      outputSchema: Todo,
      annotations: reversible,
      handler: ({ id, done }) => store.update(editTodo(id, () => ({ done }))),
    }),

    defineTool({
      name: "add_comment",
      description: "Adds a comment to a to-do.",
      parameters: Schema.Struct({
        id: todoId,
        text: Schema.String.check(Schema.isBetweenCodePoints(1, 2000)).annotate({
          description: "The comment.",
        }),
      }),
      outputSchema: Todo,
      handler: ({ id, text }) =>
        store.update(editTodo(id, ({ comments }) => ({ comments: [...comments, text] }))),
    }),

    defineTool({
      name: "delete_todo",
      description: "Deletes a to-do and its comments for good. To keep a record, use complete_todo.",
      parameters: Schema.Struct({ id: todoId, confirm }),
      handler: ({ id }) =>
        Effect.map(store.update(removeTodo(id)), ({ title }) => `Deleted to-do ${id}: ${title}`),
    }),
  ];
}
