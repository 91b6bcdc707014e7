import type { JsonSchema } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  isSchema,
  jsonEqual,
  mapValues,
  type Path,
  resolveRef,
  schemaKeywords,
  schemaMapKeywords,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { violations } from "../../schema/metaschema.ts";
import { quote, quoteAll } from "../../lint/wording.ts";
import { freeName } from "../names.ts";
import type { Change } from "../tool-repair.ts";
import { respell, withNull } from "./respell.ts";
import {
  anything,
  asSource,
  type Document,
  isNote,
  nothing,
  origin,
  refPrefix,
  type Source,
} from "./source.ts";

export const droppedDialect = 'Dropped "$schema". The schema is now 2020-12, which needs none.';

/** These keywords only serve references. They are dropped, since every reference is rewritten. */
const scaffolding =
  "__proto__ $schema $id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $dynamicRef $recursiveRef $defs definitions".split(
    " ",
  );

/** A tool's schema, of any draft and however malformed, as a document that the rest of repair can trust. */
export function readDocument(
  whole: JsonSchema,
  field: string,
): Document & { readonly changes: readonly Change[] } {
  const changes: Change[] = [];
  const note = (rule: string, path: Path, message: string, lossy = false): void =>
    void changes.push({ rule, path: [field, ...path], message, lossy });
  const targets = new Map<string, { ref: string; schema: unknown; path: Path }>();
  const refs = new Set<string>();
  const holders = new Set<unknown>();

  const follow = (reference: unknown, from: Path): string | undefined => {
    const target = resolveRef(whole, reference, from);
    if (!target) {
      const rule = /^[^#]/.test(String(reference)) ? "external-ref" : "dangling-ref";
      note(
        rule,
        [...from, "$ref"],
        `Dropped the reference ${quote(reference)}, which leads to no schema here, so the model is not told what it stood for.`,
        true,
      );
      return undefined;
    }
    const pointer = toPointer(target.path);
    let ref = targets.get(pointer)?.ref;
    if (ref === undefined) {
      ref = freeName(refPrefix + String(target.path.at(-1) ?? "Input").replace(/[^\w.-]|^$/g, "_"), (name) =>
        refs.has(name),
      );
      refs.add(ref);
      holders.add(target.path[0]);
      targets.set(pointer, { ...target, ref });
    }
    return ref;
  };

  const read = (schema: unknown, path: Path): Source => {
    if (!isJsonObject(schema)) return schema === false ? nothing : anything;
    let draft = respell(schema, (keyword, rule) =>
      note(rule, [...path, keyword], `Respelled ${quote(keyword)} as JSON Schema 2020-12 has it.`),
    );
    const reference = draft.$ref ?? draft.$dynamicRef ?? draft.$recursiveRef;
    for (const keyword of scaffolding) if (Object.hasOwn(draft, keyword)) delete draft[keyword];
    for (const { keyword, path: steps, value } of violations(draft, "2020-12")) {
      if (steps.length === 1) delete draft[keyword];
      note(
        "invalid-schema",
        [...path, ...steps],
        `Dropped ${quote(value)}, which JSON Schema does not allow here.`,
        value !== null,
      );
    }
    for (const [keyword, value] of Object.entries(draft)) {
      const at = (...steps: Path): Path => [
        ...path,
        keyword in schema ? keyword : keyword === "prefixItems" ? "items" : "dependencies",
        ...steps,
      ];
      if (schemaMapKeywords.has(keyword))
        draft[keyword] = mapValues(asSource(value), (child, name) => read(child, at(name)));
      else if (schemaKeywords.has(keyword))
        draft[keyword] = Array.isArray(value)
          ? value.map((child, index) => read(child, at(index)))
          : read(value, at());
    }
    const ref = reference === undefined ? undefined : follow(reference, path);
    if (ref) draft.$ref = ref;
    else if ("$ref" in draft) delete draft.$ref;
    if (draft.nullable !== undefined) draft = withNull(draft, isNote);
    return Object.assign(draft, { [origin]: [field, ...path] });
  };

  const root: Record<string, unknown> = read(whole, []);
  const definitions = new Map<string, Source>();
  for (const { ref, schema, path } of targets.values()) definitions.set(ref, read(schema, path));
  // Such as OpenAPI's "components", whose schemas are now definitions.
  for (const holder of holders) if (typeof holder === "string" && isNote(holder)) delete root[holder];
  for (const keyword of ["$defs", "definitions"]) {
    const unused = Object.entries(asSource(whole[keyword])).filter(
      ([name, schema]) => isSchema(schema) && !targets.has(toPointer([keyword, name])),
    );
    if (jsonEqual(whole[keyword], {}))
      note("unused-definition", [keyword], `Dropped the empty "${keyword}".`);
    if (unused.length > 0)
      note(
        "unused-definition",
        [keyword],
        `Dropped ${quoteAll(unused.map(([name]) => name))}, to which nothing refers.`,
      );
  }
  breakLoops(definitions, (path) =>
    changes.push({
      rule: "ref-loop",
      path,
      message: "Dropped the reference, which only led back to itself.",
    }),
  );
  return { root, definitions, changes };
}

/** Removes each reference by which a schema would be applied to the same value for ever. */
function breakLoops(definitions: ReadonlyMap<string, Source>, say: (path: Path) => void): void {
  const states = new Map<string, "open" | "done">();
  const enter = (ref: string): void => {
    if (states.has(ref)) return;
    states.set(ref, "open");
    visit(definitions.get(ref));
    states.set(ref, "done");
  };
  const visit = (source: Source | undefined): void => {
    if (!source) return;
    const { $ref, allOf = [], anyOf = [], oneOf = [], dependentSchemas = {} } = source;
    if ($ref !== undefined && states.get($ref) === "open") {
      Reflect.deleteProperty(source, "$ref");
      say([...(source[origin] ?? []), "$ref"]);
    } else if ($ref !== undefined) enter($ref);
    [allOf, anyOf, oneOf, Object.values(dependentSchemas), source.not, source.if, source.then, source.else]
      .flat()
      .forEach(visit);
  };
  for (const ref of definitions.keys()) enter(ref);
}
