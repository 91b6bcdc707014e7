// The type check covers this folder, so it fails if a misspelt target compiles.
import { lintCatalog, type LintOptions } from "@capture-schemas/contract";
import { InMemoryTransport } from "@modelcontextprotocol/client";
import { repairCatalog, repairTool, withRepair } from "@capture-schemas/contract/repair";

const catalog = { tools: [] };
// @ts-expect-error
lintCatalog(catalog, { targets: ["mcp", "opnai"] });
// @ts-expect-error
repairCatalog(catalog, { targets: ["opnai"] });
// @ts-expect-error
repairTool({ name: "a" }, { targets: ["opnai"] });
// @ts-expect-error
withRepair(new InMemoryTransport(), { targets: ["opnai"] });
// @ts-expect-error
export const options: LintOptions = { targets: ["opnai"] };

repairCatalog(catalog, { targets: process.argv });
