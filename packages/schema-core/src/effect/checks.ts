import { escape } from "effect/RegExp";
import * as AST from "effect/SchemaAST";
import { constrain } from "../emit/constrain.ts";
import { checkLoss, type Draft, keywordsOf, withLoss } from "../emit/draft.ts";
import { patternLoss } from "../emit/pattern.ts";
import { isJsonObject, type JsonObject } from "../json.ts";

/** Gives the draft of a schema inside the one at hand. */
export type Emit = (ast: AST.AST) => Draft;

type Filter = AST.Filter<unknown>;
type Context = { readonly base: AST.AST; readonly own: Draft; readonly payload: JsonObject };

const zodBase64 = "^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$";

const literalPattern = (text: unknown) => new RegExp(escape(String(text))).source;
const formatted = (format: string) => (context: Context) => ({ ...context.own, format });

// Every check says its own JSON Schema. These are the ones that zod spells another way or that claim too much.
const spellings: Readonly<Record<string, (context: Context) => Draft>> = {
  isPattern({ payload }) {
    const regExp = { source: String(payload.source), flags: String(payload.flags) };
    return withLoss({ format: undefined, pattern: regExp.source }, patternLoss(regExp));
  },
  isStartingWith: ({ payload }) => ({
    format: "starts_with",
    pattern: `^${literalPattern(payload.startsWith)}.*`,
  }),
  isEndingWith: ({ payload }) => ({ format: "ends_with", pattern: `.*${literalPattern(payload.endsWith)}$` }),
  isIncluding: ({ payload }) => ({ format: "includes", pattern: literalPattern(payload.includes) }),
  isLowercased: formatted("lowercase"),
  isUppercased: formatted("uppercase"),
  isGUID: formatted("uuid"),
  isULID: formatted("ulid"),
  isBase64: () => ({ format: "base64", contentEncoding: "base64", pattern: zodBase64 }),
  isUUID({ own, payload }) {
    if (payload.version !== null) return own;
    const pattern = String(own.pattern).replace(/\[fF\]\{(\d+)\}/g, (_, count) => "f".repeat(Number(count)));
    return withLoss({ ...own, pattern }, "The UUID of all Fs is allowed in upper case too.");
  },
  isMinLength: ({ base, payload }) => length(base, payload.minLength, undefined),
  isMaxLength: ({ base, payload }) => length(base, undefined, payload.maxLength),
  isBetweenLength: ({ base, payload }) => length(base, payload.minimum, payload.maximum),
  isBetweenCodePoints: ({ payload }) => ({ minLength: payload.minimum, maxLength: payload.maximum }),
  isMinProperties: afterStripping,
  isMaxProperties: afterStripping,
  isBetweenProperties: afterStripping,
  isPropertyNames: afterStripping,
  isUnique: afterStripping,
};

/** The filters of a node, with groups opened. */
export function filtersOf(ast: AST.AST): Filter[] {
  const open = (check: AST.Check<unknown>): Filter[] =>
    check._tag === "FilterGroup" ? check.checks.flatMap(open) : [check];
  return [...(("encodingChecks" in ast && ast.encodingChecks) || []), ...(ast.checks ?? [])].flatMap(open);
}

/** The loss of a filter that cannot be shown. */
export function filterLoss({ annotations }: Filter): string {
  return checkLoss(annotations?.expected ?? annotations?.representation?.id);
}

/** The keywords that a filter adds to a node of `base`'s shape. One that gives none is a loss. */
export function filterDraft(filter: Filter, base: AST.AST, emit: Emit): Draft {
  const { representation, toJsonSchema } = filter.annotations ?? {};
  const said = toJsonSchema?.({ type: jsonTypeOf(base), schemas: representation?.schemas?.map(emit) ?? [] });
  const [keywords, isApproximate] = Array.isArray(said) ? said : [said, false];
  let own: Draft = isJsonObject(keywords) ? constrain({}, keywords) : {};
  if (keywordsOf(own).length === 0) own = withLoss(own, filterLoss(filter));
  else if (isApproximate)
    own = withLoss(own, `The check "${filter.annotations?.expected}" is only partly shown.`);

  const name = representation?.id.match(/^effect\/schema\/(is\w+)$/)?.[1];
  const spelling = name !== undefined && Object.hasOwn(spellings, name) ? spellings[name] : undefined;
  const payload = isJsonObject(representation?.payload) ? representation.payload : {};
  return spelling ? spelling({ base, own, payload }) : own;
}

function jsonTypeOf(ast: AST.AST): "string" | "number" | "array" | "object" | undefined {
  if (AST.isString(ast) || AST.isTemplateLiteral(ast)) return "string";
  if (AST.isNumber(ast)) return "number";
  if (AST.isArrays(ast)) return "array";
  return AST.isObjects(ast) ? "object" : undefined;
}

function length(base: AST.AST, min: unknown, max: unknown): Draft {
  const type = jsonTypeOf(base);
  if (type === "object" || (min ?? max) === undefined) return withLoss({}, checkLoss("length"));
  const bounds = (unit: string) => ({
    ...(min !== undefined && { [`min${unit}`]: min }),
    ...(max !== undefined && { [`max${unit}`]: max }),
  });
  if (type === "array") return bounds("Items");
  const draft = { ...bounds("Length"), ...(type === undefined && bounds("Items")) };
  if (!(Number(min) > 1 || Number(max) > 0)) return draft;
  return withLoss(
    draft,
    "The length is checked in UTF-16 units and shown in characters. isMinCodePoints and isMaxCodePoints are exact.",
  );
}

function afterStripping({ base, own }: Context): Draft {
  const isRecord = AST.isObjects(base) && base.propertySignatures.length === 0;
  const isPrimitiveList = AST.isArrays(base) && [...base.elements, ...base.rest].every(isPrimitive);
  if (isRecord || isPrimitiveList) return own;
  return withLoss(own, "The check runs after unknown keys are dropped and defaults are filled in.");
}

function isPrimitive(ast: AST.AST): boolean {
  if (AST.isUnion(ast)) return ast.types.every(isPrimitive);
  return !["Objects", "Arrays", "Declaration", "Suspend"].includes(ast._tag);
}
