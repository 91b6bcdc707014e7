import { CaptureSchemasError, type Tool } from "@capture-schemas/schema-core";
import { checkOptions, type RunOptions, runOptions } from "@capture-schemas/schema-core/internal";
import { listen } from "./listen.ts";

export type InterceptOptions = RunOptions & {
  /** The default is CAPTURE_PORT, or else a free port. */
  readonly port?: number | undefined;
  /** The status of the stub answer. The default is 403. */
  readonly status?: number | undefined;
};

export type InterceptServer = {
  /** The base URL, and the proxy, to give an agent. */
  readonly url: string;
  readonly port: number;
  /** The tools of the first request that has any. It rejects if the server closes before then. */
  readonly tools: Promise<readonly Tool[]>;
  readonly close: () => Promise<void>;
};

/** Starts a stand-in for a model API on 127.0.0.1. It keeps the tools that it is sent, and forwards nothing. */
export async function startInterceptServer(options: InterceptOptions = {}): Promise<InterceptServer> {
  checkOptions("startInterceptServer", options, { ...runOptions, port: "number", status: "number" });
  const { port, status, signal, onWarning } = options;
  signal?.throwIfAborted();
  let settle: { resolve: (tools: readonly Tool[]) => void; reject: (reason: unknown) => void } | undefined;
  const tools = new Promise<readonly Tool[]>((resolve, reject) => (settle = { resolve, reject }));
  // A caller may close the server and never ask for the tools.
  tools.catch(() => {});

  const listener = await listen({
    port,
    status,
    onTools: (found) => {
      if (settle) for (const warning of found.warnings) onWarning?.(warning);
      settle?.resolve(found.tools);
      settle = undefined;
    },
    onFailure: (error) => settle?.reject(error),
  });
  const close = (): Promise<void> => {
    signal?.removeEventListener("abort", abort);
    const remedy = "Point the agent's base URL at the server's url, and wait for the tools before closing.";
    settle?.reject(
      signal?.aborted
        ? signal.reason
        : new CaptureSchemasError("SOURCE_FAILED", "The server closed before any request had tools.", {
            remedy,
          }),
    );
    return listener.close();
  };
  const abort = (): void => void close();
  if (signal?.aborted) abort();
  else signal?.addEventListener("abort", abort);
  return { url: listener.url, port: listener.port, tools, close };
}
