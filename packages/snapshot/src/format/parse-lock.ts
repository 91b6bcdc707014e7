import { CaptureSchemasError, type Source } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  type JsonObject,
  limitExceeded,
  limits,
  ownValue,
  parseJson,
  type Path,
  serverLists,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { isSchemaFileName } from "./file-names.ts";
import { type Lock, newestFormat, promptName } from "./lock-format.ts";

/** The error for a snapshot that is not whole. */
export function damagedSnapshot(problem: string, cause?: unknown): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_SNAPSHOT", problem, {
    remedy: "Run the capture again to mend the snapshot, or restore it from git.",
    cause,
  });
}

/** Throws when a later release wrote the lock. It may hold things that this one would lose. */
export function assertKnownFormat(lock: unknown, file: string): void {
  if (isJsonObject(lock) && typeof lock.format === "number" && lock.format > newestFormat) {
    throw new CaptureSchemasError(
      "UNSUPPORTED_FORMAT",
      `${file} has format ${lock.format}, which is newer than the format ${newestFormat} of this release.`,
      {
        remedy: "Upgrade capture-schemas.",
      },
    );
  }
}

export function isSource(value: unknown): value is Source {
  return (
    isJsonObject(value) &&
    ["agent", "mcp", "import"].some((kind) => kind === value.kind) &&
    typeof (value.name ?? "") === "string"
  );
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function parseLock(text: string, file: string): Lock {
  const lock = parseJson(text, file);
  assertKnownFormat(lock, file);
  assertLock(lock, file);
  return lock;
}

type FieldRule = readonly [isValid: (value: unknown) => boolean, expected: string, required?: "required"];

const textList: FieldRule = [isTextList, "a list of strings"];
const storedFields = { description: textList, fields: [isJsonObject, "an object"] } satisfies Record<
  string,
  FieldRule
>;
const shapes = {
  lock: {
    format: [(value) => value === 1 || value === 2, "1 or 2", "required"],
    source: [isSource, "a source with its kind", "required"],
    passes: textList,
    systemPrompt: [(value) => value === promptName, `"${promptName}"`],
    tools: [isJsonObject, "an object of tools", "required"],
  },
  server: {
    capabilities: [isJsonObject, "an object", "required"],
    instructions: textList,
    instructionsByPass: [
      (value) => isJsonObject(value) && Object.values(value).every(isTextList),
      "lines by pass",
    ],
    byPass: [isJsonObject, "an object of passes"],
  },
  pass: { capabilities: [(value) => value === true || isJsonObject(value), "an object or true", "required"] },
  entry: {
    ...storedFields,
    name: [(value) => typeof value === "string", "a string"],
    file: [isSchemaFileName, "a kebab-case .json file, and never a path outside the folder"],
    passes: textList,
    variants: [Array.isArray, "a list"],
  },
  variant: { ...storedFields, passes: [isTextList, "a list of strings", "required"], without: textList },
} satisfies Record<string, Record<string, FieldRule>>;

function assertLock(lock: unknown, file: string): asserts lock is Lock {
  const refuse = (path: Path, problem: string): never => {
    throw damagedSnapshot(`${file} is damaged at ${toPointer(path) || "its root"}: ${problem}.`);
  };
  const check = (value: unknown, shape: Record<string, FieldRule>, path: Path): JsonObject => {
    if (!isJsonObject(value)) return refuse(path, "expected an object");
    for (const [field, [isValid, expected, required]] of Object.entries(shape)) {
      if (value[field] === undefined ? required : !isValid(value[field])) {
        refuse(
          [...path, field],
          `expected ${expected}, but found ${JSON.stringify(value[field])?.slice(0, 80) ?? "nothing"}`,
        );
      }
    }
    return value;
  };
  const root = check(lock, shapes.lock, []);
  if (root.format === 2 || root.server !== undefined) {
    const server = check(root.server, shapes.server, ["server"]);
    const checkLists = (shown: JsonObject, path: Path): void => {
      for (const { list } of serverLists.filter((kind) => shown[kind.list] !== undefined)) {
        for (const [key, entry] of Object.entries(check(shown[list], {}, [...path, list])))
          check(entry === true ? ownValue(server[list], key) : entry, storedFields, [...path, list, key]);
      }
    };
    checkLists(server, ["server"]);
    for (const [name, pass] of Object.entries(server.byPass ?? {})) {
      const path = ["server", "byPass", name];
      checkLists(check(pass, shapes.pass, path), path);
    }
  }
  const entries = Object.entries(check(root.tools, {}, ["tools"]));
  if (entries.length > limits.tools) throw limitExceeded("tools", file);
  for (const [key, entry] of entries) {
    const { variants } = check(entry, shapes.entry, ["tools", key]);
    if (!Array.isArray(variants)) continue;
    for (const [index, variant] of variants.entries())
      check(variant, shapes.variant, ["tools", key, "variants", index]);
  }
}
