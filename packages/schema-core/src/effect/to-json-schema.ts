import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import { checkOptions } from "../options.ts";
import { constrain } from "../emit/constrain.ts";
import { type Draft, withLoss } from "../emit/draft.ts";
import { finish } from "../emit/finish.ts";
import {
  normalize,
  type SchemaSource,
  toJsonSchema as otherToJsonSchema,
  type ToJsonSchemaOptions,
  withObjectRoot,
} from "../emit/to-json-schema.ts";
import { isZod4 } from "../emit/zod-notes.ts";
import { zodDraft } from "../emit/zod.ts";
import { limitExceeded, limits } from "../limits.ts";
import type { JsonSchema } from "../model.ts";
import { Definitions } from "./definitions.ts";
import { inputView } from "./input-view.ts";
import { partsOf, zodSource } from "./layers.ts";
import { shapeDraft } from "./shapes.ts";

/** The root entry point's `toJsonSchema`, which here also takes an Effect schema and spells it as zod would. */
export function toJsonSchema(
  schema: Schema.Constraint | SchemaSource,
  options: ToJsonSchemaOptions = {},
): JsonSchema {
  if (!isEffectSchema(schema)) return otherToJsonSchema(schema, options);
  checkOptions("toJsonSchema", options, { onLoss: "function" });
  return finish(withObjectRoot(effectDraft(schema.ast)), options.onLoss);
}

export function isEffectSchema(schema: unknown): schema is Schema.Constraint {
  return Schema.isSchema(schema);
}

/** The normalized draft of an Effect schema. */
export function effectDraft(root: AST.AST): Draft {
  const definitions = new Definitions();
  let depth = 0;

  const emit = (ast: AST.AST): Draft => {
    if (++depth > limits.depth) throw limitExceeded("depth", "The schema");
    const { base, identifier, ofType, ofUse } = inputView(ast, emit);
    const zodSchema = base.annotations?.[zodSource];
    let draft = definitions.use(base, identifier, ofType, () =>
      isZod4(zodSchema) ? definitions.embed(zodDraft(zodSchema)) : shapeDraft(base, emit),
    );
    // At the root this loses nothing, because a tool's arguments are always an object.
    if (--depth > 0 && AST.isObjects(base) && partsOf(base).length === 0) {
      draft = withLoss(draft, "An empty struct allows every value but null.");
    }
    return constrain(draft, ofUse);
  };
  return normalize(() => definitions.document(emit(root)));
}
