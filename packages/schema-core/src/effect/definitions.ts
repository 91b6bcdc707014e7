import type * as AST from "effect/SchemaAST";
import { annotationKeywords, constrain } from "../emit/constrain.ts";
import { anonymousName, definitionRef, isAnonymous, redirect } from "../emit/definitions.ts";
import { type Draft, keywordsOf, rewrite } from "../emit/draft.ts";
import { isJsonObject, jsonEqual } from "../json.ts";
import { zodSource } from "./layers.ts";

type Definition = {
  /** Set once the shape has an identifier or turns out to contain itself. */
  name?: string;
  shape?: Draft;
  /** The checks and annotations that each use puts on the shape. */
  readonly uses: Draft[];
};

/** The `$defs` of one document: its named and its recursive shapes. */
export class Definitions {
  readonly #byBody = new Map<unknown, Map<string, Definition>>();
  readonly #recursiveByBody = new Map<unknown, Definition>();
  readonly #byName = new Map<string, Definition>();

  /** A node's shape with its own keywords or, if it is named or recursive, a reference with them. */
  use(ast: AST.AST, identifier: string | undefined, keywords: Draft, emitShape: () => Draft): Draft {
    const body = bodyOf(ast);
    const variants = this.#byBody.get(body) ?? new Map<string, Definition>();
    this.#byBody.set(body, variants);
    // As in zod, an annotated copy is a schema of its own, unless its original already has a definition.
    const key = JSON.stringify(identifier ?? keywords);
    let definition =
      variants.get(key) ?? (identifier === undefined ? this.#recursiveByBody.get(body) : undefined);
    if (definition === undefined) {
      variants.set(key, (definition = { uses: [] }));
      if (identifier !== undefined) this.#name(definition, identifier);
      definition.shape = emitShape();
    }
    if (definition.name === undefined && definition.shape) return constrain(definition.shape, keywords);
    if (identifier === undefined) this.#recursiveByBody.set(body, definition);
    definition.uses.push(keywords);
    return { ...keywords, $ref: definitionRef(definition.name ?? this.#name(definition)) };
  }

  /** Takes in another library's document, whose references must keep working inside this one. */
  embed(document: Draft): Draft {
    const { $schema: _, $defs, ...body } = document;
    const parts = Object.entries(isJsonObject($defs) ? $defs : {}).map(([name, shape]) => ({
      ref: definitionRef(name),
      name: isAnonymous(name) ? undefined : name,
      shape: isJsonObject(shape) ? shape : {},
    }));
    const isRecursive = JSON.stringify([body, $defs]).includes('"$ref":"#"');
    if (isRecursive) parts.push({ ref: "#", name: undefined, shape: body });

    const targets = new Map<string, string>();
    const added = parts.map(({ ref, name, shape }) => {
      const definition: Definition = { uses: [] };
      targets.set(ref, definitionRef(this.#name(definition, name)));
      return { definition, shape };
    });
    for (const { definition, shape } of added) definition.shape = redirect(shape, targets);
    return redirect(isRecursive ? { $ref: "#" } : body, targets);
  }

  /** The whole document. Keywords that every use of a definition has move into it, where zod has them. */
  document(root: Draft): Draft {
    if (this.#byName.size === 0) return root;
    const sharedByRef = new Map<unknown, Draft>();
    const $defs = [...this.#byName].map(([name, { shape = {}, uses }]) => {
      const shared = sharedKeywords(uses);
      sharedByRef.set(definitionRef(name), shared);
      return [name, constrain(shape, shared)];
    });
    return rewrite({ ...root, $defs: Object.fromEntries($defs) }, (node) => {
      for (const [keyword, value] of Object.entries(sharedByRef.get(node.$ref) ?? {})) {
        if (jsonEqual(node[keyword], value)) delete node[keyword];
      }
      return node;
    });
  }

  #name(definition: Definition, wanted: string = anonymousName(this.#byName.size)): string {
    // A name stands in a URI fragment, where `%` would begin an escape.
    const stem = wanted.replace(/[%#]/g, "_");
    let name = stem;
    for (let copy = 2; this.#byName.has(name); copy++) name = `${stem}${copy}`;
    this.#byName.set(name, definition);
    return (definition.name = name);
  }
}

/** What stays the same object when Effect copies a node to annotate it, check it or make it optional. */
function bodyOf(ast: AST.AST): unknown {
  switch (ast._tag) {
    case "Objects":
      return ast.propertySignatures.length > 0 ? ast.propertySignatures : ast.indexSignatures;
    case "Arrays":
      return ast.elements.length > 0 && ast.rest.length === 0 ? ast.elements : ast.rest;
    case "Union":
      return ast.types;
    case "String":
    case "Number":
    case "Boolean":
      return ast._tag;
    default:
      return ast.annotations?.[zodSource] ?? ast;
  }
}

function sharedKeywords([first = {}, ...others]: readonly Draft[]): Draft {
  const isShared = (keyword: string) =>
    others.every((use) =>
      annotationKeywords.includes(keyword)
        ? use[keyword] !== undefined
        : jsonEqual(use[keyword], first[keyword]),
    );
  return Object.fromEntries(
    keywordsOf(first)
      .filter(isShared)
      .map((keyword) => [keyword, first[keyword]]),
  );
}
