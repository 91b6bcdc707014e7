type Schema = Record<string, any> | boolean;

/** A schema, and a source of values that it mostly takes. */
type Sample = { schema: Schema; value: () => unknown };

const names = [
  "a",
  "b",
  "id",
  "filter[x]",
  "filter_x",
  "$top",
  "名前",
  "constructor",
  "type",
  "json",
  "entries",
];
const longId = Number("1234567890123456789");
const texts = ["", "a", "abc", "1", "null", "true", "[]", '{"a":1}', "__omit__", "__omit___", "x/y", "😀😀"];

/** The same schema where an object that is silent about undeclared keys takes none, as repair reads it. */
export function closed(schema: object) {
  const close = (_: string, value: any) =>
    value?.$comment === "whole" ? { unevaluatedProperties: false, ...value } : value;
  return JSON.parse(JSON.stringify(schema, close));
}

/** A tool's input schema drawn from the whole of JSON Schema 2020-12, and a source of calls. */
export function generate(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const chance = (share: number) => random() < share;
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  const times = <T>(least: number, most: number, make: (index: number) => T) =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, (_, index) => make(index));
  const schemas = (samples: Sample[]) => samples.map(({ schema }) => schema);
  const oneOfValues = (schema: Schema, values: readonly unknown[]): Sample => ({
    schema,
    value: () => pick(values),
  });
  const anyValues = [...texts, 0, 1.5, true, null, [], [1, "a"], {}, { a: null }, { key: "k", value: 1 }];
  const definitions: Record<string, Schema> = {};
  const defined: Sample[] = [];

  const leaves: (() => Sample)[] = [
    () => oneOfValues({ type: "string" }, texts),
    () => oneOfValues({ type: "string", minLength: 1, maxLength: pick([2, 3000]) }, texts),
    () =>
      oneOfValues({ type: "string", pattern: pick(["^[a-z]+$", "a", "^(?!b)\\w+$", "^\\p{L}+$"]) }, [
        "a",
        "abc",
      ]),
    () => oneOfValues({ type: "string", format: "uri", pattern: "^https:.*$" }, ["https://example.com/a"]),
    () => oneOfValues({ type: "integer", exclusiveMinimum: 0, maximum: 9 }, [1, 5, 9]),
    () => oneOfValues({ type: "number", exclusiveMaximum: 2, multipleOf: 0.5 }, [0, 1, 1.5]),
    () => oneOfValues({ type: "boolean" }, [true, false]),
    () => oneOfValues({ type: "null" }, [null]),
    () => oneOfValues({ type: ["string", "null"] }, [...texts, null, null]),
    () => oneOfValues({ type: ["integer", "string", "array", "object"], minimum: 1 }, anyValues),
    () =>
      oneOfValues(pick<Schema>([true, {}, { description: "Any." }, { not: { type: "null" } }]), [
        ...anyValues,
        longId,
      ]),
    () =>
      oneOfValues(pick([{ type: "object" }, { type: "object", additionalProperties: true }]), [
        {},
        { a: [1, longId] },
      ]),
    () => oneOfValues({ type: "array" }, [[], [1, "1", null, {}]]),
    () => oneOfValues({ type: "integer", enum: [1, 2] }, [1, 2]),
    () => oneOfValues({ type: "integer" }, [0, longId]),
    () => oneOfValues({ type: "string", enum: ["a", "x/y"] }, ["a", "x/y"]),
    () => oneOfValues({ type: ["string", "null"], enum: ["", '"a"', "'a'", null] }, ["", '"a"', "'a'", null]),
    () => oneOfValues({ type: "string", not: { const: "a" } }, texts),
    () => {
      const values = [...new Set(times(1, 4, () => pick(anyValues)))].filter(
        (value) => !JSON.stringify(value).startsWith("__omit", 1),
      );
      if (values.length === 0) values.push(null);
      return oneOfValues(values.length === 1 ? { const: values[0] } : { enum: values }, values);
    },
  ];

  const object = (
    depth: number,
    fixed: Record<string, Sample> = {},
    pool = names,
  ): Sample & { schema: Record<string, any> } => {
    const fields = { ...Object.fromEntries(times(1, 3, () => [pick(pool), any(depth)])), ...fixed };
    const keys = Object.keys(fields);
    const required = keys.filter((key) => key in fixed || chance(0.4));
    const others = pool === names && chance(0.25) ? any(depth) : undefined;
    const rules = [
      { dependentRequired: { [pick(keys)]: [pick(keys)] } },
      { if: { required: [pick(keys)] }, else: { required: [pick(keys)] } },
      { anyOf: times(1, 2, () => ({ required: [pick(keys)] })) },
      { not: { required: [pick(keys), "z"] } },
      { maxProperties: 2 },
      { dependentSchemas: { [pick(keys)]: { minProperties: 2 } } },
    ];
    return {
      schema: {
        type: "object",
        properties: Object.fromEntries(keys.map((key) => [key, fields[key]!.schema])),
        required,
        ...(others
          ? pick([
              { additionalProperties: others.schema },
              { patternProperties: { "^x": others.schema }, additionalProperties: false },
            ])
          : pool === names && pick([{}, { additionalProperties: false }, { unevaluatedProperties: false }])),
        ...(pool === names && { $comment: "whole" }),
        ...(chance(0.25) && pick(rules)),
      },
      value: () => ({
        ...(others &&
          Object.fromEntries(
            times(0, 2, () => [pick(["x", "x1", "top", "additional_properties"]), others.value()]),
          )),
        ...Object.fromEntries(
          keys
            .filter((key) => required.includes(key) || chance(0.5))
            .map((key) => [key, fields[key]!.value()]),
        ),
      }),
    };
  };
  const union = (branches: Sample[], beside = {}): Sample => ({
    schema: { ...beside, [pick(["anyOf", "oneOf"])]: schemas(branches) },
    value: () => pick(branches).value(),
  });
  const tagged = (depth: number) =>
    union(
      times(2, 3, (index) => object(depth, { kind: oneOfValues({ const: `k${index}` }, [`k${index}`]) })),
      pick([{}, { type: "object" }]),
    );
  const intersection = (depth: number): Sample => {
    const parts = [
      object(depth, {}, ["a", "$top"]),
      pick([object(depth, {}, ["b", "id"]), union([object(depth, {}, ["b"]), object(depth, {}, ["id"])])]),
    ];
    return {
      schema: {
        allOf: schemas(parts.map((part) => (chance(0.3) ? refTo(part) : part))),
        ...pick([{ $comment: "whole" }, { unevaluatedProperties: false }]),
      },
      value: () => Object.assign({}, ...parts.map((part) => part.value())),
    };
  };
  const refTo = (target: Sample): Sample => {
    const name = `D${Object.keys(definitions).length}`;
    definitions[name] = target.schema;
    defined.push({ schema: { $ref: `#/$defs/${name}` }, value: target.value });
    return defined.at(-1)!;
  };

  const composites: ((depth: number) => Sample)[] = [
    object,
    object,
    tagged,
    intersection,
    (depth) => union(times(2, 3, () => any(depth))),
    (depth) => union([object(depth), object(depth)]),
    (depth) => union([any(depth), oneOfValues({ type: "null" }, [null])]),
    (depth) => (defined.length > 0 && chance(0.4) ? pick(defined) : refTo(any(depth))),
    (depth) => {
      const item = any(depth);
      const rules = pick([
        {},
        { minItems: 2 },
        { uniqueItems: true, maxItems: 2 },
        { contains: { type: "string" }, minItems: 1 },
      ]);
      return {
        schema: { type: "array", items: item.schema, ...rules },
        value: () => times(0, 3, item.value),
      };
    },
    (depth) => {
      const [positions, more] = [times(1, 2, () => any(depth)), any(depth)];
      return {
        schema: {
          type: "array",
          prefixItems: schemas(positions),
          ...pick([{}, { items: false }, { items: more.schema }, { unevaluatedItems: false }]),
          minItems: pick([0, 1]),
        },
        value: () => times(0, 3, (index) => (positions[index] ?? more).value()),
      };
    },
    (depth) => {
      const entry = any(depth);
      return {
        schema: {
          type: "object",
          additionalProperties: entry.schema,
          ...pick([
            {},
            { propertyNames: { maxLength: 4 } },
            { propertyNames: { enum: ["k", "a b"] } },
            { minProperties: 1 },
          ]),
        },
        value: () => Object.fromEntries(times(0, 2, () => [pick(["k", "key", "a b"]), entry.value()])),
      };
    },
    (depth) => {
      const name = `R${Object.keys(definitions).length}`;
      const self = { $ref: `#/$defs/${name}` };
      definitions[name] = {};
      const leaf = any(depth);
      const node = {
        type: "object",
        properties: { leaf: leaf.schema, kids: { type: "array", items: self } },
        additionalProperties: false,
      };
      definitions[name] = pick<Schema>([node, { anyOf: [node, { type: "string" }] }]);
      const tree = (height: number): unknown => ({
        ...(chance(0.5) && { leaf: leaf.value() }),
        ...(height > 0 && { kids: times(1, 1, () => tree(height - 1)) }),
      });
      return { schema: self, value: () => tree(pick([0, 1, 4])) };
    },
  ];

  function any(depth: number): Sample {
    const sample = depth > 0 && chance(0.6) ? pick(composites)(depth - 1) : pick(leaves)();
    if (typeof sample.schema === "boolean" || chance(0.8)) return sample;
    return {
      ...sample,
      schema: {
        ...sample.schema,
        ...pick([{ description: "Told." }, { default: sample.value() }, { examples: [sample.value()] }]),
      },
    };
  }

  const root = pick([object, object, object, tagged, intersection])(2);
  const schema = {
    ...(root.schema as object),
    ...(Object.keys(definitions).length > 0 && { $defs: definitions }),
  };
  return { schema, call: root.value, pick };
}
