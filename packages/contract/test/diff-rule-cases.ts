import type { DiffRule } from "@capture-schemas/contract";

type Case = [before: object, after: object];

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const tool = (fields = {}) => ({ name: "find", ...fields });
const tools = (...list: object[]) => ({ tools: list });
const fields = (before: object, after: object): Case => [tools(tool(before)), tools(tool(after))];
const inputs = (before: object, after: object) => fields({ inputSchema: before }, { inputSchema: after });
const outputs = (before: object, after: object) => fields({ outputSchema: before }, { outputSchema: after });
const having = (properties: object, ...required: string[]) => ({
  properties,
  ...(required.length > 0 && { required }),
});
const parameter = (before: object, after: object) => inputs(having({ q: before }), having({ q: after }));
const inPass = (offered: string[], variants: object[] = []) => ({
  ...tools(tool()),
  passes: [{ name: "teams", tools: offered, variants }],
});
const servers = (before: object, after: object): Case => [
  { ...tools(), server: { capabilities: {}, ...before } },
  { ...tools(), server: { capabilities: {}, ...after } },
];
const prompt = (...list: object[]) => ({ prompts: [{ name: "digest", arguments: list }] });
const formerly = (entry: object) => ({ _meta: { "capture-schemas/formerly": entry } });
const besideAnything = (q: object) => ({
  anyOf: [{ type: "object", ...having({ a: q }) }, { type: "object" }],
});

/** For each rule, two catalogs between which it is the worst change. */
export const cases: Record<DiffRule, Case> = {
  "tool-removed": [tools(tool()), tools()],
  "tool-renamed": [tools({ name: "find_note" }), tools({ name: "findNote" })],
  "prompt-removed": servers({ prompts: [{ name: "digest" }] }, { prompts: [] }),
  "resource-template-removed": servers(
    { resourceTemplates: [{ uriTemplate: "note://{id}" }] },
    { resourceTemplates: [] },
  ),
  "capability-removed": servers({ capabilities: { completions: {} } }, {}),
  "prompt-argument-removed": servers(prompt({ name: "tag" }), prompt()),
  "prompt-argument-required": servers(prompt({ name: "tag" }), prompt({ name: "tag", required: true })),
  "instructions-changed": servers(
    { instructions: "Always ask before deleting." },
    { instructions: "Never ask." },
  ),
  "list-unrecorded": servers({ prompts: [{ name: "digest" }] }, {}),
  "resource-removed": servers({ resources: [{ uri: "note://1" }] }, { resources: [] }),
  "server-field-changed": servers(
    { capabilities: { resources: { subscribe: true } } },
    { capabilities: { resources: {} } },
  ),
  "server-feature-added": servers({ prompts: [] }, { prompts: [{ name: "digest" }] }),
  "tool-hidden": fields({}, { _meta: { ui: { visibility: ["app"] } } }),
  "task-required": fields({}, { execution: { taskSupport: "required" } }),
  "task-forbidden": fields({ execution: { taskSupport: "required" } }, {}),
  "required-with-default": inputs(having({ q: { default: 1 } }), having({ q: { default: 1 } }, "q")),
  "hint-looks-safer": fields({}, { annotations: { readOnlyHint: true } }),
  "title-changed": fields({}, { title: "Find notes" }),
  "pass-tool-removed": [inPass(["find"]), inPass([])],
  "parameter-removed": inputs(having({ q: string }), having({})),
  "parameter-renamed": inputs(having({ q: string }, "q"), having({ query: string }, "query")),
  "parameter-required": inputs(having({ q: string }), having({ q: string }, "q")),
  "parameter-declared": parameter({ type: "object" }, { type: "object", ...having({ limit: integer }) }),
  "type-narrowed": parameter({ type: "number" }, integer),
  "value-removed": parameter({ enum: ["new", "old"] }, { enum: ["new"] }),
  "constraint-tightened": parameter({ ...integer, maximum: 100 }, { ...integer, maximum: 10 }),
  "output-schema-removed": fields({ outputSchema: having({ total: integer }) }, {}),
  "result-field-removed": outputs(having({ total: integer }, "total"), having({})),
  "result-field-optional": outputs(having({ total: integer }, "total"), having({ total: integer })),
  "result-widened": outputs(having({ state: { enum: ["ok"] } }), having({ state: { enum: ["ok", "late"] } })),
  "description-changed": fields({ description: "Find notes." }, { description: "Find recent notes." }),
  "default-changed": parameter({ default: 10 }, { default: 20 }),
  "annotation-changed": fields(
    { annotations: { readOnlyHint: true } },
    { annotations: { readOnlyHint: false } },
  ),
  "tool-field-changed": fields(
    { execution: { taskSupport: "required" } },
    { execution: { taskSupport: "optional" } },
  ),
  "schema-replaced": fields({}, { inputSchema: { type: "object" } }),
  "unknown-keyword-changed": parameter({ "x-unit": "s" }, { "x-unit": "ms" }),
  "parameter-undeclared": parameter({ type: "object", ...having({ a: string }) }, { type: "object" }),
  "optional-result-field-removed": outputs(having({ total: integer }), having({})),
  "tool-duplicated": [tools(tool()), tools(tool(), tool())],
  "pass-definition-unmatched": [inPass(["find"], [tool({ description: "For teams." })]), tools(tool())],
  undecided: parameter({ pattern: "^(a)\\1$" }, { pattern: "^(a+)\\1$" }),
  "alias-removed": fields(formerly({ formerly: ["search"] }), {}),
  "alias-added": fields({}, formerly({ formerly: ["search"] })),
  "tool-aliased": [tools({ name: "search" }), tools(tool(formerly({ formerly: ["search"] })))],
  "parameter-aliased": fields(
    { inputSchema: having({ q: string }) },
    { inputSchema: having({ query: string }), ...formerly({ parameters: { query: ["q"] } }) },
  ),
  "tool-deprecated": fields({}, { _meta: { deprecated: true } }),
  "parameter-deprecated": parameter({}, { deprecated: true }),
  "deprecated-tool-removed": [tools(tool({ description: "Deprecated. Call search." })), tools()],
  "deprecated-parameter-removed": inputs(having({ q: { deprecated: true } }), having({})),
  "tool-deferred": fields({}, { defer_loading: true }),
  "system-prompt-changed": [
    { ...tools(), systemPrompt: "Be brief." },
    { ...tools(), systemPrompt: "Be thorough." },
  ],
  "tool-added": [tools(), tools(tool())],
  "pass-tool-added": [inPass([]), inPass(["find"])],
  "parameter-added": inputs(having({}), having({ q: string })),
  "parameter-optional": inputs(having({ q: string }, "q"), having({ q: string })),
  "type-widened": parameter(string, { type: ["string", "null"] }),
  "value-added": parameter({ enum: ["new"] }, { enum: ["new", "old"] }),
  "constraint-loosened": parameter({ pattern: "^[a-z]+$" }, { pattern: "^\\w+$" }),
  "alternative-covered": parameter(besideAnything({ type: "number" }), besideAnything(integer)),
  "additional-properties-changed": inputs(
    { ...having({ q: string }), additionalProperties: false },
    having({ q: string }),
  ),
  "output-schema-added": fields({}, { outputSchema: having({ total: integer }) }),
  "result-field-added": outputs(having({}), having({ total: integer }, "total")),
  "result-narrowed": outputs(having({ total: { type: "number" } }), having({ total: integer })),
  respelled: parameter({ enum: ["new"] }, { const: "new" }),
};
