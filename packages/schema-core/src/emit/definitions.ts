import { isJsonObject, ownValue } from "../json.ts";
import { fromPointer, toPointer } from "../pointer.ts";
import { walkSchema } from "../schema-walk.ts";
import { constrain } from "./constrain.ts";
import { type Draft, keywordsOf, rewrite } from "./draft.ts";

/** The name that zod gives the nth recursive schema that has none of its own. */
export function anonymousName(index: number): string {
  return `__schema${index}`;
}

export function isAnonymous(name: string): boolean {
  return /^__schema\d+$/.test(name);
}

export function definitionRef(name: string): string {
  return `#${toPointer(["$defs", name])}`;
}

/** A copy of a draft whose references lead where `targets` says. */
export function redirect(draft: Draft, targets: ReadonlyMap<unknown, string>): Draft {
  return rewrite(draft, (node) =>
    targets.has(node.$ref) ? { ...node, $ref: targets.get(node.$ref) } : node,
  );
}

/**
 * Puts a definition that the root only refers to in the root's place, since MCP wants an object there.
 * The other definitions are listed, and numbered if nameless, in the order of their first use.
 */
export function arrangeDefinitions(draft: Draft): Draft {
  const { $schema: _, $defs, ...body } = draft;
  if (!isJsonObject($defs)) return draft;
  const definitionAt = (ref: unknown) => {
    const [keyword, name = ""] = typeof ref === "string" && ref.startsWith("#") ? fromPointer(ref) : [];
    const schema = keyword === "$defs" ? ownValue($defs, name) : undefined;
    return isJsonObject(schema) ? { name, schema } : undefined;
  };

  const targets = new Map<unknown, string>();
  let root: Draft = body;
  const rootDefinition = definitionAt(body.$ref);
  if (rootDefinition) {
    const { $ref, ...siblings } = body;
    root = constrain(rootDefinition.schema, siblings);
    if (keywordsOf(siblings).length === 0) targets.set($ref, "#");
  }

  const used = new Map<string, Draft>();
  let nameless = 0;
  const collect = ({ $ref }: Draft): void => {
    const definition = targets.has($ref) ? undefined : definitionAt($ref);
    if (definition === undefined) return;
    const name = isAnonymous(definition.name) ? anonymousName(nameless++) : definition.name;
    targets.set($ref, definitionRef(name));
    used.set(name, definition.schema);
    walkSchema(definition.schema, collect);
  };
  walkSchema(root, collect);
  return redirect(used.size > 0 ? { ...root, $defs: Object.fromEntries(used) } : root, targets);
}
