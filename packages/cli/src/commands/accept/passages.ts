import { isJsonObject, type JsonObject, sortedJson } from "@capture-schemas/schema-core/internal";

/** One field or parameter, with all that a definition says of it. */
export type Passage = { readonly label: string; readonly lines: readonly string[] };

const usualDialect = /^https?:\/\/json-schema\.org\/draft(?:-0\d|\/20\d\d-\d\d)\/schema#?$/;

/** All of a definition. What is not set out as prose stays JSON, so that no text can go unshown. */
export function passagesOf(definition: unknown): Passage[] {
  if (definition === undefined) return [];
  if (typeof definition === "string") return [{ label: "", lines: definition.split("\n") }];
  if (!isJsonObject(definition)) return [passage("value", definition)];
  const { title, description, inputSchema, outputSchema, arguments: promptArguments, ...rest } = definition;
  const isArgument = (value: unknown): value is JsonObject =>
    isJsonObject(value) && typeof value.name === "string";
  const declared =
    Array.isArray(promptArguments) && promptArguments.every(isArgument)
      ? promptArguments.flatMap(({ name, required, ...schema }) =>
          schemaPassages(
            typeof required === "boolean" ? schema : { ...schema, required },
            "argument",
            step(String(name)),
            required === true,
          ),
        )
      : fields({ arguments: promptArguments });
  return [
    ...fields({ title, description }),
    ...schemaPassages(inputSchema, "parameter", ""),
    ...schemaPassages(outputSchema, "result field", ""),
    ...declared,
    ...fields(rest),
  ];
}

function fields(values: JsonObject): Passage[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : passage(step(key), value),
  );
}

/** Further lines are indented, so that no text can pass for the label of another passage. */
function passage(label: string, value: unknown, traits = "", more: readonly string[] = []): Passage {
  const [first, ...others] = (typeof value === "string" ? value : sortedJson(value)).split("\n");
  const head = `${label}${traits}${first === "" && others.length === 0 ? "" : `: ${first}`}`;
  return { label, lines: [head, ...[...others, ...more].map((line) => `    ${line}`)] };
}

/** A passage for a schema, and for each schema in it that has parameters or prose of its own. */
function schemaPassages(schema: unknown, noun: string, path: string, isRequired = false): Passage[] {
  const label = path === "" ? `all ${noun}s` : `${noun} ${path}`;
  if (!isJsonObject(schema))
    return schema === undefined ? [] : [passage(label, schema, isRequired ? " (required)" : "")];
  const rest: Record<string, unknown> = Object.fromEntries(
    Object.entries(schema).filter(([, value]) => value !== undefined),
  );
  const take = <T>(key: string, fits: (value: unknown) => value is T): T | undefined => {
    const value = rest[key];
    if (!fits(value)) return undefined;
    delete rest[key];
    return value;
  };
  const isText = (value: unknown): value is string => typeof value === "string";
  const isRich = (value: unknown): boolean => /"(?:description|properties)":/.test(sortedJson(value));
  const [type, description] = [take("type", isText), take("description", isText)];
  const properties = take("properties", isJsonObject) ?? {};
  const isDeclared = (name: unknown): boolean => isText(name) && Object.hasOwn(properties, name);
  const required = take(
    "required",
    (value): value is string[] => Array.isArray(value) && value.every(isDeclared),
  );
  const inner = [
    ...Object.entries(properties).flatMap(([name, child]) =>
      schemaPassages(child, noun, `${path}${path && "."}${step(name)}`, required?.includes(name)),
    ),
    ...schemaPassages(
      take("items", (value): value is JsonObject => isJsonObject(value) && isRich(value)),
      noun,
      `${path}[]`,
    ),
    ...["anyOf", "oneOf", "allOf"].flatMap((key) =>
      (take(key, (value): value is unknown[] => Array.isArray(value) && isRich(value)) ?? []).flatMap(
        (child, index) => schemaPassages(child, noun, `${path}<${key} ${index + 1}>`),
      ),
    ),
    ...["$defs", "definitions"].flatMap((key) =>
      Object.entries(take(key, isJsonObject) ?? {}).flatMap(([name, child]) =>
        schemaPassages(child, noun, `${path}<${step(name)}>`),
      ),
    ),
  ];
  // Generators write these into every schema, and they say nothing to the model.
  take("$schema", (value): value is string => isText(value) && usualDialect.test(value));
  if (path === "" && noun === "result field") take("additionalProperties", (value) => value === false);
  const more = Object.keys(rest).length > 0 ? [sortedJson(rest)] : [];
  if (path === "" && type === "object" && description === undefined && more.length === 0) return inner;
  const traits = [type && step(type), isRequired && "required"].filter(Boolean).join(", ");
  const own =
    description === undefined
      ? passage(label, more[0] ?? "", traits && ` (${traits})`)
      : passage(label, description, traits && ` (${traits})`, more);
  return [own, ...inner];
}

/** A name as it is if it is plain, and otherwise in quotes. */
function step(name: string): string {
  return /^[\w$-]+$/.test(name) ? name : JSON.stringify(name);
}
