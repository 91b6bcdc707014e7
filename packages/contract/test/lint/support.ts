import { lintCatalog } from "@capture-schemas/contract";

export const text = { type: "string" };

/** An object that every target accepts, as long as its properties are acceptable. */
export const closed = (properties: object, more: object = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...more,
});

export const tool = (inputSchema: unknown = closed({}), fields: object = {}): any => ({
  name: "find_book",
  inputSchema,
  ...fields,
});

export const named = (name: string) => tool(undefined, { name });

/** A tool whose one parameter, `p`, has this schema. */
export const taking = (schema: unknown, root: object = {}) => tool(closed({ p: schema }, root));

/** The same without `additionalProperties`, which Gemini refuses. */
export const open = (schema: unknown, name = "p") => tool({ type: "object", properties: { [name]: schema } });

export const p = "/inputSchema/properties/p";

export const numbered = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export const tools = (count: number) => numbered(count, (index) => named(`tool_${index}`));

export const properties = (count: number, schema: unknown = text) =>
  Object.fromEntries(numbered(count, (index) => [`p${index}`, schema]));

export const nested = (levels: number): object => closed({ p: levels > 1 ? nested(levels - 1) : text });

export const findings = (target: string, toolOrTools: unknown, catalog: object = {}) =>
  lintCatalog({ tools: [toolOrTools].flat() as any, ...catalog }, { targets: [target] }).findings;

/** Each finding as "severity rule path". */
export const found = (...args: Parameters<typeof findings>) =>
  findings(...args).map(({ severity, rule, path }) => `${severity} ${rule} ${path}`.trim());
