import { isJsonObject, type JsonObject, type Path } from "@capture-schemas/schema-core/internal";
import { memoized } from "../../schema/sequences.ts";
import {
  drift,
  type Field,
  leftOut,
  type ObjectShape,
  type Shape,
  type UnionShape,
} from "../shapes/shape.ts";
import { isWrapped, parsedOrSame } from "../shapes/conversions.ts";
import { propertyOf } from "../source/source.ts";
import { looksLeftOut, shapeOfOther } from "./express.ts";
import { distance, isOfWrongKind } from "./faults.ts";
import { faultsOf, type Scope, takes } from "./validate.ts";

/** One reading of a call. */
export type Reading = {
  readonly original: Scope;
  readonly shown: Scope;
  /** The present name of each parameter that the server still takes under a former one. */
  readonly presentNames: ReadonlyMap<string, string>;
  /** Whether a value that only breaks a constraint is a problem too. */
  readonly validate: boolean;
  /** What has no original form, by its place in the call. */
  readonly problems: { readonly path: Path; readonly message: string }[];
  /** For each object or list that was rebuilt: where the model wrote each of its parts. */
  readonly places: Map<unknown, (step: string | number) => Path>;
};

/** The reverse of `express`. A part that is not in the repaired form is passed on, since it may be in the original. */
export function decode(shape: Shape, written: unknown, path: Path, reading: Reading): unknown {
  if (shape.drift !== drift.recoded) return written;
  const parsed = isMisplacedText(written, reading, shape) ? parsedOrSame(written) : written;
  return decodeAs(shape, typeof parsed === "object" ? parsed : written, path, reading);
}

function decodeAs(shape: Shape, value: unknown, path: Path, reading: Reading): unknown {
  if (shape.drift !== drift.recoded) return value;
  switch (shape.kind) {
    case "value":
      return value;
    case "ref":
      return shape.definition.shape ? decodeAs(shape.definition.shape, value, path, reading) : value;
    case "object":
      return isJsonObject(value) ? decodeObject(shape, value, path, reading) : value;
    case "union":
      return decodeUnion(shape, value, path, reading);
    case "list":
      if (!Array.isArray(value)) return value;
      return value.map((item, index) => {
        const itemShape = shape.prefix[index] ?? shape.items;
        return itemShape ? decode(itemShape, item, [...path, index], reading) : item;
      });
    case "converted": {
      const { from, placeOf } = shape.conversion;
      const inner = decodeAs(shape.inner, value, path, reading);
      const result = from(inner, (message, isConstraint) => {
        if (reading.validate || !isConstraint) reading.problems.push({ path, message });
      });
      if (placeOf && result !== inner && typeof result === "object") {
        const further = reading.places.get(result);
        reading.places.set(result, (step) =>
          further ? [...placeOf(step, inner).slice(0, -1), ...further(step)] : placeOf(step, inner),
        );
      }
      return result;
    }
  }
}

/** Some clients send a list or an object as JSON text. That is safe to assume where neither form takes the string. */
function isMisplacedText(value: unknown, reading: Reading, { source, shown = {} }: Shape): boolean {
  return (
    typeof value === "string" &&
    faultsOf(shown, value, reading.shown).some(isOfWrongKind) &&
    faultsOf(source, value, reading.original).some(isOfWrongKind)
  );
}

const byShownName = memoized(
  ({ fields }: ObjectShape) =>
    new Map<string, Field>([...fields.values()].map((field) => [field.shownName, field])),
);

function decodeObject(shape: ObjectShape, object: JsonObject, path: Path, reading: Reading): JsonObject {
  const { fields, rest } = shape;
  const entries = new Map<string, unknown>();
  const put = (name: string, value: unknown, key: string): void => {
    if (entries.has(name))
      reading.problems.push({
        path: [...path, key],
        message: `must not give ${JSON.stringify(fields.get(name)?.shownName ?? name)} a second time`,
      });
    entries.set(name, value);
  };
  let undeclared: JsonObject | undefined;
  for (const [key, value] of Object.entries(object)) {
    const own = key === rest?.shownName ? rest : byShownName(shape).get(key);
    // A former name has the form of the present one, and is left for the server to translate.
    const present = path.length === 0 && !fields.has(key) ? reading.presentNames.get(key) : undefined;
    const field = own ?? (present === undefined ? undefined : fields.get(present));
    if (value === undefined || value === field?.absence || (value === "" && rest && field === rest)) continue;
    if (value === "null" && field?.absence === null && isMisplacedText(value, reading, field.shape)) continue;
    const part = field?.shape ?? (fields.has(key) ? undefined : shapeOfOther(shape, key));
    const isEscaped = field?.absence === leftOut && typeof value === "string" && looksLeftOut.test(value);
    const decoded = part
      ? decode(part, isEscaped ? value.slice(0, -1) : value, [...path, key], reading)
      : value;
    if (!field || field !== rest) put(own?.name ?? key, decoded, key);
    else if (isJsonObject(decoded)) undeclared = decoded;
    else if (decoded !== null)
      reading.problems.push({
        path: [...path, key],
        message: `must be ${typeof value === "string" ? "a JSON object, written as text" : "as its schema says"}`,
      });
  }
  if (rest) for (const [name, value] of Object.entries(undeclared ?? {})) put(name, value, rest.shownName);

  const result = Object.fromEntries(entries);
  reading.places.set(result, (name) =>
    rest && undeclared && Object.hasOwn(undeclared, name)
      ? [rest.shownName, ...(reading.places.get(undeclared)?.(name) ?? [name])]
      : [fields.get(String(name))?.shownName ?? name],
  );
  return result;
}

/** The branch is chosen first, since what a null or a name means depends on it. */
function decodeUnion({ branches }: UnionShape, value: unknown, path: Path, reading: Reading): unknown {
  const named = branches.find(({ wrapperKey }) => wrapperKey !== undefined && isWrapped(value, wrapperKey));
  if (named) return decodeAs(named, value, path, reading);
  const misfits: { branch: Shape; distance: number }[] = [];
  for (const branch of branches) {
    const faults = faultsOf(branch.shown ?? {}, value, reading.shown);
    if (faults.length === 0) return decodeAs(branch, value, path, reading);
    // A client that is not strict leaves out what the repair made required.
    misfits.push({
      branch,
      distance: distance(faults) - faults.filter(({ keyword }) => keyword === "required").length / 2,
    });
  }
  // Of branches that are equally near, the one that declares most of the given keys is meant.
  const declared = ({ shown = {} }: Shape): number =>
    isJsonObject(value) ? Object.keys(value).filter((key) => propertyOf(shown, key)).length : 0;
  const [nearest] = misfits.sort(
    (a, b) => a.distance - b.distance || declared(b.branch) - declared(a.branch),
  );
  if (!nearest) return value;
  const problems: Reading["problems"] = [];
  const decoded = decodeAs(nearest.branch, value, path, { ...reading, problems });
  const isRight = problems.length === 0 && takes(nearest.branch.source, decoded, reading.original);
  if (!isRight && branches.some(({ source }) => takes(source, value, reading.original))) return value;
  reading.problems.push(...problems);
  return decoded;
}
