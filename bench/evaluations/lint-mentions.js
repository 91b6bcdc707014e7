// Prints each description of the real catalogs that lint says names a missing tool, for a reader to judge.
// Then it renames the verb of each tool that another description names, and counts how many of those lint notices.
// Usage: node bench/evaluations/lint-mentions.js DATA_FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lintCatalog } from "@capture-schemas/contract";

const [data] = process.argv.slice(2);
const mentionsIn = (tools) =>
  lintCatalog({ tools }, { targets: ["mcp"] }).findings.filter(({ rule }) => rule === "unknown-tool-mention");

const counts = { renamed: 0, noticed: 0 };
for (const file of readdirSync(data, { recursive: true, encoding: "utf8" }).filter((name) =>
  /^(catalogs|releases)\/.*\.json$/.test(name),
)) {
  const { tools = [] } = JSON.parse(readFileSync(join(data, file), "utf8"));
  for (const { tool, message, remedy } of mentionsIn(tools))
    console.log(`${file} ${tool}: ${message} ${remedy}`);
  if (!file.startsWith("catalogs")) continue;

  const words = new Set(tools.flatMap(({ description = "" }) => description.match(/[\w-]+/g) ?? []));
  const named = tools.map(({ name }) => name).filter((name) => /[_-]/.test(name) && words.has(name));
  const found = mentionsIn(
    tools.map((tool) => (named.includes(tool.name) ? { ...tool, name: `new${tool.name}` } : tool)),
  );
  counts.renamed += named.length;
  counts.noticed += named.filter((name) => found.some(({ message }) => message.includes(`"${name}"`))).length;
}
console.log(`Of ${counts.renamed} renamed tools that a description names, lint notices ${counts.noticed}.`);
