import type { JsonSchema } from "@capture-schemas/schema-core";
import { type Path, walkSchema } from "@capture-schemas/schema-core/internal";
import { cached } from "../schema/sequences.ts";
import type { Translation } from "./calls/restore.ts";
import { objections, toolTaking } from "./probe.ts";
import type { Profile } from "./profile.ts";
import { settleUnions } from "./shapes/ambiguity.ts";
import { wrapped } from "./shapes/conversions.ts";
import { print } from "./shapes/print.ts";
import { shapeOf } from "./shapes/shape-of.ts";
import { common, type Definition, drift, type Limits, type Place, type Plan } from "./shapes/shape.ts";
import { schemaText } from "./shapes/text.ts";
import { flatten, mayHaveType } from "./source/merge.ts";
import {
  asOneSchema,
  asSource,
  type Document,
  isNothing,
  origin,
  refPrefix,
  type Source,
} from "./source/source.ts";
import type { Change } from "./tool-repair.ts";

export type Rewrite = Translation & {
  readonly schema: JsonSchema;
  /** What the root has to say in words, which goes into the tool's description. */
  readonly told: readonly string[];
  readonly changes: readonly Change[];
};

type Attempt = Limits & { readonly budget: number; readonly doubtsRecursion?: boolean };

class OverBudget extends Error {}

/** Writes a schema for the targets, with as little JSON text as their limits allow. `cause` is the first rule it broke. */
export function rewrite(document: Document, profile: Profile, cause: string): Rewrite {
  const size = JSON.stringify([document.root, ...document.definitions.values()]).length;
  const generous = {
    repeats: 2,
    nesting: 60,
    depth: Infinity,
    enumSize: Infinity,
    budget: 40_000 + 4 * size,
  };
  const attempts: Attempt[] = [
    { ...generous, repeats: 3, budget: 2000 + 2 * size },
    generous,
    ...[60, 12, 8, 6, 5, 4, 3, 2].map((nesting) => ({ ...generous, repeats: 1, nesting })),
  ];
  const withinBudget = (caps: Partial<Limits>): Rewrite => {
    for (const attempt of attempts) {
      try {
        return write(document, profile, cause, { ...attempt, ...caps });
      } catch (error) {
        if (!(error instanceof OverBudget)) throw error;
      }
    }
    return write(document, profile, cause, {
      ...generous,
      repeats: 1,
      nesting: 1,
      budget: 100 * generous.budget,
    });
  };

  const first = withinBudget({});
  let result = first;
  let caps: Omit<Limits, "repeats" | "nesting"> = { depth: Infinity, enumSize: Infinity };
  while (profile.wholeChecks.length > 0) {
    const [objection] = objections(profile.wholeChecks, toolTaking(result.schema));
    if (!objection) break;
    if (caps.depth === 1) return first;
    const { rule } = objection;
    let longestEnum = 0;
    walkSchema(
      result.schema,
      (schema) => (longestEnum = Math.max(longestEnum, asSource(schema).enum?.length ?? 0)),
    );
    if (rule === "schema-size" && longestEnum > 8)
      caps = { ...caps, enumSize: Math.floor(longestEnum * 0.8) };
    else if (rule === "recursive-schema" && !caps.inlinesFor) caps = { ...caps, inlinesFor: rule };
    else caps = { ...caps, inlinesFor: rule, depth: Math.min(caps.depth - 1, 12) };
    result = withinBudget(caps);
  }
  return result;
}

export function isOverBudget(error: unknown): boolean {
  return error instanceof OverBudget || error instanceof RangeError;
}

function write(document: Document, profile: Profile, cause: string, attempt: Attempt): Rewrite {
  const { definitions } = document;
  const written = new Map<string, Definition>();
  const trusted = new Set<Definition>();
  const inDefinitions: Change[] = [];
  const cited = new Set<string>();
  const top: Place = { path: document.root[origin] ?? [], depth: 0, nesting: 0, inlined: [] };
  let spent = 0;
  const plan: Plan = {
    profile,
    definitions,
    limits: attempt,
    changes: [],
    unions: [],
    formats: new Set(),
    shape: (source, place) => shapeOf(plan, source, place),
    say: (rule, path, message) => void plan.changes.push({ rule: rule ?? cause, path, message }),
    cite: (ref) => void cited.add(ref),
    spend(size) {
      if ((spent += size) > attempt.budget) throw new OverBudget();
    },
    reference(ref) {
      const isNew = !written.has(ref);
      const definition = cached<string, Definition>(written, ref, () => ({ ref }));
      if (isNew) {
        const stepsBefore = plan.changes.length;
        definition.shape = plan.shape(asSource(definitions.get(ref)), top);
        // The place that first asked for it may yet be written another way.
        inDefinitions.push(...plan.changes.splice(stepsBefore));
      }
      // A definition that refers to itself is first taken to come out unchanged.
      if (!definition.shape && !attempt.doubtsRecursion) trusted.add(definition);
      const guess = attempt.doubtsRecursion ? drift.recoded : drift.exact;
      return { kind: "ref", ...common({ $ref: ref }), drift: definition.shape?.drift ?? guess, definition };
    },
  };

  const shape = rootShape(plan, document.root, top);
  if ([...trusted].some((definition) => definition.shape?.drift !== drift.exact)) {
    return write(document, profile, cause, { ...attempt, doubtsRecursion: true });
  }
  let text: string | undefined;
  settleUnions(plan, (name) =>
    (text ??= JSON.stringify([document.root, ...definitions.values()])).includes(`"${name}":`),
  );
  const told = shape.told.splice(0);
  const root = { ...print(shape, plan) };
  if (!root.properties && profile.refuses.rootWithoutProperties) {
    root.properties = {};
    plan.say(profile.refuses.rootWithoutProperties, top.path, 'Added "properties".');
  }

  const printed = (ref: string): Source => print(written.get(ref)?.shape ?? shape, plan);
  const shown: Document = { root, definitions: written.size === 0 ? new Map() : reachable(root, printed) };
  for (const ref of cited)
    told.push(
      `The schema "${ref.slice(refPrefix.length)}" is ${schemaText(asSource(definitions.get(ref)), plan.cite)}.`,
    );
  return {
    schema: asOneSchema(shown),
    told,
    changes: [...plan.changes, ...inDefinitions],
    shape,
    original: { ...document, formats: plan.formats },
    shown,
  };
}

function rootShape(plan: Plan, root: Source, top: Place): Translation["shape"] {
  const flat = flatten(root, plan.definitions);
  const say = (message: string, path: Path = top.path): void => plan.say("root-type", path, message);
  if (!mayHaveType(flat, "object", plan.definitions) && !isNothing(flat)) {
    say('Takes the value as the parameter "value", since arguments are an object.');
    return wrapped(plan, plan.shape(root, { ...top, depth: 1, isParameter: true }), "value");
  }
  if (root.type !== "object") say('Gave the root the type "object".');
  return plan.shape({ ...(isNothing(flat) ? {} : root), type: "object" }, { ...top, isRoot: true });
}

/** The definitions that a schema leads to. */
function reachable(root: Source, definitionOf: (ref: string) => Source): Map<string, Source> {
  const found = new Map<string, Source>();
  const visit = (schema: Source): void =>
    walkSchema(
      schema,
      ({ $ref }) => typeof $ref === "string" && cached(found, $ref, () => definitionOf($ref)),
    );
  visit(root);
  for (const schema of found.values()) visit(schema);
  return found;
}
