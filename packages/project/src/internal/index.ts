// For the capture-schemas command, which is released with this package. It is not public API.
export { type CheckOptions, type Inspection, inspectProject } from "../check/check-project.ts";
export type { Checked, ClientCheck } from "../check/result.ts";
export type { Failure } from "../source/load-all.ts";
export { clientNames } from "../client/names.ts";
export { configName, type SourceConfig } from "../config/config.ts";
export { defaultSnapshot, nearestConfig, owningSource } from "../config/find-config.ts";
export { basicAuthVariable } from "../init/without-secrets.ts";
export { sectionsOf } from "../readme/configured.ts";
export { inFile, readMarkdown } from "../readme/markdown-file.ts";
export { planFiles, writeReadme } from "../readme/plan.ts";
export { linkedFrom, type SectionRequest } from "../readme/section.ts";
export { type ReadmeResult, readmeResult } from "../readme/result.ts";
export { refresh } from "../refresh.ts";
export { loadSource } from "../source/load.ts";
export { differs, storedCatalog, storeSnapshot, type Synced } from "../source/snapshot.ts";
export {
  type ClientSource,
  type Destination,
  folderOf,
  fromRoot,
  type Origin,
  serverOf,
} from "../source/source.ts";
export { type Budget, tokenBudget } from "../check/budget.ts";
export { ignoreFor } from "../config/ignore.ts";
export { findingPlacer, type Place, type PlacedCatalog } from "../place.ts";
export { acceptFrom, type AcceptResult } from "../accept/accept.ts";
export { type Difference, differencesSince } from "../accept/differences.ts";
export { findPending, type Review } from "../accept/review.ts";
export { type InspectedHistory, inspectHistory } from "../history/history.ts";
export { previewRules, verdicts } from "../preview/preview.ts";
export { dropOf, type InspectedPreview, inspectPreview } from "../preview/preview-catalog.ts";
