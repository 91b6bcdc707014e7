import { escape } from "effect/RegExp";
import * as AST from "effect/SchemaAST";
import { annotationKeywords } from "../emit/constrain.ts";
import { type Draft, keywordsOf, notJson, withLoss, withNotes } from "../emit/draft.ts";
import { enumOf } from "../emit/respell.ts";
import { jsonEqual } from "../json.ts";
import { type Emit, filterLoss, filtersOf } from "./checks.ts";
import { definedMembers, layersOf, mayBeAbsent } from "./layers.ts";

const zodInteger = "-?\\d+";
const zodNumber = "-?\\d+(?:\\.\\d+)?";

/** The draft of a node's shape alone, without its own checks and annotations. */
export function shapeDraft(ast: AST.AST, emit: Emit): Draft {
  switch (ast._tag) {
    case "String":
    case "Number":
    case "Boolean":
    case "Null":
      return { type: ast._tag.toLowerCase() };
    case "Unknown":
    case "Any":
      return {};
    case "Never":
      return { not: {} };
    case "ObjectKeyword":
      return { type: ["object", "array"] };
    case "Literal":
      if (typeof ast.literal === "bigint") return notJson("a bigint");
      return { type: typeof ast.literal, const: ast.literal };
    case "Enum":
      return enumOf(ast.enums.map(([, value]) => value));
    case "TemplateLiteral":
      return templateDraft(ast);
    case "Arrays":
      return arrayDraft(ast, emit);
    case "Objects":
      return objectDraft(ast, emit);
    case "Union": {
      const members = definedMembers(ast).map(emit);
      return members.length === 0 ? { not: {} } : { [ast.options?.mode ?? "anyOf"]: members };
    }
    case "Suspend":
      return emit(ast.thunk());
    case "Declaration":
      return declarationDraft(ast);
    default:
      return notJson(`a value of type ${ast._tag}`);
  }
}

/** The name of one of Effect's own declarations, such as "Date". */
export function builtInName(ast: AST.AST): string | undefined {
  const id: unknown = Reflect.get(Object(ast.annotations?.representation), "id");
  return typeof id === "string" ? id.replace("effect/schema/", "") : undefined;
}

function declarationDraft(ast: AST.Declaration): Draft {
  const name = builtInName(ast);
  if (name === "Json" || name === "MutableJson") return {};
  if (name !== undefined) return notJson(`a value of type ${name}`);
  return withNotes({}, [
    {
      message: "Schema.declare or Schema.instanceOf does not say what JSON it takes",
      remedy: "Refine or decode from a JSON type instead. For a zod schema, use fromZod.",
    },
  ]);
}

function arrayDraft({ elements, rest }: AST.Arrays, emit: Emit): Draft {
  const minItems = elements.findLastIndex((element) => !mayBeAbsent(element)) + Math.max(rest.length, 1);
  const items = rest.map(emit);
  const draft: Draft = {
    type: "array",
    ...(elements.length > 0 && { prefixItems: elements.map(emit) }),
    ...(minItems > 0 && { minItems }),
    ...(rest.length === 0 ? { items: false, maxItems: elements.length } : { items: items[0] }),
  };
  if (rest.length < 2) return draft;
  return withLoss(
    { ...draft, items: { anyOf: items } },
    "The types of the last elements are not shown by position.",
  );
}

function objectDraft({ propertySignatures, indexSignatures }: AST.Objects, emit: Emit): Draft {
  if (propertySignatures.some(({ name }) => typeof name === "symbol")) return notJson("a symbol as a key");
  const properties = propertySignatures.map(({ name, type }) => [String(name), emit(type)] as const);
  const required = propertySignatures
    .filter(({ type }) => !mayBeAbsent(type))
    .map(({ name }) => String(name));
  const struct: Draft = {
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
  if (indexSignatures.length === 0) return struct;

  const keys = oneOrAny(indexSignatures.map(({ parameter }) => keyDraft(parameter, emit)));
  const values = oneOrAny(indexSignatures.map(({ type }) => emit(type)));
  let draft: Draft = {
    ...(properties.length > 0 ? struct : { type: "object", propertyNames: keys }),
    additionalProperties: values,
  };
  if (!implies({ type: "string" }, keys) || keys["~notes"]) {
    draft = withLoss(draft, "A key that does not match is dropped instead of refused.");
  }
  if (!properties.every(([, property]) => implies(property, values))) {
    draft = withLoss(draft, "The named properties must also match the schema of the other keys.");
  }
  return draft;
}

function keyDraft(key: AST.AST, emit: Emit): Draft {
  const [{ ast }] = layersOf(key);
  if (AST.isUnion(ast)) return { anyOf: ast.types.map((member) => keyDraft(member, emit)) };
  return AST.isNumber(ast) ? { type: "string", pattern: `^${numberPattern(ast)}$` } : emit(key);
}

function oneOrAny(drafts: Draft[]): Draft {
  return drafts.length === 1 && drafts[0] ? drafts[0] : { anyOf: drafts };
}

/** Whether `narrow` plainly has every constraint of `wide`. */
function implies(narrow: Draft, wide: Draft): boolean {
  return keywordsOf(wide).every(
    (keyword) => annotationKeywords.includes(keyword) || jsonEqual(narrow[keyword], wide[keyword]),
  );
}

function templateDraft(template: AST.TemplateLiteral): Draft {
  const losses: string[] = [];
  const patternOf = (part: AST.AST): string => {
    losses.push(...filtersOf(part).map(filterLoss));
    switch (part._tag) {
      case "Literal":
        return escape(String(part.literal));
      case "Enum":
        return `(${part.enums.map(([, value]) => escape(String(value))).join("|")})`;
      case "Union":
        return `(${part.types.map(patternOf).join("|")})`;
      case "TemplateLiteral":
        return part.parts.map(patternOf).join("");
      case "BigInt":
        return zodInteger;
      case "Number":
        losses.push("A number in the text may also have a plus sign, a leading point or an exponent.");
        return numberPattern(part);
      default:
        return "[\\s\\S]{0,}";
    }
  };
  const { source } = new RegExp(`^${template.parts.map(patternOf).join("")}$`);
  return losses.reduce<Draft>(withLoss, { type: "string", pattern: source });
}

function numberPattern(ast: AST.Number): string {
  const isInteger = filtersOf(ast).some(
    ({ annotations }) => annotations?.representation?.id === "effect/schema/isInt",
  );
  return isInteger ? zodInteger : zodNumber;
}
