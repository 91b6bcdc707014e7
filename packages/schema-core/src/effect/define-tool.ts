import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Schema from "effect/Schema";
import type { ParseOptions } from "effect/SchemaAST";
import * as SchemaIssue from "effect/SchemaIssue";
import * as SchemaParser from "effect/SchemaParser";
import type { SchemaSource } from "../emit/to-json-schema.ts";
import type { JsonSchema } from "../model.ts";
import {
  type ArgumentsOf,
  buildTool,
  type DefinedTool,
  type ResultOf,
  standardDialect,
  type ToolOptions,
} from "../tools/define-tool.ts";
import type { Validator } from "../tools/validation.ts";
import { isEffectSchema, toJsonSchema } from "./to-json-schema.ts";

type ParameterSchema = Schema.ConstraintDecoder<unknown, unknown> | SchemaSource;
type OutputSchema = Schema.ConstraintEncoder<unknown, unknown> | SchemaSource;
type Parser = (input: unknown, options: ParseOptions) => Effect.Effect<unknown, SchemaIssue.Issue>;
type Arguments<S> = S extends Schema.Constraint ? S["Type"] : ArgumentsOf<S>;
type Result<S> = S extends Schema.Constraint ? ResultOf<S, S["Type"]> : ResultOf<S>;
type ServicesOf<S, Key extends keyof Schema.Constraint> = S extends Schema.Constraint ? S[Key] : never;
// `unknown` in its place would also let in an Effect whose services were not inferred.
type NotEffect = string | number | boolean | null | void | (object & { readonly [Effect.TypeId]?: never });

/** What runs a tool's Effects: a `ManagedRuntime`, or Effect itself where they need no service. */
type Runtime<Services> = {
  readonly runPromiseExit: <A>(
    effect: Effect.Effect<A, unknown, Services>,
    options: { signal: AbortSignal },
  ) => Promise<Exit.Exit<A, unknown>>;
};

/** A tool whose handler or schemas need services. `provideLayer` makes it one that can be registered and called. */
export type ToolNeeding<Services> = Pick<DefinedTool, "definition"> & {
  readonly runningOn: (runtime: Runtime<Services>) => DefinedTool;
};

type EffectTool<Services> = [Services] extends [never] ? DefinedTool : ToolNeeding<Services>;
// A handler or a schema that is typed `any` says nothing of services.
type Known<Services> = 0 extends 1 & Services ? never : Services;
type Needs<Services, Parameters, Output> =
  | Known<Services>
  | Known<ServicesOf<Parameters, "DecodingServices">>
  | Known<ServicesOf<Output, "EncodingServices">>;

/**
 * The root entry point's `defineTool`, which here also takes Effect schemas and a handler that returns an
 * Effect. Cancelling the call interrupts it. The result is encoded with the output schema.
 */
export function defineTool<
  Parameters extends ParameterSchema = JsonSchema,
  Output extends OutputSchema | undefined = undefined,
  Sdk = unknown,
  Services = never,
>(
  options: ToolOptions<
    Parameters,
    Output,
    Arguments<Parameters>,
    | (Output extends undefined ? NotEffect : Result<Output>)
    | PromiseLike<Result<Output>>
    | Effect.Effect<Result<Output>, unknown, Services>,
    Sdk,
    Effect.Effect<unknown, unknown, Services>
  >,
): NoInfer<EffectTool<Needs<Services, Parameters, Output>>> {
  const build = (runtime: Runtime<never>, given: typeof options): DefinedTool =>
    buildTool<ParameterSchema | OutputSchema, Arguments<Parameters>, Sdk>(given, {
      toJsonSchema,
      decoder: (schema) =>
        isEffectSchema(schema)
          ? validator(SchemaParser.decodeUnknownEffect, schema, runtime)
          : standardDialect.decoder(schema),
      encoder: (schema) =>
        isEffectSchema(schema)
          ? validator(SchemaParser.encodeUnknownEffect, schema, runtime)
          : standardDialect.encoder(schema),
      settle: (returned, signal) => (isRunnable(returned) ? run(returned, signal, runtime) : returned),
    });
  const tool: DefinedTool & ToolNeeding<never> = {
    ...build({ runPromiseExit: Effect.runPromiseExit }, options),
    // The losses have been reported once already.
    runningOn: (runtime) => build(runtime, { ...options, onLoss: undefined }),
  };
  return tool as EffectTool<Needs<Services, Parameters, Output>>;
}

// The types of `defineTool` and `provideLayer` see to it that the runtime has the services that an Effect needs.
function isRunnable(value: unknown): value is Effect.Effect<unknown, unknown> {
  return Effect.isEffect(value);
}

function validator(
  direction: (schema: Schema.Codec<unknown>) => Parser,
  schema: Schema.Constraint,
  runtime: Runtime<never>,
): Validator {
  const parse = direction(Schema.make(schema.ast));
  const outcomes = { onFailure: flatten, onSuccess: (value: unknown) => ({ value }) };
  return (input, signal) => run(Effect.match(parse(input, { errors: "all" }), outcomes), signal, runtime);
}

function flatten(issue: SchemaIssue.Issue): StandardSchemaV1.FailureResult {
  const { issues } = SchemaIssue.makeFormatterStandardSchemaV1()(issue);
  return { issues: issues.map(({ path, message }) => ({ path, message: inJsonTerms(message) })) };
}

/** Effect words what it expects as a TypeScript type, but JSON has neither `undefined` nor `readonly`. */
function inJsonTerms(message: string): string {
  return message.replace(/ \| undefined$/, "").replace(/(?<=[{,] )readonly (?=")|readonly (?=\[)/g, "");
}

async function run<A>(
  effect: Effect.Effect<A, unknown>,
  signal: AbortSignal,
  runtime: Runtime<never>,
): Promise<A> {
  const exit = await runtime.runPromiseExit(effect, { signal });
  if (Exit.isSuccess(exit)) return exit.value;
  signal.throwIfAborted();
  throw Cause.squash(exit.cause);
}
