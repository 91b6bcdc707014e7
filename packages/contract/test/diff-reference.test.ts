import { readFileSync } from "node:fs";
import { join } from "node:path";
import { diffCatalogs, type DiffRule } from "@capture-schemas/contract";
import { diffRule, diffRules } from "@capture-schemas/contract/internal";
import { expect, test } from "vitest";
import { repositoryRoot } from "#test-support/folders";
import { cases } from "./diff-rule-cases.ts";
import { worstLevel } from "./diff-support.ts";
import edits from "./fixtures/changes.json" with { type: "json" };

test.each(edits.cases)("$name is $level, and is one change", (edit) => {
  const { changes } = diffCatalogs(edits.old, edit.new);
  expect(worstLevel(changes)).toBe(edit.level);
  expect(changes).toHaveLength(1);
});

/** The part of two catalogs that a reader needs to see. */
function essence(pair: any[]) {
  if (pair[0].server) return pair.map(({ server }) => server);
  if (
    pair.some(({ tools, passes }) => tools.length !== 1 || passes) ||
    pair[0].tools[0].name !== pair[1].tools[0].name
  )
    return pair;
  const fields = pair.map(({ tools: [tool] }) => ({ ...tool, name: undefined }));
  return fields.every(({ inputSchema, _meta: meta }) => inputSchema && !meta)
    ? fields.map(({ inputSchema }) => inputSchema)
    : fields;
}

function entry(id: DiffRule) {
  const [before, after]: any[] = cases[id];
  const [change] = diffCatalogs(before, after).changes;
  expect(change).toMatchObject({ rule: id, level: diffRule(id).level });
  const [old, next] = essence([before, after]).map((side) => JSON.stringify(side));
  const witness = "witness" in change! ? [`# witness: ${JSON.stringify(change.witness)}`] : [];
  const example = ["```diff", `- ${old}`, `+ ${next}`, `# ${change!.message}`, ...witness, "```"].join("\n");
  return `#### \`${id}\`\n\n${diffRule(id).summary}${diffRule(id).undecided ? " This rule is undecided." : ""}\n\n${example}\n`;
}

test("the rule reference shows what each rule's case gives", async () => {
  const page = join(repositoryRoot, "docs/diff-rules.md");
  const marker = "<!-- Generated from the rule table: pnpm exec vitest run diff-reference --update -->";
  const ids = diffRules as DiffRule[];
  const sections = ["breaking", "review", "safe", "same"].flatMap((level) => [
    `### Level \`${level}\`\n`,
    ...ids.filter((id) => diffRule(id).level === level).map(entry),
  ]);
  const [introduction] = readFileSync(page, "utf8").split(marker);
  await expect(`${introduction}${marker}\n\n${sections.join("\n")}`).toMatchFileSnapshot(page);
});
