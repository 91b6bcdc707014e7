export { defineTool } from "./define-tool.ts";
export { toJsonSchema } from "./to-json-schema.ts";
