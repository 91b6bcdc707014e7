import type { StandardSchemaV1, StandardTypedV1 } from "@standard-schema/spec";
import { isStandard } from "../emit/standard.ts";
import { type SchemaSource, toJsonSchema, type ToJsonSchemaOptions } from "../emit/to-json-schema.ts";
import { ownValue } from "../json.ts";
import type { JsonSchema, Tool, ToolAnnotations } from "../model.ts";
import { walkSchema } from "../schema-walk.ts";
import { assertObjectInput, assertOptions, namingTool } from "./definition-errors.ts";
import { invalidArguments, invalidResult, readableError, refuseEffect } from "./call-errors.ts";
import { jsonSchemaValidator } from "./json-schema-validator.ts";
import { type RawShape, type ShapeInput, type ShapeOutput, wholeSchema } from "./raw-shape.ts";
import { isToolResult, textResult, type ToolResult } from "./result.ts";
import type { Validator } from "./validation.ts";

/** What a handler gets beside its arguments. Name the SDK's type here, as in `ToolContext<ServerContext>`. */
export type ToolContext<Sdk = unknown> = {
  /** Aborted when the client cancels the call. */
  readonly signal: AbortSignal;
  /** The second argument of the MCP SDK's own callback, for progress, sampling and the like. */
  readonly sdk?: Sdk;
};

export type ArgumentsOf<S> = S extends StandardTypedV1
  ? StandardTypedV1.InferOutput<S>
  : S extends RawShape
    ? ShapeOutput<S>
    : Record<string, unknown>;

export type ResultOf<
  S,
  Value = S extends StandardTypedV1
    ? StandardTypedV1.InferInput<S>
    : S extends RawShape
      ? ShapeInput<S>
      : object | string | number | boolean | null,
> = S extends undefined
  ? unknown
  : Value | (ToolResult & ({ readonly structuredContent: Value } | { readonly isError: true }));

/** An image that a client may show beside a tool. */
type Icon = {
  readonly src: string;
  readonly mimeType?: string | undefined;
  readonly sizes?: readonly string[] | undefined;
  readonly theme?: "light" | "dark" | undefined;
};

export type ToolOptions<
  Parameters,
  Output,
  Arguments,
  Returned,
  Sdk,
  Inferred = unknown,
> = ToJsonSchemaOptions & {
  readonly name: string;
  readonly title?: string;
  readonly description: string;
  /** The schema of the arguments, which must describe an object. Leave it out for a tool that takes none. */
  readonly parameters?: Parameters;
  /** The MCP SDKs' name for `parameters`. Give one of the two. */
  readonly inputSchema?: Parameters;
  /** The schema of the handler's result, which is then checked and sent as structured content too. */
  readonly outputSchema?: Output;
  readonly annotations?: ToolAnnotations;
  readonly icons?: readonly Icon[];
  /** Lets or makes clients run the tool as an MCP task, on @modelcontextprotocol/sdk 1.x. */
  readonly execution?: { readonly taskSupport: "optional" | "required" };
  readonly _meta?: Readonly<Record<string, unknown>>;
  /** Words the refusal of wrong arguments. `error` has the usual `message`, and `issues` with their paths. */
  readonly formatValidationError?: (error: unknown) => string;
  /** Gets the decoded arguments. It may return text, data, or MCP's `{ content }` itself. */
  // `NoInfer` makes TypeScript settle the schemas first, so that a returned "open" is not widened to string.
  // The first branch is only there for `Sdk` and the type parameters in `Inferred` to be inferred from.
  readonly handler: [Sdk] extends [never]
    ? (args: NoInfer<Arguments>, context: ToolContext<Sdk>) => Inferred
    : NoInfer<(args: Arguments, context: ToolContext<Sdk>) => Returned>;
};

/** A tool that is ready to be registered, listed or called. */
export type DefinedTool = {
  /** What a model is shown. */
  readonly definition: Tool & { readonly inputSchema: JsonSchema };
  /** Decodes the arguments and runs the handler. Rejects with `INVALID_ARGUMENTS`, `INVALID_RESULT` or its error. */
  readonly call: (args?: unknown, context?: Partial<ToolContext>) => Promise<ToolResult>;
};

/** How an entry point handles its kinds of schema and of handler result. */
type Dialect<Schema> = {
  readonly toJsonSchema: (schema: Schema | JsonSchema, options: ToJsonSchemaOptions) => JsonSchema;
  readonly decoder: (schema: Schema | JsonSchema) => Validator;
  readonly encoder: (schema: Schema | JsonSchema) => Validator;
  readonly settle: (returned: unknown, signal: AbortSignal) => unknown;
};

