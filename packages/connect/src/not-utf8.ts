import { CaptureSchemasError } from "@capture-schemas/schema-core";

export function notUtf8(): CaptureSchemasError {
  return new CaptureSchemasError("SOURCE_FAILED", "The server's answer has bytes that are not UTF-8.", {
    remedy: "Make the server write UTF-8, as MCP requires. For Python, set PYTHONUTF8=1.",
  });
}
