export type { TransportRepairOptions } from "./stage.ts";
