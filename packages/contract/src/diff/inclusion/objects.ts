import { type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";
import { plainSteps } from "../../schema/effort.ts";
import { objectWith, propertiesOf, valuesOf } from "../examples/values.ts";
import { constrains, keysOf, objectLayoutOf } from "../schema/object-layout.ts";
import { pointerTo } from "../../schema/part.ts";
import { allowsNothing, type Schema, schemaOf, type Shape, stated } from "../schema/shape.ts";
import { unchanged } from "../schema/unchanged.ts";
import { flatMap, later, take } from "../../schema/sequences.ts";
import { allows } from "../validator.ts";
import { literal, quoted, type Step } from "../wording.ts";
import {
  constraintGap,
  type Gap,
  type Inclusion,
  lifted,
  propertyOf,
  sideBy,
  sideOf,
  sizeGaps,
} from "./gap.ts";
import { otherKeys } from "./other-keys.ts";

/** `rivals` are all the wide schema's shapes that the narrow one might fit. */
export function objectGaps(
  inclusion: Inclusion,
  narrow: Shape,
  wide: Shape,
  rivals: readonly Shape[],
): Gap[] {
  const gaps = [
    ...requirementGaps(inclusion, narrow, wide),
    ...namedGaps(inclusion, narrow, wide, rivals),
    ...unnamedGaps(inclusion, narrow, wide),
  ];
  if (gaps.length < 2) return gaps;
  // A witness is clearest if the wide side has nothing else against it.
  let common: JsonObject | undefined;
  const onCommonGround = (gap: Gap, base: unknown): Iterable<unknown> => {
    common ??= narrow.workspace.budget.optional(() => commonGround(narrow, wide, gaps), {});
    return Object.keys(common).length > 0 ? take(gap.examples({ ...common, ...propertiesOf(base) }), 2) : [];
  };
  return gaps.map((gap) => ({
    ...gap,
    examples: (base) =>
      later(
        () => onCommonGround(gap, base),
        () => gap.examples(base),
      ),
  }));
}

/** Values that both sides take, for the properties that the wide side requires and that have gaps of their own. */
function commonGround(narrow: Shape, wide: Shape, gaps: readonly Gap[]): JsonObject {
  const [inner, outer] = [objectLayoutOf(narrow), objectLayoutOf(wide)];
  const entries = [...new Set(gaps.map(propertyOf))].flatMap((name) => {
    if (name === undefined || !outer.required.has(name) || !inner.names.has(name)) return [];
    const [old, next] = [inner.property(name), outer.property(name)];
    const both = schemaOf(narrow.workspace, [...old.parts, ...next.parts]);
    return [...take(valuesOf(both), 1)].map((value) => [name, value] as const);
  });
  return Object.fromEntries(entries);
}

/** Whether the narrow side's values may have a property. */
export function maySend({ declaredOnly }: Inclusion, shape: Shape, name: string): boolean {
  const { names, isMap, patterns, property, keys } = objectLayoutOf(shape);
  const isDeclared = names.has(name) || isMap || (patterns.length > 0 && property(name).parts.length > 0);
  return (
    (isDeclared || !declaredOnly) && !isForbidden(property(name)) && (!keys || allows(keys, name) !== false)
  );
}

function sendsOnlyNamed({ declaredOnly }: Inclusion, shape: Shape): boolean {
  const { patterns, closedBy, isMap } = objectLayoutOf(shape);
  return patterns.length === 0 && (closedBy !== undefined || (declaredOnly && !isMap));
}

function isForbidden(schema: Schema): boolean {
  const mayBe = schema.parts.some(({ raw, single }) => raw === false || single.not);
  return mayBe && schema.workspace.budget.optional(() => allowsNothing(schema), false);
}

function having(shape: Shape, name: string, values: Iterable<unknown>, base: unknown): Iterable<unknown> {
  return flatMap(values, (value) => objectWith(shape, { ...propertiesOf(base), [name]: value }));
}

function anyValueAt(shape: Shape, name: string): Gap["examples"] {
  return (base) => having(shape, name, take(valuesOf(objectLayoutOf(shape).property(name)), 3), base);
}

function lacking(shape: Shape, name: string, base: unknown): Iterable<unknown> {
  const { [name]: _, ...others } = propertiesOf(base);
  return objectWith(shape, others, 0, name);
}

function* requirementGaps(inclusion: Inclusion, narrow: Shape, wide: Shape): Generator<Gap> {
  const [inner, outer] = [objectLayoutOf(narrow), objectLayoutOf(wide)];
  for (const { value: names, part } of stated(wide, "required")) {
    for (const name of names.filter((name) => !inner.required.has(name))) {
      yield {
        kind: "required",
        topic: name,
        where: [{ property: name }],
        narrow: {
          ...sideOf(inner.property(name)),
          ...(!inner.declared.has(name) && { pointer: sideOf(narrow).pointer }),
        },
        wide: {
          ...sideOf(outer.property(name)),
          pointer: outer.declared.get(name)?.pointer ?? pointerTo(part, "required"),
        },
        examples: (base) => lacking(narrow, name, base),
      };
    }
  }

  for (const demand of stated(wide, "dependentRequired")) {
    for (const [trigger, names] of Object.entries(demand.value)) {
      if (!maySend(inclusion, narrow, trigger)) continue;
      const present = inner.neededWith([trigger]);
      for (const name of names.filter((name) => !present.has(name))) {
        const side = sideBy(
          wide,
          { ...demand, value: { [trigger]: [name] } },
          () => `given whenever ${quoted(trigger)} is`,
        );
        const gap = constraintGap(`with ${trigger}`, sideOf(narrow), side, (base) =>
          flatMap(anyValueAt(narrow, trigger)(base), (value) => lacking(narrow, name, value)),
        );
        yield { ...gap, where: [{ property: name }] };
      }
    }
  }

  const size = {
    ...inner.size,
    min: Math.max(inner.size.min, inner.required.size),
    max: Math.min(inner.size.max, sendsOnlyNamed(inclusion, narrow) ? inner.names.size : Infinity),
  };
  yield* sizeGaps("object", [narrow, size], [wide, outer.size], (min) => () => objectWith(narrow, {}, min));
}

function valueGaps(inclusion: Inclusion, narrow: Shape, wide: Shape, name: string, step: Step): Gap[] {
  const gaps = inclusion.gaps(objectLayoutOf(narrow).property(name), objectLayoutOf(wide).property(name));
  return lifted(gaps, step, (gap, base) => having(narrow, name, gap.examples(ownValue(base, name)), base));
}

function* namedGaps(
  inclusion: Inclusion,
  narrow: Shape,
  wide: Shape,
  rivals: readonly Shape[],
): Generator<Gap> {
  const [inner, outer] = [objectLayoutOf(narrow), objectLayoutOf(wide)];
  const isPureMap = outer.isMap && wide.parts.every(({ maps }) => !maps.properties);
  const fitsAnotherRival = (name: string): boolean =>
    rivals
      .map(objectLayoutOf)
      .some(
        ({ declared, required, property }) =>
          declared.has(name) &&
          [...required].every((other) => other === name || inner.required.has(other)) &&
          inclusion.gaps(inner.property(name), property(name)).length === 0,
      );

  const names = new Set([...inner.names, ...outer.names]);
  const isEdited = (name: string): boolean =>
    outer.keys !== undefined ||
    inner.declared.has(name) !== outer.declared.has(name) ||
    !unchanged(inner.property(name).parts, outer.property(name).parts);
  const waiting = new Set([...names].filter(isEdited));
  // Some of the budget is kept for each edited property, so that a costly one cannot starve the rest.
  const gapsIn = (name: string): Gap[] =>
    narrow.workspace.budget.sparing(waiting.size * plainSteps + names.size, () =>
      valueGaps(inclusion, narrow, wide, name, { property: name }),
    );

  for (const name of waiting) {
    waiting.delete(name);
    if (!maySend(inclusion, narrow, name)) continue;
    const schema = inner.property(name);
    // Callers may send anything under this name of a free-form object. Readers of a result rely on nothing there.
    const isFree = inclusion.declaredOnly && !inner.names.has(name) && !schema.parts.some(constrains);
    if (isFree && !inclusion.heedsInvitations) continue;

    const where = [{ property: name }];
    const examples = anyValueAt(narrow, name);
    const declaration = inner.declared.get(name);
    const isRefused =
      isForbidden(outer.property(name)) || (outer.keys !== undefined && allows(outer.keys, name) !== true);
    if (
      inclusion.declaredOnly &&
      declaration &&
      !outer.declared.has(name) &&
      (isPureMap || !fitsAnotherRival(name))
    ) {
      const isChecked = !isRefused && outer.property(name).parts.some(constrains);
      const isTaken = !isRefused && !isChecked;
      const property = {
        schema,
        required: inner.required.has(name),
        isTaken,
        inMap: !isRefused && isPureMap,
      };
      const sides = { narrow: { ...sideOf(schema), pointer: declaration.pointer }, wide: sideOf(wide) };
      yield {
        kind: "undeclared",
        topic: name,
        where,
        ...sides,
        examples: isRefused ? examples : () => [],
        property,
      };
      // Its children come and go with it, unless a schema for other keys refuses something in them.
      if (isChecked) yield* gapsIn(name).filter((gap) => !gap.property?.isTaken);
    } else if (isRefused) {
      const refusal = outer.declared.has(name) ? outer.property(name) : wide;
      yield {
        ...constraintGap(`no ${name}`, sideOf(schema), sideOf(refusal, "left out", false), examples),
        where,
      };
    } else yield* isFree ? gapsIn(name).map((gap) => ({ ...gap, wasFree: true })) : gapsIn(name);
  }
}

function* unnamedGaps(inclusion: Inclusion, narrow: Shape, wide: Shape): Generator<Gap> {
  const [inner, outer] = [objectLayoutOf(narrow), objectLayoutOf(wide)];
  const sender = inclusion.heedsInvitations && inner.invitesOthers ? inclusion.exact() : inclusion;
  if (sendsOnlyNamed(sender, narrow) || outer.takesAnyOthers) return;
  const keys = otherKeys(narrow, wide).filter((key) => maySend(sender, narrow, key));
  for (const key of keys) {
    if (isForbidden(outer.property(key))) {
      const demand = sideOf(outer.property(key), `free of undeclared keys such as ${literal(key)}`, {
        additionalProperties: false,
      });
      yield constraintGap("other keys", sideOf(narrow), demand, anyValueAt(narrow, key));
    } else yield* valueGaps(inclusion, narrow, wide, key, "values");
  }
  if (keys.length === 0 || !outer.keys) return;
  yield* lifted(inclusion.gaps(keysOf(narrow), outer.keys), "keys", (gap, base) =>
    flatMap(gap.examples(), (key) =>
      // If only patterns declare keys, an example has to match one.
      typeof key === "string" && maySend(sender, narrow, key) ? anyValueAt(narrow, key)(base) : [],
    ),
  );
}
