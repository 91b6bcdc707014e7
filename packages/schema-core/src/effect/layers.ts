import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Option from "effect/Option";
import type * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import * as SchemaGetter from "effect/SchemaGetter";
import { limitExceeded, limits } from "../limits.ts";

/** The annotation in which `fromZod` keeps the schema that does the parsing. */
export const zodSource = "~capture-schemas/zodSource";

/**
 * One of the nodes that a value passes while it is decoded. Effect spreads a field's checks and annotations
 * over all of them, and what a model may send depends on how far the value gets unchanged.
 */
export type Layer = {
  readonly ast: AST.AST;
  /** The link that leads here from the layer before. */
  readonly link?: AST.Link;
  /** `optional` or `suspend` around the layer before: it has annotations and checks, but no shape. */
  readonly wraps?: boolean;
  /** The link is inside `optional`, which lets a missing value go by without running it. */
  readonly isBypassed?: boolean;
};

/** A node's layers, from the input inwards. */
export function layersOf(ast: AST.AST, depth = 0): [Layer, ...Layer[]] {
  if (depth > limits.depth) throw limitExceeded("depth", "The schema");
  const wrapped = wrappedBy(ast);
  let layers: [Layer, ...Layer[]] = [{ ast }];
  if (wrapped) {
    const [first, ...rest] = layersOf(wrapped, depth + 1);
    const inner = AST.isUnion(ast) ? rest.map((layer) => ({ ...layer, isBypassed: true })) : rest;
    layers = [first, ...inner, { ast, wraps: true }];
  }
  for (const link of ast.encoding ?? []) {
    const [first, ...rest] = layers;
    layers = [...layersOf(link.to, depth + 1), { ...first, link }, ...rest];
  }
  return layers;
}

function wrappedBy(ast: AST.AST): AST.AST | undefined {
  if (AST.isSuspend(ast)) return ast.thunk();
  if (!AST.isUnion(ast) || ast.types.length < 2) return undefined;
  const members = definedMembers(ast);
  return members.length === 1 ? members[0] : undefined;
}

/** The members of a union that JSON can reach: it has no `undefined`. */
export function definedMembers(union: AST.Union): AST.AST[] {
  return union.types.filter((member) => !AST.isUndefined(member) || member.encoding !== undefined);
}

/** Whether the input may leave out a property or tuple element. */
export function mayBeAbsent(ast: AST.AST): boolean {
  let absent = AST.isOptional(ast);
  for (const link of ast.encoding ?? []) absent = mayBeAbsent(link.to) && (absent || seesAbsence(link));
  return absent;
}

/** Whether a link runs for a missing value too, and so may supply one. */
export function seesAbsence({ transformation }: AST.Link): boolean {
  return transformation._tag === "Middleware" || transformation.decode._tag.startsWith("TransformOptional");
}

/** Whether a link hands on whatever value it is given, as those of the `withDecodingDefault` family do. */
export function keepsValue(link: AST.Link): boolean {
  const { transformation } = link;
  if (transformation._tag !== "Middleware" && transformation.decode._tag === "Passthrough") return true;
  // Such a link carries no mark, so it is known by what it does to values that no transform would leave alone.
  return (
    seesAbsence(link) &&
    [Symbol("probe"), null, "", 0].every(
      (probe) => Option.getOrUndefined(runLink(link, Option.some(probe))) === probe,
    )
  );
}

/** What a link makes of a value or of its absence. None if it fails, throws or has to wait. */
export function runLink({ transformation }: AST.Link, input: Option.Option<unknown>): Option.Option<unknown> {
  if (transformation._tag === "Middleware") return Option.none();
  // A getter that needs a service dies here, which counts as failing.
  const getter = transformation.decode as SchemaGetter.Getter<unknown, unknown>;
  const exit = Effect.runSyncExit(Effect.suspend(() => SchemaGetter.run(getter, input, {})));
  return Exit.isSuccess(exit) ? exit.value : Option.none();
}

/** Whether `later` says all that `earlier` does about the shape of the input, and may stand in for it. */
export function restates(earlier: AST.AST, later: AST.AST): boolean {
  if (earlier.annotations?.[zodSource])
    return earlier.annotations[zodSource] === later.annotations?.[zodSource];
  if (AST.isUnknown(earlier) || AST.isAny(earlier)) return true;
  return partsMatch(earlier, later, (before, after) => before === AST.toEncoded(after));
}

/** Whether `later` is the decoded side of `earlier`, which is where `withDecodingDefaultType` puts its default. */
export function isDecodedSide(earlier: AST.AST, later: AST.AST): boolean {
  return partsMatch(earlier, later, (before, after) =>
    [AST.toType(before), AST.toEncoded(AST.toType(before))].includes(after),
  );
}

function partsMatch(a: AST.AST, b: AST.AST, match: (a: AST.AST, b: AST.AST) => boolean): boolean {
  if (a._tag !== b._tag) return false;
  const [parts, others] = [partsOf(a), partsOf(b)];
  return (
    parts.length === others.length &&
    parts.every((part, index) => {
      const other = others[index];
      if (part === other) return true;
      if (!AST.isAST(part) || !AST.isAST(other)) return false;
      return (
        match(part, other) ||
        (AST.isSuspend(part) && AST.isSuspend(other) && match(part.thunk(), other.thunk()))
      );
    })
  );
}

/** The children of a node, with the names and values that set it apart from others of its kind. */
export function partsOf(ast: AST.AST): readonly unknown[] {
  switch (ast._tag) {
    case "Objects":
      return [
        ...ast.propertySignatures.flatMap(({ name, type }) => [name, type]),
        ...ast.indexSignatures.flatMap(({ parameter, type }) => [parameter, type]),
      ];
    case "Arrays":
      return [ast.elements.length, ...ast.elements, ...ast.rest];
    case "Union":
      return [ast.options?.mode, ...ast.types];
    case "TemplateLiteral":
      return ast.parts;
    case "Enum":
      return ast.enums;
    case "Literal":
      return [ast.literal];
    case "Declaration":
      return [ast.run, ...ast.typeParameters];
    default:
      return [];
  }
}

export function isClass(ast: AST.AST): boolean {
  return AST.isDeclaration(ast) && ast.annotations?.["~constructor"] !== undefined;
}

/** A node's own annotations. `annotate` writes to the last check, so they may be on any of them. */
export function annotationsOf(ast: AST.AST): Schema.Annotations.Annotations {
  const annotations = { ...ast.annotations };
  const collect = (check: AST.Check<unknown>): void => {
    if (check._tag === "FilterGroup") check.checks.forEach(collect);
    Object.assign(annotations, check.annotations);
  };
  ast.checks?.forEach(collect);
  return annotations;
}
