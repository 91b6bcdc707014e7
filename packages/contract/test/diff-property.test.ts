import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { check_compat, initSync } from "jsoncompat";
import { expect, test } from "vitest";
import { addressings, edits, guessValue, obstacles, parameters } from "./diff-generators.ts";
import { diffSchemas, diffTools, validatorFor, worstLevel } from "./diff-support.ts";

const settings = { seed: 6, numRuns: 220, endOnFailure: true };

const pairs = fc
  .tuple(parameters, edits, fc.boolean())
  .map(([schema, edit, isUndone]) => (isUndone ? [edit(schema), schema] : [schema, edit(schema)]));

/** A value that the first schema accepts and the second refuses, if a few hundred guesses find one. */
function counterexample(narrow: any, wide: any, seed: number) {
  const [inNarrow, inWide] = [validatorFor(narrow), validatorFor(wide)];
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return Array.from({ length: 300 }, (_, index) => ({
    v: guessValue(narrow, (index % 3 ? narrow : wide).properties.v, random),
  })).find((value) => inNarrow(value) && !inWide(value));
}

// Inputs and outputs share one comparison, so each gets pairs of its own.
test.each([
  ["inputSchema", 6],
  ["outputSchema", 8],
])("no value contradicts safe or same in an %s", (field, pairSeed) => {
  const seen: Record<string, number> = {};
  fc.assert(
    fc.property(pairs, fc.integer({ min: 1, max: 1e9 }), ([before, after], seed) => {
      const level = worstLevel(diffSchemas(before, after, field));
      seen[level] = (seen[level] ?? 0) + 1;
      if (level === "breaking" || level === "review") return;
      const [narrow, wide] = field === "inputSchema" ? [before, after] : [after, before];
      expect(counterexample(narrow, wide, seed)).toBeUndefined();
      if (level === "same") expect(counterexample(wide, narrow, seed)).toBeUndefined();
    }),
    { ...settings, seed: pairSeed },
  );
  // Calling everything undecided would pass the property.
  for (const level of ["breaking", "safe", "same"])
    expect(seen[level]).toBeGreaterThan(settings.numRuns / 20);
  expect(seen.review ?? 0).toBeLessThan(settings.numRuns / 10);
});

const rulesOf = (changes: readonly { rule: string }[]) => changes.map(({ rule }) => rule).sort();
const diffInputs = (schemas: object[]) => diffTools({ inputSchema: schemas[0] }, { inputSchema: schemas[1] });

test("an $id or an anchor in place of a pointer changes no verdict", () => {
  const referring = pairs.filter((pair) =>
    pair.every(({ properties }) => JSON.stringify(properties).includes("$ref")),
  );
  fc.assert(
    fc.property(referring, addressings, ([before, after], address) => {
      const changes = diffSchemas(address(before), address(after));
      expect(rulesOf(changes)).toEqual(rulesOf(diffInputs([before, after])));
    }),
    { ...settings, numRuns: 60 },
  );
});

test("a required sibling that cannot be read changes no verdict", () => {
  fc.assert(
    fc.property(pairs, obstacles, (pair, other) => {
      const beside = pair.map((schema) => ({
        ...schema,
        properties: { other, ...schema.properties },
        required: ["other", "v"],
      }));
      const [plain, changes] = [diffInputs(pair), diffInputs(beside)];
      fc.pre(/breaking|safe/.test(worstLevel(plain)));
      expect(rulesOf(changes)).toEqual(rulesOf(plain));
    }),
    { ...settings, numRuns: 80 },
  );
});

test("an alias changes no verdict, and its witnesses are calls in the old name", () => {
  fc.assert(
    fc.property(pairs, ([before, after]) => {
      const renamed = {
        ...after,
        properties: { w: after.properties.v },
        required: after.required?.map(() => "w"),
      };
      const meta = { "capture-schemas/formerly": { parameters: { w: ["v"] } } };
      const changes = diffTools({ inputSchema: before }, { inputSchema: renamed, _meta: meta });
      const plain = rulesOf(diffInputs([before, after])).filter((rule) => rule !== "respelled");
      expect(rulesOf(changes)).toEqual([...plain, "parameter-aliased"].sort());
      for (const { witness } of changes.filter((change) => "witness" in change))
        expect([validatorFor(before)(witness), validatorFor(after)(witness)]).toEqual([true, false]);
    }),
    { ...settings, numRuns: 60 },
  );
});

test("no witness is found where jsoncompat proves that there is none", () => {
  initSync({
    module: readFileSync(createRequire(import.meta.url).resolve("jsoncompat/jsoncompat_wasm_bg.wasm")),
  });
  const verdicts = { agreed: 0, disputed: [] as unknown[] };
  const plain = fc
    .sample(pairs, settings)
    .map((pair) => pair.map((schema) => ({ ...schema, $defs: {} })))
    // jsoncompat ignores formats, and passes some breaks in recursive schemas that Ajv confirms.
    .filter((pair) => !/"format"|"\$ref"/.test(JSON.stringify(pair)));
  for (const [before, after] of plain) {
    let isCompatible;
    try {
      isCompatible = check_compat(JSON.stringify(before), JSON.stringify(after), "deserializer");
    } catch {
      continue;
    }
    const changes = diffSchemas(before, after);
    if (isCompatible && worstLevel(changes) === "breaking")
      verdicts.disputed.push(JSON.stringify([before, after]));
    else if (isCompatible === (worstLevel(changes) !== "breaking")) verdicts.agreed++;
  }
  expect(verdicts.disputed).toEqual([]);
  expect(verdicts.agreed).toBeGreaterThan(plain.length * 0.6);
});