export const standardDialect: Dialect<SchemaSource> = {
  toJsonSchema,
  decoder: validatorOf,
  encoder(schema) {
    const validate = validatorOf(schema);
    // The advertised schema describes the input side, so that is the side to send.
    return async (value, signal) => {
      const checked = await validate(value, signal);
      return checked.issues ? checked : { value };
    };
  },
  settle: refuseEffect,
};

/** Not every client takes a list in `type`. */
function spellTypesAsUnion(schema: Record<string, unknown>): void {
  if (!Array.isArray(schema.type) || schema.anyOf !== undefined) return;
  schema.anyOf = schema.type.map((type: unknown) => ({ type }));
  delete schema.type;
}

function validatorOf(schema: SchemaSource): Validator {
  if (!isStandard(schema)) return jsonSchemaValidator(schema);
  const { validate }: StandardTypedV1.Props & Partial<StandardSchemaV1.Props> = schema["~standard"];
  return validate ? async (value) => validate(value) : jsonSchemaValidator(toJsonSchema(schema));
}

/** Defines a tool from a zod schema or raw shape, a Standard JSON Schema or plain JSON Schema, and infers its handler's types. */
export function defineTool<
  Parameters extends SchemaSource = JsonSchema,
  Output extends SchemaSource | undefined = undefined,
  Sdk = unknown,
>(
  options: ToolOptions<
    Parameters,
    Output,
    ArgumentsOf<Parameters>,
    ResultOf<Output> | PromiseLike<ResultOf<Output>>,
    Sdk
  >,
): DefinedTool {
  return buildTool<SchemaSource, ArgumentsOf<Parameters>, Sdk>(options, standardDialect);
}

export function buildTool<Schema, Arguments, Sdk>(
  options: ToolOptions<Schema, Schema | undefined, Arguments, unknown, Sdk>,
  dialect: Dialect<Schema>,
): DefinedTool {
  assertOptions(options);
  const { name, title, description, annotations, icons, execution, _meta, formatValidationError } = options;
  const prepare = (field: "inputSchema" | "outputSchema", given: Schema | JsonSchema) =>
    namingTool(name, field, () => {
      const schema = wholeSchema(given);
      const json = dialect.toJsonSchema(schema, {
        onLoss: (loss) => options.onLoss?.({ ...loss, path: `/${field}${loss.path}` }),
      });
      // Plain JSON Schema keeps its author's spelling.
      if (isStandard(schema) || ownValue(schema, "type") === undefined) walkSchema(json, spellTypesAsUnion);
      return { schema, json };
    });
  const { parameters = {}, inputSchema = parameters, outputSchema } = options;
  const input = prepare("inputSchema", inputSchema);
  assertObjectInput(name, input.json);
  const output = outputSchema && prepare("outputSchema", outputSchema);
  const definition = {
    name,
    ...(title !== undefined && { title }),
    description,
    inputSchema: input.json,
    ...(output && { outputSchema: output.json }),
    ...(annotations && { annotations }),
    ...(icons && { icons }),
    ...(execution && { execution }),
    ...(_meta && { _meta }),
  };
  const decode = dialect.decoder(input.schema);
  const encode = output && dialect.encoder(output.schema);

  const call: DefinedTool["call"] = async (
    args = {},
    { signal = new AbortController().signal, sdk } = {},
  ) => {
    const decoded = await decode(args, signal);
    if (decoded.issues) throw invalidArguments(name, decoded.issues, formatValidationError);
    signal.throwIfAborted();
    let returned: unknown;
    try {
      // The schema that `Arguments` was inferred from has just vouched for the value. The author vouches for `Sdk`.
      const value = await options.handler(decoded.value as Arguments, { signal, sdk: sdk as Sdk });
      returned = await dialect.settle(value, signal);
    } catch (thrown) {
      throw readableError(thrown);
    }
    if (!encode) return isToolResult(returned) ? returned : textResult(returned);

    const whole =
      isToolResult(returned) && (returned.isError || "structuredContent" in returned) ? returned : undefined;
    if (whole?.isError) return whole;
    const encoded = await encode(whole ? whole.structuredContent : returned, signal);
    if (encoded.issues) throw invalidResult(name, encoded.issues);
    return { ...(whole ?? textResult(encoded.value)), structuredContent: encoded.value };
  };
  return { definition, call };
}
