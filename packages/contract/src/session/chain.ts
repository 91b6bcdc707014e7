import type { Tool } from "@capture-schemas/schema-core";
import { isJsonObject, messageOf } from "@capture-schemas/schema-core/internal";
import type { Flow } from "./exchange.ts";
import type { Request } from "./messages.ts";
import {
  type Listing,
  type Stage,
  stageOrder,
  type Stop,
  type SurfaceFilter,
  type ToolCall,
} from "./stage.ts";

/** The stages of a session in their order, each held to what it said of its own failure. */
export class Chain {
  /** Some stage refuses on failure, so nothing may pass that the session has not understood. */
  readonly isStrict: boolean;
  readonly surface: SurfaceFilter | undefined;
  readonly #forLists: readonly Stage[];
  readonly #forCalls: readonly Stage[];
  readonly #warn: (message: string) => void;

  constructor(stages: readonly Stage[], warn: (message: string) => void) {
    this.#forLists = stageOrder.flatMap((name) => stages.filter((stage) => stage.name === name));
    this.#forCalls = this.#forLists.toReversed();
    this.#warn = warn;
    this.isStrict = stages.some(({ onFailure }) => onFailure === "refuse");
    this.surface = stages.find(({ surface }) => surface)?.surface;
  }

  /** What the client may see of a list's entries. It throws if a stage fails that refuses. */
  *list(entries: readonly unknown[], listing: Listing): Flow<readonly unknown[]> {
    const named = entries.filter(isNamed);
    let tools: readonly Tool[] = named;
    for (const stage of this.#forLists) {
      try {
        const preparing = stage.prepare?.(tools);
        if (preparing) yield preparing;
        tools = stage.list(tools, listing);
      } catch (error) {
        if (stage.onFailure === "refuse") throw error;
        this.#warn(`The tools are passed on without ${stage.name}. ${messageOf(error)}`);
      }
    }
    if (this.isStrict || named.length === entries.length) return tools;
    // What is no tool keeps its place, since the stages that pass on failure give one tool for each.
    const next = tools.values();
    return entries.map((entry) => (isNamed(entry) ? next.next().value : entry));
  }

  /** A call in the server's terms, which is the same object if they are the client's. */
  call(request: Request, isListNew: boolean): { readonly passed: Request } | Stop {
    const { params } = request;
    if (!isJsonObject(params) || typeof params.name !== "string")
      return this.isStrict
        ? { refusal: "The call was not made, since its name is not text." }
        : { passed: request };
    const given: ToolCall = { name: params.name, arguments: params.arguments };
    let call = given;
    for (const stage of this.#forCalls) {
      try {
        const outcome = stage.call(call, isListNew);
        if (!("name" in outcome)) return outcome;
        call = outcome;
      } catch (error) {
        this.#warn(`The ${stage.name} stage failed on a call of ${call.name}: ${messageOf(error)}`);
        if (stage.onFailure === "refuse")
          return { refusal: "The call was not made, since it could not be checked." };
      }
    }
    if (call.name === given.name && call.arguments === given.arguments) return { passed: request };
    const changed = { name: call.name, ...(call.arguments !== undefined && { arguments: call.arguments }) };
    return { passed: { ...request, params: { ...params, ...changed } } };
  }
}

function isNamed(tool: unknown): tool is Tool {
  return isJsonObject(tool) && typeof tool.name === "string";
}
