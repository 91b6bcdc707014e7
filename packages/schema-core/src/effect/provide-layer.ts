import type * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import type { DefinedTool } from "../tools/define-tool.ts";
import type { ToolNeeding } from "./define-tool.ts";

/** Tools that have their services. */
export type ProvidedTools = {
  /** In the order given. */
  readonly tools: DefinedTool[];
  /** Interrupts the calls that are still running, and releases the layer's resources. */
  readonly dispose: () => Promise<void>;
};

/**
 * Builds a layer once, and gives its services to every call of the tools. A service that the layer lacks is a type
 * error. It rejects with the layer's own error, so that a server which cannot work does not start.
 */
export async function provideLayer<Services>(
  layer: Layer.Layer<Services, unknown>,
  tools: Iterable<DefinedTool | ToolNeeding<NoInfer<Services>>>,
): Promise<ProvidedTools> {
  const runtime = ManagedRuntime.make(layer);
  const provided = Array.from(tools, (tool) => ("runningOn" in tool ? tool.runningOn(runtime) : tool));
  try {
    await runtime.context();
  } catch (error) {
    await runtime.dispose();
    throw error;
  }
  return { tools: provided, dispose: () => runtime.dispose() };
}
