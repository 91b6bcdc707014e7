// Single edits to a schema object. Each one's label follows from how it is made, and it applies only where
// that label is sure.

const isOpen = (node, type) => node.type === type && !node.enum && !("const" in node);
const isNumeric = (node) => isOpen(node, "number") || isOpen(node, "integer");
const isFreeText = (node) => isOpen(node, "string") && !node.pattern && !node.format;
const isUnbounded = (node, end) => !Object.keys(node).some((key) => key.toLowerCase().endsWith(end));
const names = (node) => Object.keys(node.properties ?? {});
const isComposed = (node) => Boolean(node.anyOf || node.oneOf || node.allOf);
const isRecord = (node) => names(node).length > 0 && !isComposed(node) && !node.additionalProperties?.type;
const optional = (node) => names(node).find((name) => !node.required?.includes(name));
const isScalar = (node) => ["string", "number", "integer", "boolean"].includes(node.type);
const isNullable = (node) => node.anyOf?.length > 1 && node.anyOf.some(({ type }) => type === "null");

const edit = (label) => (name, applies, apply) => ({ label, name, applies, apply });
const [breaks, harmless] = [edit("break"), edit("harmless")];
const set = (changes) => (node) =>
  Object.assign(node, typeof changes === "function" ? changes(node) : changes);
const replace = (node, next) => {
  for (const key of Object.keys(node)) delete node[key];
  Object.assign(node, next);
};
const require = (node, name) => (node.required = [...(node.required ?? []), name]);
const release = (node, name) => (node.required &&= node.required.filter((other) => other !== name));

export const edits = [
  breaks("add a required property", isRecord, (node) => {
    node.properties.addedByEdit = { type: "string" };
    require(node, "addedByEdit");
  }),
  breaks(
    "require a property",
    (node) => isRecord(node) && optional(node),
    (node) => require(node, optional(node)),
  ),
  breaks("remove a property", isRecord, (node) => {
    const name = names(node).at(-1);
    delete node.properties[name];
    release(node, name);
  }),
  breaks(
    "remove an enum value",
    (node) => new Set(node.enum).size > 1,
    set((node) => ({ enum: node.enum.filter((value) => value !== node.enum[0]) })),
  ),
  breaks("change a constant", (node) => typeof node.const === "string", set({ const: "changedByEdit" })),
  breaks(
    "change a type",
    isScalar,
    set((node) => ({ type: node.type === "string" ? "boolean" : "string" })),
  ),
  breaks("number to integer", (node) => isOpen(node, "number") && !node.multipleOf, set({ type: "integer" })),
  breaks(
    "add a maximum",
    (node) => isNumeric(node) && isUnbounded(node, "maximum"),
    set({ maximum: 100_000 }),
  ),
  breaks("add a minimum", (node) => isNumeric(node) && isUnbounded(node, "minimum"), set({ minimum: 0 })),
  breaks(
    "lower a maximum",
    (node) => isNumeric(node) && node.maximum < 1e15,
    set((node) => ({ maximum: node.maximum - 1 })),
  ),
  breaks(
    "raise a minimum",
    (node) => isNumeric(node) && node.minimum > -1e15,
    set((node) => ({ minimum: node.minimum + 1 })),
  ),
  breaks(
    "limit a length",
    (node) => isOpen(node, "string"),
    set((node) => ({ maxLength: node.maxLength >> 1 || 20 })),
  ),
  breaks(
    "raise a minLength",
    isFreeText,
    set((node) => ({ minLength: (node.minLength ?? 0) + 1 })),
  ),
  breaks(
    "add a pattern",
    (node) => isOpen(node, "string") && !node.pattern,
    set({ pattern: "^[a-z0-9-]+$" }),
  ),
  breaks("add a format", isFreeText, set({ format: "uri" })),
  breaks("a string to an enum", isFreeText, set({ enum: ["a", "b"] })),
  breaks(
    "raise a minItems",
    (node) => isOpen(node, "array"),
    set((node) => ({ minItems: (node.minItems ?? 0) + 1 })),
  ),
  breaks(
    "limit the items",
    (node) => isOpen(node, "array"),
    set((node) => ({ maxItems: (node.maxItems ?? 11) - 1 })),
  ),
  breaks("unique items", (node) => isOpen(node, "array") && !node.uniqueItems, set({ uniqueItems: true })),
  breaks(
    "drop null",
    isNullable,
    set((node) => ({ anyOf: node.anyOf.filter(({ type }) => type !== "null") })),
  ),
  breaks(
    "drop a variant",
    (node) => node.oneOf?.length > 1,
    (node) => node.oneOf.pop(),
  ),

  harmless(
    "add an optional property",
    isRecord,
    (node) => (node.properties.addedByEdit = { type: "string", description: "New." }),
  ),
  harmless(
    "make a property optional",
    // A member of a oneOf that takes more may come to overlap another, which is a break.
    (node, { inOneOf }) => !inOneOf && isRecord(node) && node.required?.length > 0,
    (node) => release(node, node.required[0]),
  ),
  harmless(
    "add an enum value",
    (node) => node.enum && node.type === "string",
    (node) => node.enum.push("addedByEdit"),
  ),
  harmless(
    "drop an enum",
    (node) => node.enum && node.type,
    (node) => delete node.enum,
  ),
  harmless("integer to number", (node) => node.type === "integer", set({ type: "number" })),
  harmless(
    "allow null",
    isScalar,
    set((node) => ({ type: [node.type, "null"] })),
  ),
  harmless(
    "raise a maximum",
    (node) => node.maximum < 1e15,
    (node) => (node.maximum += 10),
  ),
  ...["minimum", "minLength", "maxLength", "minItems", "pattern"].map((keyword) =>
    harmless(
      `drop a ${keyword}`,
      (node) => keyword in node,
      (node) => delete node[keyword],
    ),
  ),
  harmless(
    "drop a format",
    (node) => ["uri", "uuid"].includes(node.format),
    (node) => delete node.format,
  ),
  harmless(
    "widen a pattern",
    (node) => node.pattern,
    (node) => (node.pattern += "|^none$"),
  ),
  harmless(
    "open an object",
    (node) => node.additionalProperties === false,
    (node) => delete node.additionalProperties,
  ),
  harmless(
    "add a variant",
    (node) => node.anyOf && !node.type,
    (node) => node.anyOf.push({ type: "boolean" }),
  ),
  ...["required", "enum", "anyOf", "oneOf"].map((keyword) =>
    harmless(
      `reorder ${keyword}`,
      (node) => node[keyword]?.length > 1,
      (node) => node[keyword].reverse(),
    ),
  ),
  harmless(
    "const to enum",
    (node) => "const" in node,
    set((node) => ({ enum: [node.const], const: undefined })),
  ),
  harmless(
    "enum to anyOf",
    (node) => node.enum,
    set((node) => ({ anyOf: node.enum.map((value) => ({ const: value })), enum: undefined })),
  ),
  harmless(
    "safe-integer bounds",
    (node) => node.type === "integer",
    (node) => (node.maximum ??= Number.MAX_SAFE_INTEGER),
  ),
  harmless(
    "move into $defs",
    (node, { root }) => node !== root && !JSON.stringify(root).includes('"#/properties'),
    (node, root) => {
      root.$defs = { ...root.$defs, MovedByEdit: { ...node } };
      replace(node, { $ref: "#/$defs/MovedByEdit" });
    },
  ),
];
