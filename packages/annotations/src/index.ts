export { type Audit, auditAnnotations, type AuditOptions } from "./audit/audit.ts";
export { type AnnotationFinding, type Directory } from "./audit/finding.ts";
export type { Convention, NameMatcher, Preset } from "./convention.ts";
export { assertToolCounts } from "./counts.ts";
export { type EffectiveHints, effectiveHints } from "./hints.ts";
export { annotateTools, type Inference, inferAnnotations } from "./infer.ts";
export type { ToolKind } from "./verdict.ts";
