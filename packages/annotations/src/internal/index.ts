// Shared by the capture-schemas packages, which are released together. It is not public API.
export { annotationRules } from "../audit/finding.ts";
