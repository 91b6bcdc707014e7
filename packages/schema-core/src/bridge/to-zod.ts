import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import * as z from "zod/v4";
import { ZodObject, ZodUnknown } from "zod/v4";
import { layersOf, mayBeAbsent, zodSource } from "../effect/layers.ts";
import { effectDraft } from "../effect/to-json-schema.ts";
import { finish } from "../emit/finish.ts";
import { withObjectRoot } from "../emit/to-json-schema.ts";
import { isZod4, noteZodLosses } from "../emit/zod-notes.ts";
import { CaptureSchemasError } from "../error.ts";
import { ownValue } from "../json.ts";
import { keysOf } from "../tools/validation.ts";
import { embed } from "./embed.ts";
import { applyOverrides, overrideOf } from "./overrides.ts";

type ZodOf<S extends Schema.Constraint> = z.ZodType<S["Type"], S["Encoded"]> &
  // zod reads these to tell whether an object may leave the field out.
  (S["~encoded.optionality"] extends "optional" ? { readonly _zod: { optin: "optional" } } : unknown) &
  (S["~type.optionality"] extends "optional" ? { readonly _zod: { optout: "optional" } } : unknown) &
  (S extends { readonly fields: infer Fields extends Schema.Struct.Fields }
    ? Pick<
        z.ZodObject<{ readonly [Key in keyof Fields]: ZodOf<Fields[Key]> }>,
        "shape" | "extend" | "pick" | "omit" | "partial" | "strict" | "loose"
      >
    : unknown);

type Validation = StandardSchemaV1.Result<unknown>;

/**
 * A zod schema that lets an Effect schema do its parsing, so it accepts, rejects and transforms alike, and
 * that has `toJsonSchema`'s JSON Schema. A schema of objects gives a zod object, as MCP's SDK demands.
 */
export function toZod<S extends Schema.ConstraintDecoder<unknown>>(schema: S): ZodOf<S>;
export function toZod(schema: Schema.Constraint): z.core.$ZodType {
  if (!Schema.isSchema(schema)) {
    throw new CaptureSchemasError("INVALID_SCHEMA", "Expected an Effect schema.", {
      remedy: "Pass one whole schema, such as Schema.Struct({ ... }).",
    });
  }
  const { major, minor }: { major: number; minor: number } = z.core.version;
  if (major === 4 && minor < 2) {
    throw new CaptureSchemasError("INVALID_SCHEMA", `toZod needs zod 4.2 or later, but found 4.${minor}.`, {
      remedy: "Upgrade zod.",
    });
  }
  return convert(schema.ast);
}

function convert(ast: AST.AST): z.core.$ZodType {
  const override = overrideOf(ast);
  if (override && !mayBeAbsent(ast)) return override;
  if (mayBeAbsent(ast) || !takesObjects(ast)) return convertField(ast);

  const [{ ast: input }] = layersOf(ast);
  const fields = AST.isObjects(input) ? input.propertySignatures : [];
  const shape = Object.fromEntries(fields.map(({ name, type }) => [name, convertField(type)]));
  // A constructor of its own, because methods such as `describe` build a new instance from the definition.
  const Bridged = z.core.$constructor<z.ZodObject>("ZodEffectObject", (instance, def) => {
    // `extend`, `pick` and `strict` give an ordinary object of the bridged fields.
    const isWhole = Reflect.get(def, "whole") === def.shape && def.catchall === undefined;
    ZodObject.init(instance, def);
    if (isWhole) delegate(instance, ast);
    // zod replaces the shape with a copy, which is the one that clones will have.
    Reflect.set(def, "whole", isWhole ? def.shape : undefined);
  });
  return new Bridged(Object.assign({ type: "object" as const, shape }, { whole: shape }));
}

function convertField(ast: AST.AST): z.ZodType {
  const Bridged = z.core.$constructor<z.ZodUnknown>("ZodEffect", (instance, def) => {
    ZodUnknown.init(instance, def);
    if (mayBeAbsent(ast) || overrideOf(ast)?._zod.optin) instance._zod.optin = "optional";
    delegate(instance, ast);
  });
  return new Bridged({ type: "unknown" });
}

function takesObjects(ast: AST.AST, seen = new Set<AST.AST>()): boolean {
  const [{ ast: input }] = layersOf(ast);
  if (seen.has(input)) return true;
  seen.add(input);
  if (AST.isUnion(input))
    return input.types.length > 0 && input.types.every((member) => takesObjects(member, seen));
  const source = input.annotations?.[zodSource];
  return AST.isObjects(input) || (isZod4(source) && source._zod.def.type === "object");
}

function delegate({ _zod }: z.core.$ZodType, source: AST.AST): void {
  // Not before the first use, when every suspended schema has been defined.
  let schema: Schema.Decoder<unknown> | undefined;
  const resolve = () => (schema ??= Schema.make<Schema.Decoder<unknown>>(applyOverrides(source)));
  let validate: StandardSchemaV1.Props["validate"] | undefined;

  _zod.parse = (payload, context) => {
    // As a struct's field, so that zod's `undefined` can stand for a missing key.
    validate ??= Schema.toStandardSchemaV1(Schema.Struct({ value: resolve() }))["~standard"].validate;
    const result = validate(payload.value === undefined && _zod.optin ? {} : { value: payload.value });
    if (!(result instanceof Promise)) return settle(payload, result);
    if (context.async === false) throw new z.core.$ZodAsyncError();
    return result.then((settled) => settle(payload, settled));
  };

  _zod.processJSONSchema = (context, json, { schemaPath }) => {
    const draft = effectDraft(resolve().ast);
    // Notes are left in for `toJsonSchema`, which reports them.
    const whole = Object.is(context.override, noteZodLosses) ? draft : finish(draft);
    if (schemaPath.length > 1) embed(whole, json, context);
    else Object.assign(json, withObjectRoot(whole));
  };
}

function settle(payload: z.core.ParsePayload, result: Validation): z.core.ParsePayload {
  if (!result.issues) return Object.assign(payload, { value: ownValue(result.value, "value") });
  for (const issue of result.issues) {
    payload.issues.push({
      code: "custom",
      message: issue.message,
      path: keysOf(issue).slice(1),
      input: payload.value,
    });
  }
  return payload;
}
