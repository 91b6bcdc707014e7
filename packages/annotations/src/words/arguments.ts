import { type Parameter, parametersOf } from "../parameters.ts";
import { changesState, mostDangerous, type ToolKind, type Verdict } from "../verdict.ts";
import type { DescriptionReading } from "./description.ts";
import { holdsOperations, lastingVerbs, looseVerbs, makingVerbs, verbOf, wordSet } from "./lexicon.ts";
import { type NameReading, readName } from "./name.ts";

/** What has been read of a tool. */
export type Reading = {
  readonly name: NameReading;
  readonly description: DescriptionReading;
  readonly inputSchema: unknown;
};

/** One thing that a multiplexer can be told to do, in an argument such as `action`. */
export type Operation = {
  readonly parameter: string;
  readonly value: string;
  readonly word: string;
  readonly kind: ToolKind;
};

const selector = /\b(?:action|cmd|command|method|mode|op|operation|subcommand|verb)(?: name| type)?$/;
const httpMethod = /^(?:connect|delete|get|head|options|patch|post|put|trace)$/i;
const sendingVerbs = wordSet("call fetch make send");

const changingFlag =
  /^(?:dry run|allow \w*(?:mutation|write)s?|read ?only$|(?:auto ?)?(?:ack|acknowledge|clear|confirm|consume|create|delete|fix|mark|overwrite|purge|save|write))\b/;

const path =
  /(?:dir|directory|file|filename|folder|path|file name|\bto|\bas|^out|^output|^dest|^destination)$/;
const outputPath =
  /^(?:dest|destination|download|export|out|output|save|save to|write to) ?(?:dir|directory|file|file ?name|file ?path|folder|path)$|^save (?:as|to)$/;
// "Path to save the image to" and "where it will be written", but not "path of a saved image".
const writesThere =
  /^(?:if \w+, )?(?:save|write)s? |\b(?:to|for) (?:sav(?:e|ing)|writ(?:e|ing))\b|\bto (?:download|export|store) [^.]*\b(?:in|into|to)\b|\b(?:will|should|to) be (?:downloaded|exported|saved|stored|written)\b|^(?:the |an? |optional |path (?:of|to) )*(?:destination|output) (?:dir|file|folder|path)\b/i;

const stepList = /\b(?:actions|commands|interactions|operations|ops|steps)$/;
const interaction = /\b(?:click|press|tap)(?:s|ing)?\b/i;
const settings = /\b(?:args|arguments|body|config|input|options|parameters|params|request|settings)$/;

/** The worst that the arguments show a tool can do, if they show that it changes anything. */
export function classifyByArguments(reading: Reading): Verdict | undefined {
  const operations = operationsOf(reading);
  const changes = operations.filter(({ kind }) => changesState(kind));
  // A calculator can "add" and "clear" too, but it cannot "list".
  const alsoReads = operations.some(({ kind }) => kind === "read");
  const isPlain = changes.some(
    ({ word }) =>
      lastingVerbs.has(word) || (alsoReads && verbOf(word)?.usage === "verb" && !looseVerbs.has(word)),
  );
  const byOperation = changes.map(({ parameter, value, kind }) => ({
    effect: kind,
    reason: `Its "${parameter}" argument can be "${value}".`,
    tentative: !isPlain,
  }));
  return mostDangerous([...byOperation, ...tellingParameters(reading.inputSchema).map(byParameter)]);
}

export function operationsOf(reading: Reading): Operation[] {
  return parametersOf(reading.inputSchema, (phrase) => selector.test(phrase)).flatMap((parameter) => {
    if (isHttpMethod(parameter) && !sendsRequest(reading)) return [];
    const operations = choicesOf(parameter);
    if (isStoredAction(parameter, operations, reading)) return [];
    // An optional choice among nothing but changes is a filter, as on an audit log.
    return parameter.required || operations.some(({ kind }) => kind === "read") ? operations : [];
  });
}

