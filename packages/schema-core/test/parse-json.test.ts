import { parseJson } from "@capture-schemas/schema-core/internal";
import { expect, test } from "vitest";

test.each([
  ['{"a":"x:y","a":2}', "repeated"],
  ['{"a":1,"a":"\\u003a"}', "repeated"],
  ['[{"b:":{"a":1,"a":2}}]', "repeated"],
  ['{"a":[1e999]}', "too large"],
  ["[".repeat(1000) + "]".repeat(1000), "nest"],
])("text that the engine would parse is still refused: %#", (text, problem) => {
  expect(() => parseJson(text, "file")).toThrow(problem);
});

test.each(['{"__proto__":{"a:":":"},"b":[null,-0.5]}', '{"a":1,"a":1}', "null"])(
  "%s is read whole",
  (text) => {
    expect(JSON.stringify(parseJson(text, "file"))).toBe(JSON.stringify(JSON.parse(text)));
  },
);
