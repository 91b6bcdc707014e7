import { Schema } from "effect";

const isDay = Schema.makeFilter(
  (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true,
  // With this annotation the model is shown the check, instead of only running into it.
  { expected: "a day such as 2030-01-31", toJsonSchema: () => ({ format: "date" }) },
);

export const Day: Schema.String = Schema.String.check(isDay);
export const Id: Schema.Int = Schema.Int.check(Schema.isGreaterThanOrEqualTo(1));
export const Title: Schema.String = Schema.String.check(Schema.isBetweenCodePoints(1, 200));
export const ProjectName: Schema.String = Schema.String.check(
  Schema.isPattern(/^[a-z0-9][a-z0-9-]*$/u),
  Schema.isMaxCodePoints(40),
);

export type Priority = "low" | "normal" | "high";
export const Priority: Schema.Codec<Priority> = Schema.Literals(["low", "normal", "high"]);

export type Project = { readonly name: string; readonly goal: string };
export const Project: Schema.Codec<Project> = Schema.Struct({ name: Schema.String, goal: Schema.String });

export type Todo = {
  readonly id: number;
  readonly project: string;
  readonly title: string;
  readonly priority: Priority;
  readonly due: string | null;
  readonly done: boolean;
  readonly comments: readonly string[];
};
export const Todo: Schema.Codec<Todo> = Schema.Struct({
  id: Id,
  project: Schema.String,
  title: Schema.String,
  priority: Priority,
  due: Schema.NullOr(Day),
  done: Schema.Boolean,
  comments: Schema.Array(Schema.String).annotate({ description: "Oldest first." }),
});

/** All that the tracker knows. `nextId` only grows, so the id of a deleted to-do never names another. */
export type Board = {
  readonly nextId: number;
  readonly projects: readonly Project[];
  readonly todos: readonly Todo[];
};
export const Board: Schema.Codec<Board> = Schema.Struct({
  nextId: Id,
  projects: Schema.Array(Project),
  todos: Schema.Array(Todo),
});
