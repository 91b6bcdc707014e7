import { messageOf } from "../error.ts";
import type { DefinedTool } from "./define-tool.ts";
import { textResult, type ToolResult } from "./result.ts";

type Task = { readonly taskId: string; readonly status: string };

/** What @modelcontextprotocol/sdk 1.x gives a task tool's callbacks. */
type TaskContext = {
  readonly taskId: string;
  readonly taskRequestedTtl?: number | null;
  readonly taskStore: {
    createTask(options: { ttl: number; pollInterval: number }): Promise<Task>;
    getTask(taskId: string): Promise<Task>;
    getTaskResult(taskId: string): Promise<unknown>;
    storeTaskResult(taskId: string, status: "completed" | "failed", result: ToolResult): Promise<void>;
  };
};

const pollInterval = 200;
const defaultTtl = 60 * 60 * 1000;

/** The callbacks for `registerToolTask` that run a tool in the background and store its result. */
export function taskHandler(tool: DefinedTool): object {
  return {
    async createTask(args: unknown, sdk: TaskContext) {
      const task = await sdk.taskStore.createTask({ ttl: sdk.taskRequestedTtl ?? defaultTtl, pollInterval });
      void runTask(tool, args, { ...sdk, taskId: task.taskId });
      return { task };
    },
    getTask: (_args: unknown, { taskStore, taskId }: TaskContext) => taskStore.getTask(taskId),
    getTaskResult: (_args: unknown, { taskStore, taskId }: TaskContext) => taskStore.getTaskResult(taskId),
  };
}

async function runTask(tool: DefinedTool, args: unknown, sdk: TaskContext): Promise<void> {
  const { taskStore, taskId } = sdk;
  const controller = new AbortController();
  // The SDK tells nobody when a task is cancelled or expires: it only changes the store.
  const watch = setInterval(() => {
    taskStore.getTask(taskId).then(
      ({ status }) => status === "cancelled" && controller.abort(),
      (reason: unknown) => controller.abort(reason),
    );
  }, pollInterval).unref();
  const result = await tool
    .call(args, { signal: controller.signal, sdk })
    .catch((error: unknown) => ({ ...textResult(messageOf(error)), isError: true }));
  clearInterval(watch);
  // Storing fails once the task is cancelled or the client has gone, and then nobody waits for the result.
  await taskStore.storeTaskResult(taskId, result.isError ? "failed" : "completed", result).catch(() => {});
}
