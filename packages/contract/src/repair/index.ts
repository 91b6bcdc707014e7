export type { TargetName } from "../lint/target.ts";
export { mendedIds } from "./mended.ts";
export {
  type CatalogRepair,
  type CatalogRepairOptions,
  repairCatalog,
  repairTool,
} from "./repair-catalog.ts";
export type { RepairOptions, RepairStep, RestoreOptions, ToolRepair } from "./tool-repair.ts";
export type { TransportRepairOptions } from "./transport/stage.ts";
export { withRepair } from "./transport/with-repair.ts";
