import { type Parameter, parametersOf } from "../parameters.ts";
import { changesState, mostDangerous, type ToolKind, type Verdict } from "../verdict.ts";
import { readName } from "./name.ts";

/** One thing that a multiplexer can be told to do, in an argument such as `action`. */
export type Operation = { readonly parameter: string; readonly value: string; readonly kind: ToolKind };

const selector = /\b(?:action|cmd|command|method|mode|op|operation|subcommand|verb)(?: name| type)?$/;
const changingFlag =
  /^(?:dry run|(?:auto ?)?(?:ack|acknowledge|clear|confirm|consume|create|delete|fix|mark|overwrite|purge|save|write))\b/;
const outputFile = /^(?:destination|out|output|save|save to) (?:dir|directory|file|file path|path)$/;

/** The worst that the arguments show a tool can do, if they show that it changes anything. */
export function classifyByArguments(inputSchema: unknown): Verdict | undefined {
  const byOperation = operationsOf(inputSchema)
    .filter(({ kind }) => changesState(kind))
    .map(({ parameter, value, kind }) => ({
      effect: kind,
      reason: `Its "${parameter}" argument can be "${value}".`,
    }));
  const telling = parametersOf(inputSchema, (phrase) => changingFlag.test(phrase) || outputFile.test(phrase));
  return mostDangerous([...byOperation, ...telling.map(byName)]);
}

export function operationsOf(inputSchema: unknown): Operation[] {
  return parametersOf(inputSchema, (phrase) => selector.test(phrase)).flatMap(
    ({ name, required, values }) => {
      const operations = values.flatMap((value) =>
        typeof value === "string"
          ? readName(value).verbs.map(({ kind }) => ({ parameter: name, value, kind }))
          : [],
      );
      // An optional choice among nothing but changes is a filter, as on an audit log.
      return required || operations.some(({ kind }) => kind === "read") ? operations : [];
    },
  );
}

function byName({ name, phrase, required, isBoolean }: Parameter): Verdict | undefined {
  if (phrase === "confirm" && required && isBoolean) {
    return { effect: "destructive", reason: `It requires a "${name}" flag.` };
  }
  const suggestsChange = (isBoolean ? changingFlag : outputFile).test(phrase);
  return suggestsChange
    ? { effect: "unknown", reason: `Its "${name}" argument suggests a change.` }
    : undefined;
}
