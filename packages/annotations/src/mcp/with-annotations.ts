import type { Tool, ToolAnnotations } from "@capture-schemas/schema-core";
import { isJsonObject } from "@capture-schemas/schema-core/internal";
import { type Convention, parseChosenConvention, type Preset, type Rules } from "../convention.ts";
import { assess, enforceStrict } from "../infer.ts";
import { invalidOption } from "../options.ts";
import { readInputSchema } from "./input-schema.ts";

type Definition = Pick<Tool, "name" | "title" | "description" | "annotations"> & { inputSchema?: unknown };
type Updates = Partial<Omit<Definition, "name">> & { name?: string | null; paramsSchema?: unknown };

/** The handle that both SDK lines return for a tool, and list it from. */
type RegisteredTool = Omit<Definition, "name" | "annotations"> & {
  annotations?: ToolAnnotations | undefined;
  update(updates: Updates): void;
  remove(): void;
};

/**
 * Makes an `McpServer` of either SDK line fill in the hints of its tools, and keep them right through `update()`.
 * Returns the same server.
 */
export function withAnnotations<Server extends { registerTool(...args: never[]): unknown }>(
  server: Server,
  convention: Preset | Convention,
): Server {
  const rules = parseChosenConvention(convention);
  if (typeof member(server, "registerTool") !== "function") {
    throw invalidOption(
      "withAnnotations needs an McpServer, and this value has no registerTool method.",
      "For a low-level Server, pass the list that it returns through annotateTools.",
    );
  }
  // The SDKs have no public way to reach the tools that are already there.
  for (const [name, tool] of Object.entries(member(server, "_registeredTools") ?? {}))
    adopt(name, tool, rules);
  wrapRegistration(server, "registerTool", rules);
  wrapRegistration(server, "tool", rules);
  wrapRegistration(member(member(server, "experimental"), "tasks"), "registerToolTask", rules);
  return server;
}

function member(owner: unknown, key: string): unknown {
  return isJsonObject(owner) ? owner[key] : undefined;
}

/** Annotates what the method returns, which leaves its overloads for the SDK to tell apart. */
function wrapRegistration(owner: unknown, method: string, rules: Rules): void {
  const register = member(owner, method);
  if (!isJsonObject(owner) || typeof register !== "function") return;
  Reflect.set(owner, method, (name: string, ...rest: unknown[]) => {
    const tool: RegisteredTool = register.call(owner, name, ...rest);
    try {
      adopt(name, tool, rules);
    } catch (error) {
      tool.remove();
      throw error;
    }
    return tool;
  });
}

function adopt(name: string, tool: RegisteredTool, rules: Rules): void {
  // What the author wrote is kept apart, so that a hint inferred for one name does not outlive a renaming.
  const { title, description, inputSchema, annotations } = tool;
  let declared: Definition = { name, title, description, inputSchema, annotations };
  const merged = annotationsFor(declared, rules);
  if (Object.keys(merged).length > 0) tool.annotations = merged;

  const update = tool.update.bind(tool);
  tool.update = (updates) => {
    const next = {
      name: updates.name ?? declared.name,
      title: updates.title ?? declared.title,
      description: updates.description ?? declared.description,
      inputSchema: updates.paramsSchema ?? declared.inputSchema,
      annotations: updates.annotations ?? declared.annotations,
    };
    const annotations = annotationsFor(next, rules);
    const isBare = Object.keys(annotations).length === 0 && tool.annotations === undefined;
    update(isBare ? updates : { ...updates, annotations });
    declared = next;
  };
}

function annotationsFor(definition: Definition, rules: Rules): ToolAnnotations {
  const assessment = assess({ ...definition, inputSchema: readInputSchema(definition.inputSchema) }, rules);
  enforceStrict([assessment], rules);
  return assessment.inference.annotations;
}
