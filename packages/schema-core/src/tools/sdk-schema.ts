import type { JsonSchema } from "../model.ts";

/**
 * A schema for either MCP SDK that advertises `json` as it is and lets every value through, because the
 * tool does its own decoding and words its own refusals.
 */
export function sdkSchema(json: JsonSchema): object {
  const copy = () => structuredClone(json);
  return {
    // @modelcontextprotocol/server 2.x takes any Standard JSON Schema.
    "~standard": {
      version: 1,
      vendor: "capture-schemas",
      validate: (value: unknown) => ({ value }),
      jsonSchema: { input: copy, output: copy },
    },
    // @modelcontextprotocol/sdk 1.x takes only zod objects. This is all that it and zod read of one.
    _zod: {
      def: { type: "object", shape: {} },
      run: (payload: unknown) => payload,
      // An undefined `$schema` keeps the SDK from labelling the schema as draft-07.
      toJSONSchema: () => ({ $schema: undefined, ...copy() }),
    },
  };
}