/** The `action` of "create_rule" is what the rule will do. A multiplexer would have "create" among its choices. */
function isStoredAction({ phrase }: Parameter, operations: readonly Operation[], { name }: Reading): boolean {
  if (name.verbs.length === 0 || /\b(?:method|mode)$/.test(phrase)) return false;
  const holds = holdsOperations.test(name.phrase);
  const offersMaking = operations.some(({ word }) => makingVerbs.has(word));
  if (name.verbs.every(({ word }) => makingVerbs.has(word))) return holds || !offersMaking;
  return holds && !offersMaking && name.verbs.every(({ word }) => /^(?:edit|grant|set|update)$/.test(word));
}

function choicesOf({ name, values }: Parameter): Operation[] {
  return values.flatMap((value) =>
    typeof value === "string"
      ? readName(value).verbs.map(({ word, kind }) => ({ parameter: name, value, word, kind }))
      : [],
  );
}

function isHttpMethod({ phrase, values }: Parameter): boolean {
  const methods = values.filter((value) => typeof value === "string" && httpMethod.test(value));
  // The list may go on with rare methods, such as WebDAV's.
  const hasUsual = [/^get$/i, /^p(?:ost|ut)$/i].every((usual) =>
    methods.some((one) => usual.test(String(one))),
  );
  return /\b(?:method|verb)\b/.test(phrase) && (hasUsual || methods.length > values.length * 0.7);
}

/** A tool that creates a webhook stores its method, and one that searches a log filters by it. */
function sendsRequest({ name, description, inputSchema }: Reading): boolean {
  const verbs = name.verbs.length > 0 || !description.verb ? name.verbs : [description.verb];
  if (verbs.every(({ word, kind }) => kind === "unknown" || sendingVerbs.has(word))) return true;
  if (/^(?:make|perform|send)s? [\w ]*\brequests?\b/.test(description.summary)) return true;
  const hasBody = parametersOf(inputSchema, (phrase) => /\b(?:body|payload)$/.test(phrase)).length > 0;
  return hasBody && verbs.every(({ kind }) => kind === "read");
}

/** The arguments that may tell of a change, with those in an object of options. */
function tellingParameters(inputSchema: unknown): Parameter[] {
  const mayTell = (phrase: string): boolean =>
    [changingFlag, path, stepList].some((form) => form.test(phrase));
  return parametersOf(inputSchema, (phrase) => mayTell(phrase) || settings.test(phrase)).flatMap(
    (parameter) => (mayTell(parameter.phrase) ? parameter : parameter.fields(mayTell)),
  );
}

function byParameter(parameter: Parameter): Verdict | undefined {
  const { name, phrase, required, isBoolean } = parameter;
  if (phrase === "confirm" && required && isBoolean) {
    return { effect: "destructive", reason: `It requires a "${name}" flag.` };
  }
  const sign =
    (isBoolean && changingFlag.test(phrase) && "suggests a change") ||
    (isOutputPath(parameter) && "is a path to write to") ||
    (isListOfActions(parameter) && "is a list of actions to carry out");
  return sign ? { effect: "unknown", reason: `Its "${name}" argument ${sign}.`, tentative: true } : undefined;
}

function isOutputPath({ phrase, description, isBoolean, values }: Parameter): boolean {
  if (isBoolean || values.length > 0) return false;
  return outputPath.test(phrase) || (path.test(phrase) && writesThere.test(description));
}

function isListOfActions({ phrase, description, values, itemValues, fields }: Parameter): boolean {
  if (!stepList.test(phrase) || /\bfilter|\bonly\b/i.test(description)) return false;
  const kindsOfStep = fields((field) => selector.test(field) || /^(?:kind|type)$/.test(field));
  return (
    kindsOfStep.flatMap(choicesOf).some(({ kind }) => changesState(kind)) ||
    /\bto (?:carry out|execute|perform|run)\b/i.test(description) ||
    // Bare words such as "create" and "delete" are more often a filter than steps.
    [description, ...values, ...itemValues].some((text) => typeof text === "string" && interaction.test(text))
  );
}
