import type { DefinedTool } from "@capture-schemas/schema-core";
import { defineTool } from "@capture-schemas/schema-core/effect";
import { Effect, Schema } from "effect";
import { addProject, removeProject } from "../board.ts";
import { Project, ProjectName } from "../model.ts";
import type { Store } from "../store.ts";
import { confirm } from "./confirm.ts";

export function projectTools(store: Store): DefinedTool[] {
  return [
    defineTool({
      name: "list_projects",
      description: "Lists the projects, each with its number of open to-dos.",
      outputSchema: Schema.Struct({
        projects: Schema.Array(Schema.Struct({ ...Project.fields, open: Schema.Natural })),
      }),
      handler: () =>
        Effect.map(store.read, ({ projects, todos }) => ({
          projects: projects.map((project) => ({
            ...project,
            open: todos.filter((todo) => todo.project === project.name && !todo.done).length,
          })),
        })),
    }),

    defineTool({
      name: "create_project",
      description: "Creates a project to group to-dos in.",
      parameters: Schema.Struct({
        name: ProjectName.annotate({ description: "A short name, such as spring-release." }),
        goal: Schema.String.annotate({ description: "What the project is for." }),
      }),
      outputSchema: Project,
      handler: (project) => store.update(addProject(project)),
    }),

    defineTool({
      name: "delete_project",
      description: "Deletes a project and all of its to-dos for good.",
      parameters: Schema.Struct({
        name: Schema.String.annotate({ description: "The project's name." }),
        confirm,
      }),
      handler: ({ name }) =>
        Effect.map(
          store.update(removeProject(name)),
          (count) => `Deleted ${name}. To-dos deleted with it: ${count}.`,
        ),
    }),
  ];
}
