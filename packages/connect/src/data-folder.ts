import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where this user's own data is kept, outside any repository. */
export function dataFolder(): string {
  return resolve(process.env.CAPTURE_SCHEMAS_DATA || envPaths("capture-schemas", { suffix: "" }).data);
}
