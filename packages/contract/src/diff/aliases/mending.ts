import type { Catalog } from "@capture-schemas/schema-core";
import type { ToolAliases } from "@capture-schemas/schema-core/internal";
import type { ToolFinding } from "../change.ts";
import { nameAt, type Step } from "../wording.ts";
import { mergeAliases, publishedBy } from "./published.ts";

/** Gives each break that an alias would mend the whole entry that its tool then needs. */
export function withMendingAliases(findings: readonly ToolFinding[], { tools }: Catalog): ToolFinding[] {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return findings.map((finding) => {
    const [needed, tool] = [aliasFor(finding), byName.get(finding.renamedTo ?? finding.tool)];
    if (!needed || !tool) return finding;
    return {
      ...finding,
      aliases: mergeAliases([{ [tool.name]: publishedBy(tool) }, { [tool.name]: needed }]),
    };
  });
}

function aliasFor({ rule, tool, where, property, alias }: ToolFinding): ToolAliases | undefined {
  if (rule === "tool-renamed") return { formerly: [tool] };
  if (rule !== "parameter-renamed") return alias;
  const [former, name] = [topLevelName(where), topLevelName(property?.renamedTo)];
  return former === undefined || name === undefined ? undefined : { parameters: { [name]: [former] } };
}

function topLevelName(where: readonly Step[] | undefined): string | undefined {
  return where?.length === 1 ? nameAt(where) : undefined;
}
