// The type check covers this folder, so it fails if a misspelt target compiles.
import { lintCatalog, type LintOptions } from "@capture-schemas/contract";
import { repairCatalog, repairTool } from "@capture-schemas/contract/repair";

const catalog = { tools: [] };
// @ts-expect-error
lintCatalog(catalog, { targets: ["mcp", "opnai"] });
// @ts-expect-error
repairCatalog(catalog, { targets: ["opnai"] });
// @ts-expect-error
repairTool({ name: "a" }, { targets: ["opnai"] });
// @ts-expect-error
export const options: LintOptions = { targets: ["opnai"] };

repairCatalog(catalog, { targets: process.argv });
