import { jsonEqual } from "@capture-schemas/schema-core/internal";
import { anyOf } from "../source/merge.ts";
import { anything, isAnything, isNothing, nothing, type Source, without } from "../source/source.ts";
import { constrain } from "./constraints.ts";
import { asPositions, converted, itemName, moreItems } from "./conversions.ts";
import { common, inside, type Place, type Plan, type Shape } from "./shape.ts";
import { textShape } from "./text.ts";

export function arrayShape(plan: Plan, written: Source, place: Place): Shape {
  const { refuses } = plan.profile;
  const source = withPlainItems(written);
  const { prefixItems = [], items } = source;
  if (prefixItems.length > 0 && refuses.tuples) return tupleShape(plan, source, place);

  if (refuses.anyType && prefixItems.length === 0 && isAnything(items ?? anything) && source.maxItems !== 0)
    return textShape(plan, without(source, "items"), place, refuses.anyType, "its items may have any type");

  const prefix = prefixItems.map((item) => plan.shape(item, inside(place, 0)));
  const missing = refuses.missingItems ?? refuses.maps;
  if (!items && missing) plan.say(missing, place.path, 'Added "items".');
  const isFull = (source.maxItems ?? Infinity) <= prefix.length;
  const itemShape =
    items || missing
      ? plan.shape(
          items ?? (isFull ? (prefixItems.at(-1) ?? { type: "string" }) : anything),
          inside(place, 0),
        )
      : undefined;
  const never = [...prefix, itemShape].findIndex((shape) => isNothing(shape?.source));
  if (never >= 0)
    return arrayShape(
      plan,
      { ...without(source, "items"), prefixItems: prefixItems.slice(0, never), maxItems: never },
      place,
    );
  const shape: Shape = {
    kind: "list",
    ...common(source, { type: "array" }, [...prefix, itemShape]),
    prefix,
    items: itemShape,
  };
  return constrain(plan, shape, source, place, ["items", "prefixItems"]);
}

/** Says with `items` and `maxItems` what `unevaluatedItems` and `items: false` said. */
function withPlainItems(source: Source): Source {
  const { prefixItems = [], unevaluatedItems, contains, maxItems = Infinity } = source;
  const items =
    source.items ?? (unevaluatedItems && anyOf([unevaluatedItems, ...(contains ? [contains] : [])]));
  const rest = without(source, "items", "unevaluatedItems");
  return isNothing(items)
    ? { ...rest, maxItems: Math.min(maxItems, prefixItems.length) }
    : { ...rest, ...(items && { items }) };
}

function tupleShape(plan: Plan, source: Source, place: Place): Shape {
  const { minItems = 0, maxItems = Infinity, items = anything } = source;
  const positions = source.prefixItems?.slice(0, maxItems) ?? [];
  const hasMore = maxItems > positions.length;
  const say = (message: string): void =>
    plan.say(plan.profile.refuses.tuples, [...place.path, "prefixItems"], message);

  const [first = items] = positions;
  if ([...positions, ...(hasMore ? [items] : [])].every((item) => jsonEqual(item, first))) {
    say("Wrote the tuple as a list, since its items are alike.");
    return arrayShape(plan, { ...without(source, "prefixItems"), items: first }, place);
  }
  say("Takes the tuple as an object with a property for each position.");
  const properties = Object.fromEntries(positions.map((item, index) => [itemName(index), item]));
  const fields: Source = {
    type: "object",
    properties: hasMore ? { ...properties, [moreItems]: { type: "array", items } } : properties,
    required: Object.keys(properties).slice(0, minItems),
    ...(plan.profile.refuses.openObjects && { additionalProperties: nothing }),
  };
  const shape = converted(source, plan.shape(fields, place), asPositions(positions.length));
  shape.told.push("A list, written as an object with a property for each position.");
  const shownByFields = [minItems <= positions.length ? "minItems" : "", hasMore ? "" : "maxItems"];
  return constrain(plan, shape, source, place, ["items", "prefixItems", ...shownByFields]);
}
