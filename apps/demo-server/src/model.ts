import { Schema } from "effect";

const isDay = Schema.makeFilter(
  (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true,
  // With this annotation the model is shown the check, instead of only running into it.
  { expected: "a day such as 2030-01-31", toJsonSchema: () => ({ format: "date" }) },
);

export const Day = Schema.String.check(isDay);
export const Id = Schema.Int.check(Schema.isGreaterThanOrEqualTo(1));
export const Title = Schema.String.check(Schema.isBetweenCodePoints(1, 200));
export const ProjectName = Schema.String.check(
  Schema.isPattern(/^[a-z0-9][a-z0-9-]*$/u),
  Schema.isMaxCodePoints(40),
);
export const Priority = Schema.Literals(["low", "normal", "high"]);

export const Project = Schema.Struct({ name: Schema.String, goal: Schema.String });
export type Project = typeof Project.Type;

export const Todo = Schema.Struct({
  id: Id,
  project: Schema.String,
  title: Schema.String,
  priority: Priority,
  due: Schema.NullOr(Day),
  done: Schema.Boolean,
  comments: Schema.Array(Schema.String).annotate({ description: "Oldest first." }),
});
export type Todo = typeof Todo.Type;

/** All that the tracker knows. `nextId` only grows, so the id of a deleted to-do never names another. */
export const Board = Schema.Struct({
  nextId: Id,
  projects: Schema.Array(Project),
  todos: Schema.Array(Todo),
});
export type Board = typeof Board.Type;
