// Processes and folders that an Effect scope owns.
export { fileTask, type Resource, runTask, scratchFolder, type Task, withTimeout } from "../lifecycle.ts";
export { type Child, type ChildOptions, startChild } from "../process/child.ts";
export { lastWords } from "../process/last-words.ts";
