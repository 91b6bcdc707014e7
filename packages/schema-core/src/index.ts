export { canonicalJson } from "./canonical-json.ts";
export { CaptureSchemasError, type ErrorCode } from "./error.ts";
export type { Catalog, JsonSchema, Pass, Source, Tool, ToolAnnotations } from "./model.ts";
