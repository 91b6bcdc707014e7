// Shared by the capture-schemas packages, which are released together. It is not public API.
export { sortedJson } from "../canonical-json.ts";
export {
  assertCatalog,
  isNamelessBuiltIn,
  isServerSurface,
  type ServerList,
  serverLists,
  withoutMeasures,
} from "../catalog.ts";
export { ioFailure, messageOf, systemCode } from "../error.ts";
export { applyIgnore, assertIgnore, entryRules, entryText, findingId, ignores } from "../finding.ts";
export { groupBy, groupsByKey } from "../group-by.ts";
export {
  assertJson,
  isJsonObject,
  jsonEqual,
  type JsonObject,
  listOf,
  mapValues,
  tryParseJson,
  ownValue,
} from "../json.ts";
export { errorCodes } from "../json-rpc.ts";
export {
  aliasesOf,
  deferredKey,
  deferredNames,
  formerlyKey,
  isDeprecated,
  isSearchTool,
  type ToolAliases,
} from "../lifecycle.ts";
export { documentDepth, limitExceeded, limits } from "../limits.ts";
export { checkOptions, has, type OptionKinds, type RunOptions, runOptions } from "../options.ts";
export { conflictMarker, decodeText, parseJson, parseJsonValues, placeInJson } from "../parse-json.ts";
export { fromPointer, type Path, toPointer, valueAt } from "../pointer.ts";
export { referenceFollower, resolveRef } from "../references.ts";
export {
  isSchema,
  type LocatedSchema,
  schemaKeywords,
  schemaMapKeywords,
  subschemas,
  walkSchema,
} from "../schema-walk.ts";
export {
  isIssuedKey,
  isPlainWord,
  isSecretByName,
  isSecretName,
  looksSecret,
  mayHoldSecret,
  redacted,
} from "../secrets.ts";
export { isHarmless, isNamedSetting, isSetting } from "../secrets-harmless.ts";
export { isValueOf, replaceSecretArguments, replaceSecrets } from "../secrets-within.ts";
export { sha256 } from "../sha256.ts";
export { declaredTypes } from "../spelling.ts";
export { compareText, countText, escapeRegExp, globMatcher, nameWords, plural, suggestion } from "../text.ts";
export { jsonText, printable, visible, visibleJson, withoutCommands } from "../invisible.ts";
export {
  catalogTokens,
  estimateTokens,
  instructionTokens,
  type PassCost,
  passCosts,
  systemPromptTokens,
} from "../tokens.ts";
export { invalidArguments } from "../tools/call-errors.ts";
