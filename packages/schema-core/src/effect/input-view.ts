import * as Cause from "effect/Cause";
import * as Exit from "effect/Exit";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import { annotationKeywords, constrain } from "../emit/constrain.ts";
import { computedDefaultLoss, type Draft, transformLoss, withLoss } from "../emit/draft.ts";
import { jsonEqual } from "../json.ts";
import { type Emit, filterDraft, filterLoss, filtersOf } from "./checks.ts";
import {
  annotationsOf,
  isClass,
  isDecodedSide,
  keepsValue,
  type Layer,
  layersOf,
  restates,
  runLink,
  seesAbsence,
  zodSource,
} from "./layers.ts";
import { withWholeFields } from "./renamed-keys.ts";
import { builtInName } from "./shapes.ts";

/** A node as the sender of its input sees it. */
export type InputView = {
  /** The layer that gives the shape. */
  readonly base: AST.AST;
  readonly identifier: string | undefined;
  /** Checks and annotations of the type, which belong in its definition if it gets one. */
  readonly ofType: Draft;
  /** Those of this one place where the type is used: its default, and what is said of an optional key. */
  readonly ofUse: Draft;
};

// The others tell about a value, and are wrong for the input once the value has been transformed.
const proseKeywords = ["title", "description", "deprecated", "readOnly", "writeOnly"];

const formatsByTarget: Readonly<Record<string, string>> = {
  URL: "uri",
  Date: "date-time",
  DateTimeUtc: "date-time",
};

/** Gathers a node's layers into one view. `emit` gives the draft of a schema that a check refers to. */
export function inputView(ast: AST.AST, emit: Emit): InputView {
  const layers = layersOf(ast);
  const { base, unchanged } = followValue(layers);
  const named = layers.some((layer) => isClass(layer.ast))
    ? undefined
    : layers.findLast((layer) => AST.resolveIdentifier(layer.ast) !== undefined);
  const lastOfType = layers.findLastIndex((layer) => !layer.wraps || layer === named);

  let ofType: Draft = {};
  let ofUse: Draft = {};
  for (const [index, layer] of layers.entries()) {
    const isInput = index < unchanged;
    const own = isInput ? inputKeywords(layer.ast, base, emit) : decodedKeywords(layer, base, emit);
    if (index <= lastOfType) ofType = constrain(ofType, own);
    else ofUse = constrain(ofUse, own);
    if (isInput) ofUse = constrain(ofUse, defaultOf(layer, ast));
  }
  for (const [index, layer] of layers.entries()) {
    const keyAnnotations = layer.ast.context?.annotations;
    if (keyAnnotations) ofUse = constrain(ofUse, pick(keyAnnotations, index < unchanged));
  }
  return { base, identifier: named && AST.resolveIdentifier(named.ast), ofType, ofUse };
}

/** Counts the layers that see the value as it was sent. The last of them with a shape knows the most. */
function followValue(layers: readonly [Layer, ...Layer[]]): { base: AST.AST; unchanged: number } {
  let base = layers[0].ast;
  for (const [index, { ast, link }] of layers.entries()) {
    if (link === undefined) continue;
    const isKept = keepsValue(link);
    if (isKept && restates(base, ast)) base = ast;
    else if (!isKept || !isDecodedSide(base, ast))
      return { base: withWholeFields(base, link, ast), unchanged: index };
  }
  return { base, unchanged: layers.length };
}

function inputKeywords(ast: AST.AST, base: AST.AST, emit: Emit): Draft {
  const checks = filtersOf(ast).map((filter) => filterDraft(filter, base, emit));
  return [...checks, pick(annotationsOf(ast), true)].reduce(constrain, {});
}

function decodedKeywords({ ast, link }: Layer, base: AST.AST, emit: Emit): Draft {
  // A class takes whatever its fields do, and zod's schema has notes of its own.
  const isHarmless =
    !link || (isClass(ast) && AST.isObjects(base) && !seesAbsence(link)) || link.to.annotations?.[zodSource];
  const draft = withLoss(pick(annotationsOf(ast), false), isHarmless ? undefined : transformLoss);
  const [first, ...others] = filtersOf(ast);
  if (AST.isString(base) && first?.annotations?.representation?.id === "effect/schema/isTrimmed") {
    // As zod does after `.trim()`, show the checks on the trimmed text.
    return others.map((filter) => filterDraft(filter, base, emit)).reduce(constrain, draft);
  }
  const format = AST.isString(base) && !annotationsOf(base).format && formatsByTarget[builtInName(ast) ?? ""];
  return filtersOf(ast)
    .map(filterLoss)
    .reduce<Draft>(withLoss, format ? { ...draft, format } : draft);
}

function pick(annotations: Readonly<Record<string, unknown>>, isInput: boolean): Draft {
  let draft: Draft = {};
  const extensions = Object.keys(annotations).filter((key) => key.startsWith("x-"));
  for (const keyword of [...(isInput ? annotationKeywords : proseKeywords), ...extensions]) {
    if (annotations[keyword] !== undefined)
      draft = constrain(draft, jsonKeyword(keyword, annotations[keyword]));
  }
  return draft;
}

function jsonKeyword(keyword: string, value: unknown): Draft {
  if (typeof value === "string") return { [keyword]: value };
  if (Schema.is(Schema.Json)(value)) return { [keyword]: structuredClone(value) };
  return withLoss({}, `The value of "${keyword}" is not JSON, so it is not shown.`);
}

function defaultOf({ link, isBypassed }: Layer, ast: AST.AST): Draft {
  if (link === undefined || !seesAbsence(link)) return {};
  const [first, second] = [runLink(link, Option.none()), runLink(link, Option.none())];
  if (Option.isNone(first) || !jsonEqual(first.value, Option.getOrUndefined(second))) {
    return withLoss({}, computedDefaultLoss);
  }
  if (first.value === undefined) return {};
  // Unlike zod, Effect checks a default as it would the input.
  const decoded = Schema.decodeUnknownExit(Schema.make<Schema.Decoder<unknown>>(ast))(first.value);
  const isRefused = Exit.isFailure(decoded) && Cause.hasFails(decoded.cause);
  if (isRefused) return withLoss({}, "The default fails the checks on the input, so it is not shown.");
  const unused = "The default is inside Schema.optional, so a missing value stays missing.";
  return withLoss(jsonKeyword("default", first.value), isBypassed ? unused : undefined);
}
