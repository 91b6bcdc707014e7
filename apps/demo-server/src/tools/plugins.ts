import type { DefinedTool } from "@capture-schemas/schema-core";
import { fromZod } from "@capture-schemas/schema-core/bridge";
import { defineTool } from "@capture-schemas/schema-core/effect";
import { Effect } from "effect";
import type * as z from "zod";
import type { Todo } from "../model.ts";
import type { Store } from "../store.ts";

/** A tool from someone who knows zod and has never heard of Effect. It may look at the to-dos. */
export type Plugin<Arguments> = {
  readonly name: string;
  readonly description: string;
  readonly parameters: z.ZodType<Arguments>;
  readonly run: (args: Arguments, todos: readonly Todo[]) => unknown;
};

/** Brings a plugin in through the bridge. zod still parses its arguments, so its defaults apply. */
export function pluginTool<Arguments>(plugin: Plugin<Arguments>, store: Store): DefinedTool {
  return defineTool({
    name: plugin.name,
    description: plugin.description,
    parameters: fromZod(plugin.parameters),
    handler: (args) => Effect.map(store.read, ({ todos }) => plugin.run(args, todos)),
  });
}
