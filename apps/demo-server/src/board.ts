import { Effect } from "effect";
import type { Board, Project, Todo } from "./model.ts";

/** A call that cannot be carried out. Its message goes to the model, so it says what to do instead. */
export class Refusal extends Error {
  readonly _tag = "Refusal";
}

/** A change to the board, which gives a result and the new board. */
export type Change<Result> = (board: Board) => Effect.Effect<readonly [Result, Board], Refusal>;

type NewTodo = Pick<Todo, "project" | "title" | "priority"> & { readonly due?: string };

/** The project that is always there, for to-dos that name no other. */
export const inbox = "inbox";

export const emptyBoard: Board = {
  nextId: 1,
  projects: [{ name: inbox, goal: "Not sorted yet." }],
  todos: [],
};

export function findTodo(board: Board, id: number): Effect.Effect<Todo, Refusal> {
  const todo = board.todos.find((todo) => todo.id === id);
  return todo ? Effect.succeed(todo) : refuse(`There is no to-do ${id}. Find its id with list_todos.`);
}

export function findProject(board: Board, name: string): Effect.Effect<Project, Refusal> {
  const project = board.projects.find((project) => project.name === name);
  if (project) return Effect.succeed(project);
  const names = board.projects.map((project) => project.name).join(", ");
  return refuse(`There is no project "${name}". Use one of ${names}, or make it with create_project.`);
}

export function addTodo({ project, title, priority, due }: NewTodo): Change<Todo> {
  return Effect.fnUntraced(function* (board) {
    yield* findProject(board, project);
    const todo = { id: board.nextId, project, title, priority, due: due ?? null, done: false, comments: [] };
    return [todo, { ...board, nextId: todo.id + 1, todos: [...board.todos, todo] }] as const;
  });
}

export function addTodos(drafts: readonly NewTodo[]): Change<Todo[]> {
  return Effect.fnUntraced(function* (board) {
    const added: Todo[] = [];
    for (const draft of drafts) {
      const [todo, next] = yield* addTodo(draft)(board);
      added.push(todo);
      board = next;
    }
    return [added, board] as const;
  });
}

export function editTodo(id: number, changesTo: (todo: Todo) => Partial<Todo>): Change<Todo> {
  return Effect.fnUntraced(function* (board) {
    const before = yield* findTodo(board, id);
    const after = { ...before, ...changesTo(before) };
    yield* findProject(board, after.project);
    return [after, { ...board, todos: board.todos.map((todo) => (todo === before ? after : todo)) }] as const;
  });
}

export function removeTodo(id: number): Change<Todo> {
  return Effect.fnUntraced(function* (board) {
    const removed = yield* findTodo(board, id);
    return [removed, { ...board, todos: board.todos.filter((todo) => todo !== removed) }] as const;
  });
}

export function addProject(project: Project): Change<Project> {
  return (board) =>
    board.projects.some(({ name }) => name === project.name)
      ? refuse(`The project "${project.name}" exists already. Use it, or choose another name.`)
      : Effect.succeed([project, { ...board, projects: [...board.projects, project] }]);
}

/** Removes a project with its to-dos, and gives their number. */
export function removeProject(name: string): Change<number> {
  return Effect.fnUntraced(function* (board) {
    if (name === inbox) return yield* refuse("The inbox cannot be deleted. Delete its to-dos instead.");
    const removed = yield* findProject(board, name);
    const projects = board.projects.filter((project) => project !== removed);
    const todos = board.todos.filter((todo) => todo.project !== name);
    return [board.todos.length - todos.length, { ...board, projects, todos }] as const;
  });
}

function refuse(message: string): Effect.Effect<never, Refusal> {
  return Effect.fail(new Refusal(message));
}
