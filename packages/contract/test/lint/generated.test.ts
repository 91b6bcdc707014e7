import { lintCatalog, lintTargets } from "@capture-schemas/contract";
import { canonicalJson } from "@capture-schemas/schema-core";
import { fromPointer, valueAt } from "@capture-schemas/schema-core/internal";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findings, tool } from "./support.ts";

const settings = { seed: 6, numRuns: 500 };
const words = fc.constantFrom(
  "object",
  "array",
  "string",
  "uri",
  "#",
  "#/properties/a",
  "#/definitions/a",
  "(?=",
  "a",
);
const junk = fc.oneof(
  words,
  fc.array(words, { maxLength: 3 }),
  fc.integer({ min: -1, max: 3 }),
  fc.constantFrom(null, true, false, 0.5, { toString: 1 }, [{ toString: 1 }]),
);

/** Schemas in which a keyword has sometimes the right kind of value, and sometimes any other. */
const { schema } = fc.letrec<{ schema: object }>((tie) => {
  const child = fc.oneof({ maxDepth: 3 }, fc.constant({}), tie("schema"), tie("schema"), junk);
  const entry = (keywords: string, value: fc.Arbitrary<unknown>) =>
    fc.tuple(fc.constantFrom(...keywords.split(" ")), value);
  const entries = fc.oneof(
    entry(
      "type required enum const format pattern $ref minItems exclusiveMinimum description properties anyOf __proto__ constructor",
      junk,
    ),
    entry("items not if additionalProperties", child),
    entry("anyOf allOf oneOf items", fc.array(child, { maxLength: 2 })),
    entry(
      "properties definitions patternProperties dependencies",
      fc.dictionary(fc.constantFrom("a", "type", "$ref"), child, { maxKeys: 2 }),
    ),
  );
  return { schema: fc.array(entries, { maxLength: 3 }).map(Object.fromEntries) };
});

test.each([
  ["anthropic", new Ajv2020()],
  ["vscode", new Ajv()],
])("%s finds a schema invalid exactly when Ajv does, given all of it", (target, ajv) => {
  const verdicts = new Set<unknown>();
  fc.assert(
    fc.property(schema, (inputSchema) => {
      const isValid = ajv.validateSchema(inputSchema);
      verdicts.add(isValid);
      // A reference may make a schema of a value that the metaschema does not look at.
      fc.pre(!/"\$ref":"#\//.test(JSON.stringify(inputSchema)));
      expect(findings(target, tool(inputSchema)).every(({ rule }) => rule !== "invalid-schema")).toBe(
        isValid,
      );
    }),
    settings,
  );
  expect(verdicts.size).toBe(2);
});

test("any tool gets findings that point into it, whatever the order of its keys", () => {
  const anyField = fc.oneof(junk, schema);
  const withIds = fc.tuple(schema, anyField).map(([rest, $id]) => ({ ...rest, $id, $schema: $id }));
  const anyTool = fc.record({
    name: fc.string(),
    description: junk,
    annotations: anyField,
    inputSchema: fc.oneof(anyField, withIds),
    outputSchema: anyField,
  });
  fc.assert(
    fc.property(anyTool, (subject: any) => {
      const result = lintCatalog({ tools: [subject] }, { targets: lintTargets });
      const astray = result.findings.filter(({ path }) => valueAt(subject, fromPointer(path)) === undefined);
      expect(astray).toEqual([]);
      const sorted = lintCatalog({ tools: [JSON.parse(canonicalJson(subject))] }, { targets: lintTargets });
      expect(JSON.stringify(sorted)).toBe(JSON.stringify(result));
    }),
    settings,
  );
});

test.each([
  ["anthropic", new Ajv2020()],
  ["vscode", new Ajv()],
])("%s agrees with Ajv on each keyword of either metaschema", (target, ajv) => {
  const metaschemas = [new Ajv2020(), new Ajv()].flatMap(({ schemas }) => Object.values(schemas));
  const keywords = metaschemas.flatMap((each) => Object.keys(Object(each?.schema).properties ?? {}));
  const values = ["a", "a#b", "1", "string", 0, -1, 1.5, true, null, [], ["a"], ["a", "a"], ["null"], [{}]];
  expect(keywords.length).toBeGreaterThan(100);
  for (const keyword of new Set(keywords)) {
    for (const value of [...values, {}, ...values.map((a) => ({ a }))]) {
      const schema = { properties: { p: { [keyword]: value } } };
      const isValid = findings(target, tool(schema)).every(({ rule }) => rule !== "invalid-schema");
      expect(isValid, JSON.stringify(schema)).toBe(ajv.validateSchema(schema));
    }
  }
});
