import { expect, test } from "vitest";
import { compareTool } from "../src/diff/compare-tool.ts";
import { object } from "./diff-support.ts";

const text = { type: "string" };
const input = (properties: object, ...required: string[]) => ({ inputSchema: object(properties, required) });
const output = (total: object) => ({ outputSchema: object({ total }, ["total"]) });

test.each([
  ["a new description", { description: "Old." }, { description: "New." }, "serve"],
  ["a new optional parameter", input({}), input({ q: text }), "serve"],
  ["a lost optional parameter", input({ q: text }), input({}), "drop-parameter"],
  ["a lost required parameter", input({ q: text }, "q"), input({}), "withhold"],
  ["a lost parameter with a default", input({ q: { default: "a" } }), input({}), "withhold"],
  ["a rename to a required parameter", input({ q: text }), input({ query: text }, "query"), "withhold"],
  ["another default", input({ q: { default: 1 } }), input({ q: { default: 2 } }), "withhold"],
  ["a new header", input({ q: text }), input({ q: { ...text, "x-mcp-header": "Q" } }), "withhold"],
  ["a wider result", output({ type: "integer" }), output({ type: "number" }), "drop-output"],
  ["a narrower result", output({ type: "number" }), output({ type: "integer" }), "serve"],
])("%s", (_, locked, live, lock) => {
  expect(compareTool({ name: "t", ...locked }, { name: "t", ...live })).toMatchObject([{ lock }]);
});
