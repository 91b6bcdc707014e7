// The type check covers this folder, so it fails if a misspelt target compiles.
import { lintCatalog, type LintOptions } from "@capture-schemas/contract";
import { InMemoryTransport } from "@modelcontextprotocol/client";
import {
  type CatalogRepairOptions,
  repairCatalog,
  type RepairOptions,
  repairTool,
  type TransportRepairOptions,
  withRepair,
} from "@capture-schemas/contract/repair";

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
// @ts-expect-error
export const forTool: RepairOptions = { targets: ["opnai"] };
// @ts-expect-error
export const forCatalog: CatalogRepairOptions = { targets: ["opnai"] };
// @ts-expect-error
export const forTransport: TransportRepairOptions = { targets: ["opnai"] };
// @ts-expect-error
lintCatalog(catalog).findings.filter(({ target }) => target === "opnai");
const constant = ["openai", "gemni"] as const;
// @ts-expect-error
repairCatalog(catalog, { targets: constant });

withRepair<InMemoryTransport>(new InMemoryTransport(), { targets: ["openai"] });
repairCatalog(catalog, { targets: process.argv });
