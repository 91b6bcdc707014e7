import { CaptureSchemasError } from "./error.ts";
import { isJsonObject } from "./json.ts";
import { suggestion } from "./text.ts";

/** Gives the remedy for a wrong value. */
type Check = (value: unknown) => string | undefined;

type Kind = "text" | "flag" | "number" | "list" | "object" | "function" | "any";

const kinds: Record<Kind, Check> = {
  text: (value) => (typeof value === "string" ? undefined : "Use a string."),
  flag: (value) => (typeof value === "boolean" ? undefined : "Use true or false."),
  number: (value) => (typeof value === "number" && value >= 0 ? undefined : "Use a number, 0 or more."),
  list: (value) => (Array.isArray(value) ? undefined : "Use a list."),
  object: (value) => (isJsonObject(value) ? undefined : "Use an object."),
  function: (value) => (typeof value === "function" ? undefined : "Use a function."),
  any: () => undefined,
};

type Keys<Options> = Options extends unknown ? keyof Options : never;

/** For every key of an options type: the kind of its value, its choices, or a check of its own. */
export type OptionKinds<Options> = {
  readonly [key in Keys<Options>]: Kind | readonly string[] | Check;
};

/** What every function that reads or writes takes. */
export type RunOptions = {
  /** Aborting cleans up, then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears of anything odd that did not stop the work. */
  readonly onWarning?: ((message: string) => void) | undefined;
};

export const runOptions: OptionKinds<RunOptions> = { signal: "object", onWarning: "function" };

/** Names that other libraries have taught people, and that are spelled too differently to be guessed. */
const usualNames = new Map([
  ["dryRun", "check"],
  ["timeout", "timeoutSeconds"],
]);

/** Throws for an unknown option or a wrong value. `owner` is the function that was called. */
export function checkOptions<Options>(owner: string, options: Options, known: OptionKinds<Options>): void {
  const names = Object.keys(known);
  if (!isJsonObject(options))
    throw invalid(
      `The options of ${owner} are not an object.`,
      `Pass an object with any of: ${names.join(", ")}.`,
    );
  const byName: OptionKinds<Record<string, unknown>> = known;
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const kind = Object.hasOwn(byName, name) ? byName[name] : undefined;
    if (kind === undefined) {
      const usual = names.find((other) => other === usualNames.get(name));
      throw invalid(`"${name}" is not a known option of ${owner}.`, suggestion(usual ?? name, names));
    }
    const check = typeof kind === "string" ? kinds[kind] : typeof kind === "function" ? kind : oneOf(kind);
    const remedy = check(value);
    // What was meant as headers, variables or arguments may hold a secret.
    const isPrivate =
      !["string", "number", "boolean"].includes(typeof value) || kind === "object" || kind === "list";
    const shown = isPrivate ? "this value" : JSON.stringify(value);
    if (remedy) throw invalid(`The option "${name}" cannot be ${shown} in ${owner}.`, remedy);
  }
}

function invalid(message: string, remedy: string): CaptureSchemasError {
  return new CaptureSchemasError("INVALID_OPTION", message, { remedy });
}

function oneOf(choices: readonly string[]): Check {
  return (value) =>
    choices.some((choice) => choice === value)
      ? undefined
      : suggestion(typeof value === "string" ? value : "", choices);
}

/** Tells options apart by a key that is set. A key that is there but undefined does not count. */
export function has<Options extends object, Key extends string>(
  options: Options,
  key: Key,
): options is Extract<Options, Record<Key, unknown>> {
  return Reflect.get(options, key) !== undefined;
}
