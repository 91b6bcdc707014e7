export { acceptChanges, type AcceptOptions, type AcceptResult } from "./accept/accept.ts";
export { type AssertOptions, assertSnapshot } from "./assert-snapshot.ts";
export { type CheckOptions, checkProject } from "./check/check-project.ts";
export type { CheckResult, SourceCheck } from "./check/result.ts";
export { type InitOptions, initProject, type InitResult } from "./init/init-project.ts";
export { type RefreshOptions, refreshProject, type RefreshResult } from "./refresh.ts";
export type { WrapResult } from "./wrap/result.ts";
export { type WrapOptions, wrapProject } from "./wrap/wrap-project.ts";
