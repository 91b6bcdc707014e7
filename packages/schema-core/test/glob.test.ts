import { globMatcher } from "@capture-schemas/schema-core/internal";
import { expect, test } from "vitest";

test.each([
  ["get_*", "get_a/b.c", "forget_a"],
  ["a.?", "a.語", "abc"],
  ["{delete,drop*}_*", "dropped_table", "get_table"],
  ["v[1-3x]", "v2", "v4"],
  ["[!a-c]*", "drop", "add"],
  ["[z-a]", "[z-a]", "m"],
  ["a[0]", "a[0]", "a1"],
  ["{a}(b|c)+\\*", "{a}(b|c)+\\d", "ab"],
])("%s matches %s and not %s", (glob, matching, other) => {
  expect([matching, other].map(globMatcher([glob]))).toEqual([true, false]);
});
