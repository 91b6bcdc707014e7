import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import type * as z from "zod/v4";
import { annotationsOf, keepsValue, mayBeAbsent, partsOf, runLink } from "../effect/layers.ts";
import { fromZod } from "./from-zod.ts";

/** The annotation that gives `toZod` a zod schema to use in a node's place: `{ [ZodOverride]: z.email() }`. */
export const ZodOverride = "~capture-schemas/ZodOverride";

declare module "effect/Schema" {
  namespace Annotations {
    interface Annotations {
      readonly [ZodOverride]?: z.core.$ZodType | undefined;
    }
  }
}

export function overrideOf(ast: AST.AST): z.core.$ZodType | undefined {
  return annotationsOf(ast)[ZodOverride];
}

/** A schema in which zod parses each node that has an override. */
export function applyOverrides(root: AST.AST): AST.AST {
  const replaced = new Map<AST.AST, AST.AST>();
  const visit = (ast: AST.AST): AST.AST => {
    const result = replaced.get(ast) ?? (hasOverride(ast) ? replace(ast, visit) : ast);
    replaced.set(ast, result);
    return result;
  };
  return visit(root);
}

function hasOverride(root: AST.AST): boolean {
  const nodes = new Set([root]);
  for (const ast of nodes) {
    if (overrideOf(ast)) return true;
    const children = [
      ...(AST.isSuspend(ast) ? [ast.thunk()] : partsOf(ast)),
      ...(ast.encoding ?? []).map(({ to }) => to),
    ];
    for (const child of children) if (AST.isAST(child)) nodes.add(child);
  }
  return false;
}

function replace(ast: AST.AST, visit: (ast: AST.AST) => AST.AST): AST.AST {
  const outermost = ast.encoding?.at(-1);
  if (outermost && keepsValue(outermost) && Option.isSome(runLink(outermost, Option.none()))) {
    // A default's input side is a copy of the schema, in which an override would run a second time.
    const encoding = ast.encoding?.slice(0, -1);
    const inner = visit(copy(ast, { encoding: encoding?.length ? encoding : undefined }));
    const link = new AST.Link(Schema.optional(Schema.Unknown).ast, outermost.transformation);
    return copy(inner, { encoding: [...(inner.encoding ?? []), link] });
  }
  const override = overrideOf(ast);
  if (override) return (mayBeAbsent(ast) ? Schema.optional(fromZod(override)) : fromZod(override)).ast;
  const encoding = ast.encoding?.map((link) => new AST.Link(visit(link.to), link.transformation));
  return copy(ast, { ...childrenOf(ast, visit), encoding });
}

function childrenOf(ast: AST.AST, visit: (ast: AST.AST) => AST.AST): object {
  switch (ast._tag) {
    case "Objects":
      return {
        propertySignatures: ast.propertySignatures.map(
          ({ name, type }) => new AST.PropertySignature(name, visit(type)),
        ),
        indexSignatures: ast.indexSignatures.map(
          ({ parameter, type }) => new AST.IndexSignature(parameter, visit(type)),
        ),
      };
    case "Arrays":
      return { elements: ast.elements.map(visit), rest: ast.rest.map(visit) };
    case "Union":
      return { types: ast.types.map(visit) };
    case "Suspend":
      return { thunk: () => visit(ast.thunk()) };
    default:
      return {};
  }
}

function copy(ast: AST.AST, changes: object): AST.AST {
  return Object.assign(Object.create(Object.getPrototypeOf(ast)), ast, changes);
}
