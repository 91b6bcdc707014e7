import { diffCatalogs } from "@capture-schemas/contract";
import { expect, test } from "vitest";
import { worstLevel } from "./diff-support.ts";
import edits from "./fixtures/changes.json" with { type: "json" };

test.each(edits.cases)("$name is $level, and is one change", (edit) => {
  const { changes } = diffCatalogs(edits.old, edit.new);
  expect(worstLevel(changes)).toBe(edit.level);
  expect(changes).toHaveLength(1);
});
