import { Undecided } from "../../schema/effort.ts";
import { derived } from "../../schema/sequences.ts";
import type { Workspace } from "../../schema/workspace.ts";
import { type JsonType, jsonTypes } from "../../schema/keywords.ts";
import { inventPart, type Part } from "../../schema/part.ts";

/** One way through a schema's unions and conditions: a value must pass all `parts` and fail all `excluded`. */
export type Branch = {
  readonly types: readonly JsonType[];
  readonly parts: readonly Part[];
  readonly excluded: readonly Part[];
};

const fewBranches = 32;
const mostBranches = 2048;
const anything: Branch = { types: jsonTypes, parts: [], excluded: [] };
const excluding = (excluded: readonly Part[]): Branch[] => [{ ...anything, excluded }];

/** The branches that satisfy one of each list of alternatives. */
export function allOf(workspace: Workspace, factors: readonly (readonly Branch[])[]): readonly Branch[] {
  const [first = [anything], ...others] = factors;
  return others.reduce((product, factor) => {
    const combined: Branch[] = [];
    for (const a of product) {
      for (const b of factor) {
        workspace.budget.spend(1 + ((a.parts.length + a.excluded.length + b.excluded.length) >> 2));
        const types = a.types.filter((type) => b.types.includes(type));
        if (types.length === 0) continue;
        combined.push({ types, parts: union(a.parts, b.parts), excluded: union(a.excluded, b.excluded) });
        if (combined.length > mostBranches) throw new Undecided("it has too many alternatives");
      }
    }
    return combined.length > fewBranches ? combined.filter((branch) => !asksForTwoTags(branch)) : combined;
  }, first);
}

/** Whether an object would need two constants in one required property, as when it meets two cases of a switch. */
function asksForTwoTags({ types, parts }: Branch): boolean {
  if (types.some((type) => type !== "object")) return false;
  const required = new Set(parts.flatMap(({ assertions }) => assertions.required ?? []));
  parts[0]?.workspace.budget.spend((required.size * parts.length) >> 2);
  return [...required].some((name) => {
    const tags = parts.map(({ maps }) => maps.properties?.get(name)?.assertions.const);
    return new Set(tags.filter((tag) => typeof tag === "string")).size > 1;
  });
}

function union(a: readonly Part[], b: readonly Part[]): readonly Part[] {
  return a.length === 0 ? b : b.length === 0 ? a : [...new Set([...a, ...b])];
}

/** A part as a flat list of alternatives. Properties and items stay folded, so recursion through them is free. */
export const branchesOf: (part: Part) => readonly Branch[] = derived((part) =>
  part.workspace.budget.nested(() => allOf(part.workspace, [...factorsOf(part)])),
);

function* factorsOf(part: Part): Generator<readonly Branch[]> {
  const { workspace, assertions, single, lists, maps } = part;
  const named = assertions.type?.map((type) => (type === "integer" ? "number" : type));
  const types = jsonTypes.filter((type) => named?.includes(type) ?? true);
  yield types.length > 0 ? [{ types, parts: [part], excluded: [] }] : [];

  if (single.$ref) yield branchesOf(single.$ref);
  for (const member of lists.allOf ?? []) yield branchesOf(member);
  if (lists.anyOf) yield lists.anyOf.flatMap(branchesOf);
  if (lists.oneOf) {
    yield lists.oneOf.flatMap((member, index, members) =>
      allOf(workspace, [branchesOf(member), excluding(members.toSpliced(index, 1))]),
    );
  }
  // Unfolding it first also stops a schema that is its own negation.
  if (single.not && branchesOf(single.not).length > 0) yield excluding([single.not]);
  if (single.if) yield conditional(single.if, single.then, single.else);
  for (const [name, consequence] of maps.dependentSchemas ?? []) {
    const present = inventPart(workspace, { type: "object", required: [name] }, consequence.pointer);
    yield conditional(present, consequence, undefined);
  }
}

function conditional(condition: Part, whenMet: Part | undefined, otherwise: Part | undefined): Branch[] {
  return [
    ...allOf(condition.workspace, [excluding([condition]), otherwise ? branchesOf(otherwise) : [anything]]),
    ...allOf(condition.workspace, [branchesOf(condition), whenMet ? branchesOf(whenMet) : [anything]]),
  ];
}
