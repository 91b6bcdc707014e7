// The other side of recognising secrets: some have no telling name or form, so these say what is plainly not one.
import { replaceSecrets } from "./secrets-within.ts";
import { isPath, isPlaceholder, isPlainWord, isPublicName, speaksOfSecret } from "./secrets.ts";

const settingName =
  /(?:^|_)(?:level|mode|env|environment|region|zone|port|host|debug|verbose|format|timeout|locale|lang|language|tz|transport|toolsets?|tools|profile|model|version|limit|size|ur[il]|dir|path|file|read_?only|enabled?|disabled?)$/i;
const settingValue = /^(?:true|false|yes|no|on|off|\d|debug|info|warn|error|production|development|test)$/i;

/** `server`, `readOnly`, `MyMCPServer`, `HOME`, a short or round number, or a short name with a digit, such as `k8s`. */
const ordinaryPart =
  /^(?:[a-z]{0,16}|(?:[a-z]{3,16})?(?:[A-Z](?=[a-z]{0,2}[aeiouy])[a-z]{2,15}|My|Id|MCP|API|HTTP|URL|SQL){1,6}|[A-Z]{1,12}|\d{1,5}0*|[a-z\d]{1,4}|python\d)$/;
/** Packages, images, paths and hosts have names such as `context7`, and a digest or a commit may follow. */
const packageLike = /^@|^[\w.-]*\/|^[\w+]+:\/\/|mcp|server|[@=]\d+\.\d|@latest$/;
const digest = /(?:sha256:|[@#:])[\da-f]{40}(?:[\da-f]{24})?\b/g;
/** A password before a host, as in `user:word@host` and `user/word@host`. */
const login =
  /[^/][:/][^/:@]*[^/:@}]@(?!latest\b|next\b|main\b|v?\d+(?:\.\d+){0,2}(?![\d.:])|sha256|[\^~]|$)/;

/** A name and the start of its value, as in `a=b`, `"a": "b"`, `('a', 'b')` and `<a>b`. */
const assignment = /(?<![\w-])([\w-]+)(?:[\\"' ]*[:=>]|\\?["'] *,)(?=[\\"' ]*(?:(?:bearer|basic) +)?(\w?))/gi;

/** Whether a text is made of ordinary words alone, and gives no value to anything that is named like a secret. */
export function isHarmless(name: string, text: string): boolean {
  if (replaceSecrets(name, text, () => "") !== text) return false;
  // Only a path from a root or from here may have spaces. Any other text with them is a command line.
  if (isPath(text) && /^(?:(?:[A-Za-z]:|~|\.{0,2})[\\/][^=:]*|[^\s=:]+)$/.test(text)) return true;
  if (isPublicName(name) && /^[\w.:/-]+$/.test(text)) return true;
  if (speaksOfSecret(name) && !/^(?:basic|bearer|oauth)$|\$\{/.test(text) && !isPlaceholder(text))
    return false;
  const rest = text.replace(digest, "");
  const assigned = [...rest.matchAll(assignment)];
  if (assigned.some(([, key = "", value]) => value && speaksOfSecret(key))) return false;
  if (login.test(rest) || /[!%^]\w|\w[!%]|[^ -~\p{L}]/u.test(rest.replace(/@\^/g, "@"))) return false;
  const isName = /^--[a-z\d-]+$/.test(rest) || packageLike.test(rest);
  const isOrdinary = (part: string): boolean =>
    ordinaryPart.test(part) || (isName && /^[a-z]*(?:\d{1,4}[a-z]*)?$/.test(part) && part.length < 28);
  return rest.split(/[^A-Za-z\d]+/).every(isOrdinary);
}

/** Whether a variable is a setting by its name or its value, such as `LOG_LEVEL=debug`. */
export function isNamedSetting(name: string, value: string): boolean {
  return (
    (settingName.test(name) || settingValue.test(value)) && !speaksOfSecret(name) && isHarmless(name, value)
  );
}

/** The same, or a value that a description may rightly hold too: a word, a short number or a path. */
export function isSetting(name: string, value: string): boolean {
  const isCommon = isPlainWord(value) || /^\d{1,5}$/.test(value) || isPath(value);
  return isNamedSetting(name, value) || (isCommon && !speaksOfSecret(name));
}
