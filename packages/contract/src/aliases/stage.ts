import type { Tool } from "@capture-schemas/schema-core";
import {
  aliasesOf,
  formerlyKey,
  invalidArguments,
  isJsonObject,
  jsonEqual,
  ownValue,
  walkSchema,
} from "@capture-schemas/schema-core/internal";
import { propertyNames, rootNodes, schemaNodes } from "../lint/schema/nodes.ts";
import type { Stage, Stop, ToolCall } from "../session/stage.ts";
import type { Aliases } from "./aliases.ts";

/** The aliases of one listed tool that are in force. */
type Route = {
  readonly name: string;
  readonly formerly: readonly string[];
  /** Former names by the present one. */
  readonly parameters: readonly (readonly [string, readonly string[]])[];
};

/**
 * The stage that publishes aliases and translates the calls that use them. It translates only what it has published,
 * so a former name never leads to a tool that this caller was not offered.
 */
export function aliasStage(aliases: Aliases, warn: (message: string) => void): Stage {
  const listed = new Set<string>();
  /** By a tool's present name, and by each of its former ones. */
  const routes = new Map<string, Route>();
  return {
    name: "alias",
    onFailure: "pass",
    list(tools, { partial }) {
      if (!partial) for (const memory of [listed, routes]) memory.clear();
      for (const { name } of tools) listed.add(name);
      return tools.map((tool) => {
        if (!Object.hasOwn(aliases, tool.name)) return tool;
        const route = routeOf(tool, aliases[tool.name] ?? {}, listed, warn);
        for (const name of [tool.name, ...route.formerly]) routes.set(name, route);
        return published(tool, route);
      });
    },
    call(call) {
      const route = routes.get(call.name);
      // A later page may have listed a tool under the former name.
      return !route || (route.name !== call.name && listed.has(call.name)) ? call : translated(call, route);
    },
  };
}

/** A name that is in use wins over an alias. */
function routeOf(
  { name, inputSchema }: Tool,
  { formerly = [], parameters = {} }: Aliases[string],
  listed: ReadonlySet<string>,
  warn: (message: string) => void,
): Route {
  const roots = rootNodes(schemaNodes(inputSchema, "inputSchema"));
  const declared = new Set(roots.flatMap(({ schema }) => propertyNames(schema)));
  const usable = (names: readonly string[], present: string, obstacle: (former: string) => string | false) =>
    names.filter((former) => {
      const reason = obstacle(former);
      if (reason) warn(`The former name "${former}" of ${present} is not in force, since ${reason}.`);
      return !reason;
    });
  return {
    name,
    formerly: usable(formerly, name, (former) => listed.has(former) && "a listed tool has that name"),
    parameters: Object.entries(parameters).map(([present, names]) => [
      present,
      usable(names, `${name}'s parameter "${present}"`, (former) =>
        declared.has(former)
          ? "the tool declares a parameter of that name"
          : // A server compares the header with the present name's value before the alias is translated.
            roots.some(({ schema }) => hasHeader(ownValue(schema.properties, present))) &&
            "its x-mcp-header could not be checked",
      ),
    ]),
  };
}

function hasHeader(schema: unknown): boolean {
  let found = false;
  walkSchema(schema, (inner) => (found ||= inner["x-mcp-header"] !== undefined));
  return found;
}

/** The tool with the route added to the aliases that the server publishes itself. */
function published(tool: Tool, route: Route): Tool {
  const own = aliasesOf(tool);
  const formerly = [...new Set([...own.formerly, ...route.formerly])];
  for (const [present, names] of route.parameters)
    if (names.length > 0)
      own.parameters.set(present, [...new Set([...(own.parameters.get(present) ?? []), ...names])]);
  const entry = {
    ...(formerly.length > 0 && { formerly }),
    ...(own.parameters.size > 0 && { parameters: Object.fromEntries(own.parameters) }),
  };
  if (Object.keys(entry).length === 0) return tool;
  return { ...tool, _meta: { ...(isJsonObject(tool._meta) && tool._meta), [formerlyKey]: entry } };
}

/** Two names of one parameter may be given only with the same value, since neither value may be dropped. */
function translated(call: ToolCall, { name, parameters }: Route): ToolCall | Stop {
  const presentNames = new Map(
    parameters.flatMap(([present, names]) => names.map((former) => [former, present])),
  );
  const given = isJsonObject(call.arguments) ? Object.entries(call.arguments) : [];
  if (!given.some(([key]) => presentNames.has(key))) return name === call.name ? call : { ...call, name };

  const taken = new Map<string, { key: string; value: unknown }>();
  for (const [key, value] of given) {
    if (value === undefined) continue;
    const present = presentNames.get(key) ?? key;
    const rival = taken.get(present);
    if (rival && !jsonEqual(rival.value, value)) {
      const message = `names the same parameter as "${rival.key}", so give only "${present}"`;
      return { refusal: invalidArguments(call.name, [{ path: [key], message }], undefined).message };
    }
    taken.set(present, { key, value });
  }
  return { name, arguments: Object.fromEntries(Array.from(taken, ([key, { value }]) => [key, value])) };
}
