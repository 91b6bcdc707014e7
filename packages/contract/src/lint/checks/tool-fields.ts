import type { Catalog, Tool } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  isNamelessBuiltIn,
  listOf,
  plural,
  valueAt,
} from "@capture-schemas/schema-core/internal";
import type { RequestCheck, ToolCheck } from "../check.ts";
import { codeList, quote } from "../wording.ts";

type Form = "text" | "an object" | "true or false" | '"forbidden", "optional" or "required"';

const forms: Readonly<Record<Form, (value: unknown) => boolean>> = {
  text: (value) => typeof value === "string",
  "an object": isJsonObject,
  "true or false": (value) => typeof value === "boolean",
  '"forbidden", "optional" or "required"': (value) =>
    ["forbidden", "optional", "required"].some((word) => word === value),
};

/** `fields` maps a field, with dots between its steps, to the form that it has when present. */
export function fieldTypes(fields: Readonly<Record<string, Form>>): ToolCheck {
  const expected = Object.entries(fields).map(([field, form]) => ({ field, form, path: field.split(".") }));
  return {
    rule: "malformed-tool",
    expects: `The right type in ${codeList(Object.keys(fields), "and")}`,
    *inTool({ tool }) {
      for (const { field, form, path } of expected) {
        const value = valueAt(tool, path);
        if (value === undefined || forms[form](value)) continue;
        yield {
          path,
          message: `"${field}" is ${quote(value)}.`,
          remedy: `Make it ${form}, or leave it out.`,
        };
      }
    },
  };
}

function isIcon(icon: unknown): boolean {
  if (!isJsonObject(icon)) return false;
  const { src, mimeType = "", sizes = [], theme = "light" } = icon;
  return (
    Array.isArray(sizes) &&
    [src, mimeType, ...sizes].every(forms.text) &&
    (theme === "light" || theme === "dark")
  );
}

export const validIcons: ToolCheck = {
  rule: "malformed-tool",
  expects: "`icons` is a list of icons, each with a `src`",
  *inTool({ tool: { icons } }) {
    if (icons === undefined) return;
    const remedy =
      'Write a list such as [{"src":"https://example.com/icon.png","mimeType":"image/png","sizes":["48x48"],"theme":"dark"}]. Only "src" is needed.';
    if (!Array.isArray(icons)) yield { path: ["icons"], message: `"icons" is ${quote(icons)}.`, remedy };
    for (const [index, icon] of listOf(icons).entries()) {
      if (!isIcon(icon)) yield { path: ["icons", index], message: `${quote(icon)} is not an icon.`, remedy };
    }
  },
};

export const namePresent: ToolCheck = {
  rule: "malformed-tool",
  expects: "A name that is text",
  *inTool({ tool }) {
    // A catalog gives a nameless tool its type's name, or else "unnamed", and keeps a wrong one as `malformedName`.
    const isStandIn = tool.name === "unnamed" || (tool.name === "function" && tool.type === "function");
    if (!isStandIn && tool.malformedName === undefined) return;
    yield { path: ["name"], message: "The tool has no name that is text.", remedy: 'Give it a "name".' };
  },
};

export const textDescription: ToolCheck = fieldTypes({ description: "text" });

export const filledDescription: ToolCheck = {
  rule: "description-length",
  expects: "A tool's description, if present, is not empty",
  *inTool({ tool }) {
    if (tool.description !== "") return;
    yield {
      path: ["description"],
      message: "The description is empty.",
      remedy: "Describe the tool, or leave the field out.",
    };
  },
};

export function shortToolDescription(client: string, longest: number): ToolCheck {
  const limit = plural(longest, "character");
  return {
    rule: "description-length",
    expects: `At most ${limit} in a tool's description`,
    *inTool({ tool: { description } }) {
      if (typeof description !== "string" || description.length <= longest) return;
      yield {
        path: ["description"],
        message: `The description has ${plural(description.length, "character")}, and ${client} cuts it short.`,
        remedy: `Put what matters in the first ${limit}.`,
      };
    },
  };
}

/** Grammar tools and built-ins need no schema. A Gemini built-in is a field of its own name, such as `googleSearch`. */
function lacksSchema(tool: Tool): boolean {
  const { inputSchema, type = "function", format } = tool;
  const isFunction = type === "function" && format === undefined && !isNamelessBuiltIn(tool);
  return isFunction && inputSchema === undefined;
}

/** Several tools with no schema at all were most likely saved without them, unless a server sent the list. */
function isBareList(tools: readonly Tool[], { source }: Catalog): boolean {
  return tools.length > 1 && source?.kind !== "mcp" && tools.every(lacksSchema);
}

export const inputSchemaPresent: RequestCheck = {
  rule: "missing-input-schema",
  expects: "An input schema, except on a grammar tool or a built-in",
  *inRequest(tools, catalog) {
    // An agent sends what its own provider takes, and some take a function without parameters.
    if (catalog.source?.kind === "agent" || isBareList(tools, catalog)) return;
    for (const tool of tools.filter(lacksSchema)) {
      yield {
        tool,
        path: ["inputSchema"],
        message: "The tool has no input schema.",
        remedy: 'For a tool without parameters, use {"type":"object","properties":{}}.',
      };
    }
  },
};

export const someSchemaPresent: RequestCheck = {
  rule: "no-schemas",
  expects: "An input schema on some tool",
  *inRequest(tools, catalog) {
    const [tool] = tools;
    if (!tool || !isBareList(tools, catalog)) return;
    yield {
      tool,
      path: ["inputSchema"],
      message: `None of the ${plural(tools.length, "tool")} has an input schema, so no schema was checked.`,
      remedy: "Lint the tools as their server lists them, each with its inputSchema.",
    };
  },
};
