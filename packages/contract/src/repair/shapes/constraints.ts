import { schemaKeywords, schemaMapKeywords } from "@capture-schemas/schema-core/internal";
import { typeOfKeyword } from "../../schema/keywords.ts";
import type { Refusal } from "../profile.ts";
import { demand, joinDemands, plainVoice } from "../sentences.ts";
import { broadType, isNote, type Source } from "../source/source.ts";
import { drift, loosen, type Place, type Plan, type Shape } from "./shape.ts";

export function refusalOf({ profile }: Plan, source: Source, keyword: string, { isRoot }: Place): Refusal {
  return profile.keyword(source.type, keyword, source[keyword], isRoot);
}

/** Keywords that hold schemas, or that mean nothing without one that does. */
export function isApplicator(keyword: string): boolean {
  return (
    schemaKeywords.has(keyword) || schemaMapKeywords.has(keyword) || /^(\$ref|m..Contains)$/.test(keyword)
  );
}

/** Gives a shape the source's constraints, but for those in `done`: as keywords where it can, and else in words. */
export function constrain(
  plan: Plan,
  shape: Shape,
  source: Source,
  place: Place,
  done: readonly string[] = [],
): Shape {
  const fields = shape.kind === "object" ? shape.fields : undefined;
  const voice = { nameOf: (name: string) => fields?.get(name)?.shownName ?? name, cite: plan.cite };
  // Counts of keys, and rules about them, would be read against the keys as they are now written.
  const isReshaped = shape.kind === "converted" || (shape.kind === "object" && shape.drift === drift.recoded);
  const told: string[] = [];
  for (const keyword of Object.keys(source)) {
    if (keyword === "type" || isNote(keyword) || done.includes(keyword)) continue;
    const path = [...place.path, keyword];
    const rule = refusalOf(plan, source, keyword, place);
    const about = typeOfKeyword.get(keyword);
    if (about && typeof source.type === "string" && about !== broadType(source.type)) {
      plan.say(rule, path, `Dropped "${keyword}", which says nothing about this type.`);
    } else if (!rule && !isReshaped && !isApplicator(keyword)) {
      shape.keywords[keyword] = source[keyword];
    } else {
      const standIn = isReshaped ? undefined : standInFor(source, keyword);
      const isUsable = standIn && !plan.profile.keyword(source.type, standIn.keyword, standIn.value);
      if (isUsable) shape.keywords[standIn.keyword] = standIn.value;
      if (isUsable && standIn.isExact) {
        const form = standIn.keyword === keyword ? "without its needless escapes" : `as "${standIn.keyword}"`;
        plan.say(rule, path, `Wrote "${keyword}" ${form}.`);
        continue;
      }
      const words = demand(source, keyword, fields ? voice : { ...plainVoice, cite: plan.cite });
      if (words) told.push(words);
      if (keyword === "format") plan.formats.add(String(source.format));
      loosen(shape);
      // What is left in "allOf" comes from a merge, which has its own step.
      if (keyword === "allOf") continue;
      if (words) plan.say(rule, path, `Moved "${keyword}" into the description.`);
      else if (!/^(then|else|m..Contains)$/.test(keyword))
        plan.say(rule, path, `Dropped "${keyword}", which tells a model nothing.`);
    }
  }
  if (told.length > 0)
    shape.told.push(`${place.isRoot ? "The arguments must" : "Must"} ${joinDemands(told)}.`);
  return shape;
}

function standInFor(
  source: Source,
  keyword: string,
): { keyword: string; value: unknown; isExact: boolean } | undefined {
  const value = source[keyword];
  if (keyword === "const") return { keyword: "enum", value: [value], isExact: true };
  if (keyword === "pattern") return { keyword, value: unescaped(String(value)), isExact: true };
  if (keyword === "minItems" && Number(value) > 1) return { keyword, value: 1, isExact: false };
  if (!keyword.startsWith("exclusiveM")) return undefined;
  const isLower = keyword === "exclusiveMinimum";
  const inclusive = isLower ? "minimum" : "maximum";
  if (source[inclusive] !== undefined) return undefined;
  const next = isLower ? Math.floor(Number(value)) + 1 : Math.ceil(Number(value)) - 1;
  const isExact = source.type === "integer" && Number.isSafeInteger(next);
  return { keyword: inclusive, value: isExact ? next : value, isExact };
}

/** The same pattern with `/` for `\/` and `-` for `\-`. In a class, a hyphen that is no range goes to the end. */
function unescaped(pattern: string): string {
  return pattern.replace(/\\.|\[(\^?)((?:\\.|[^\\\]])*)\]/gs, (token, negation: string, body?: string) => {
    if (body === undefined) return token.replace(/\\([/-])/, "$1");
    const members = body.match(/(?:\\.|[^\\])(?:-(?:\\.|[^\\]))?/gs) ?? [];
    const others = members.filter((member) => member !== "-" && member !== "\\-");
    const rest = others.join("").replace(/\\./gs, (escape) => (escape === "\\/" ? "/" : escape));
    if (others.length === members.length) return `[${negation}${rest}]`;
    return rest.startsWith("^") ? `[${negation}-${rest}]` : `[${negation}${rest}-]`;
  });
}
