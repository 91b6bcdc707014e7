import { toolCount } from "../checks/limits.ts";
import { prefixedNameLength } from "../checks/names.ts";
import { evidence, type Target, warnings } from "../target.ts";

export const cursor: Target = {
  name: "cursor",
  summary: "Cursor, which warns about these and may leave tools out. Its rules for schemas are not known.",
  requirements: [
    ...warnings(
      evidence("error message", "https://github.com/ComposioHQ/composio/issues/2788"),
      prefixedNameLength(60),
    ),
    ...warnings(evidence("report", "https://github.com/Snowflake-Labs/mcp/issues/77"), toolCount(80)),
  ],
};
