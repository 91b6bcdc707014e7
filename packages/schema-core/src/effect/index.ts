export { defineTool, type ToolNeeding } from "./define-tool.ts";
export { type ProvidedTools, provideLayer } from "./provide-layer.ts";
export { toJsonSchema } from "./to-json-schema.ts";
