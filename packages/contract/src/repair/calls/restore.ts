import type { Tool } from "@capture-schemas/schema-core";
import {
  aliasesOf,
  assertJson,
  invalidArguments,
  isJsonObject,
  jsonEqual,
  messageOf,
  type Path,
  valueAt,
} from "@capture-schemas/schema-core/internal";
import { demand, demands, plainVoice } from "../sentences.ts";
import type { Shape } from "../shapes/shape.ts";
import { type Document, isNothing } from "../source/source.ts";
import type { RestoreOptions } from "../tool-repair.ts";
import { decode, type Reading } from "./decode.ts";
import { roundedIn, withDoubles } from "./exact-json.ts";
import type { Fault } from "./faults.ts";
import { unquote } from "./unquote.ts";
import { faultsOf, type Scope, takes } from "./validate.ts";

/** A rewritten input schema, with all that the mappings of its arguments need. */
export type Translation = {
  readonly shape: Shape;
  readonly original: Document & Scope;
  readonly shown: Document;
};

/** The original tool's arguments for a call to the repaired one. */
export function restore(
  repaired: Tool,
  { shape, original, shown }: Translation,
  args: unknown,
  { validate = true, exactNumbers = false }: RestoreOptions,
): unknown {
  const tool = repaired.name;
  assertReadable(tool, exactNumbers ? withDoubles(args) : args);
  const presentNames = new Map(
    [...aliasesOf(repaired).parameters].flatMap(([present, names]) =>
      names.map((former) => [former, present]),
    ),
  );
  const reading: Reading = { original, shown, presentNames, validate, problems: [], places: new Map() };
  const decoded = decode(shape, args, [], reading);
  if (reading.problems.length > 0) throw invalidArguments(tool, reading.problems, undefined);
  const isValid = takes(original.root, decoded, original);
  const keepsLongNumbers = !validate && !exactNumbers;
  const value = isValid ? decoded : unquote(original.root, decoded, { ...original, keepsLongNumbers });
  if (!validate && jsonEqual(value, args)) return args;
  const doubles = withDoubles(value);
  if (value !== args) assertReadable(tool, doubles);

  const faults = isValid ? [] : faultsOf(original.root, doubles, original);
  if (faults.length > 0 && isOriginalForm(args, decoded, original)) return args;
  const issues = [
    ...(exactNumbers || doubles === value ? [] : roundedIn(value)).map((path) => ({
      path: shownPathOf(path, decoded, reading),
      message: "is a number that would be rounded on its way to the tool, so the call was not made",
    })),
    ...faults
      .filter((fault) => validate && !isInDoubt(fault, valueAt(value, fault.path)))
      .map((fault) => issueOf(fault, args, decoded, reading)),
  ];
  if (issues.length > 0) throw invalidArguments(tool, issues, undefined);
  return exactNumbers ? value : doubles;
}

/** Some servers take more than these keywords say. zod takes any URL that parses. Python takes a local time, and "é" for `\w`. */
function isInDoubt({ keyword, schema: { format, pattern } }: Fault, value: unknown): boolean {
  if (typeof value !== "string") return false;
  if (keyword === "pattern") return /\\[wdb]/.test(String(pattern)) && /\P{ASCII}/u.test(value);
  if (keyword !== "format") return false;
  if (format === "uri" || format === "url") return URL.canParse(value);
  const known = String(format);
  return (
    known.endsWith("time") &&
    takes({ format: known }, `${value}Z`, { definitions: new Map(), formats: new Set([known]) })
  );
}

/** Whether the original takes the call as it is. A call with a renamed key does not count, though an open schema takes it. */
function isOriginalForm(args: unknown, decoded: unknown, original: Translation["original"]): boolean {
  const keepsKeys = (before: unknown, after: unknown): boolean =>
    typeof before !== "object" ||
    typeof after !== "object" ||
    !before ||
    !after ||
    Array.isArray(before) !== Array.isArray(after) ||
    Object.entries(after).every(
      ([key, value]) => Object.hasOwn(before, key) && keepsKeys(Reflect.get(before, key), value),
    );
  return keepsKeys(args, decoded) && takes(original.root, args, original);
}

/** For a schema that was not rewritten. Its server judges the call, as it did before. */
export function restoreUnchanged(
  tool: string,
  original: Document,
  args: unknown,
  { exactNumbers = false }: RestoreOptions,
): unknown {
  assertReadable(tool, exactNumbers ? withDoubles(args) : args);
  const value = unquote(original.root, args, { ...original, keepsLongNumbers: !exactNumbers });
  if (value === args) return args;
  const doubles = withDoubles(value);
  assertReadable(tool, doubles);
  return exactNumbers ? value : doubles;
}

function assertReadable(tool: string, args: unknown): void {
  try {
    assertJson(args, "The call");
  } catch (error) {
    throw invalidArguments(tool, [{ message: messageOf(error) }], undefined);
  }
}

/** Where the model wrote the value that the original has at `path`. */
function shownPathOf(path: Path, decoded: unknown, { places }: Reading): Path {
  return path.flatMap((step, index) => places.get(valueAt(decoded, path.slice(0, index)))?.(step) ?? [step]);
}

/** A fault of the original's arguments, in the names that the model saw. */
function issueOf(
  { path, keyword, schema }: Fault,
  call: unknown,
  decoded: unknown,
  reading: Reading,
): { path: Path; message: string } {
  const shownPath = shownPathOf(path, decoded, reading);
  const value = valueAt(decoded, path);
  if (keyword === "required") return { path: shownPath, message: "is required" };
  if (isNothing(schema)) return { path: shownPath, message: "must not be given" };
  const voice = isJsonObject(value)
    ? { nameOf: (name: string) => String(reading.places.get(value)?.(name).at(-1) ?? name) }
    : plainVoice;
  const words = demand(schema, keyword, voice) ?? demands(schema, voice);
  const wasText =
    keyword === "type" &&
    typeof valueAt(call, shownPath) === "string" &&
    /object|array/.test(String(schema.type));
  return {
    path: shownPath,
    message: `must ${words}${wasText ? ", and the text is not the JSON of one" : ""}`,
  };
}
