// A config is committed. Known secrets become variables, and so does every other value that is not plainly harmless.
import { isAbsolute } from "node:path";
import { unescape } from "node:querystring";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  isHarmless,
  isNamedSetting,
  isSecretName,
  isValueOf,
  looksSecret,
  mapValues,
  nameWords,
  replaceSecretArguments,
  replaceSecrets,
} from "@capture-schemas/schema-core/internal";
import { reference } from "../config/variables.ts";
import type { McpSource, Origin, Program } from "../source/source.ts";

/** Gives the reference that stands for a value. `name` is its flag, header or parameter, if it has one. */
type Refer = (value: string, name: string) => string;

/** The variable for a URL's user part, which is sent as a header. */
export const basicAuthVariable = "MCP_BASIC_AUTH";

/** A source fit to commit. None of its new variables is a `taken` one. */
export function withoutSecrets(origin: Origin, taken: readonly string[]): Origin {
  if ("import" in origin) return origin;
  const { env, headers }: McpSource = "mcp" in origin ? origin.mcp : { env: origin.agent.env };
  if (Object.keys({ ...env, ...headers }).some((name) => /[\s:=]/.test(name) || looksSecret("", name))) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      "The name of a header or a variable seems to hold its value.",
      {
        remedy: "Give the name, such as Authorization, apart from the value.",
      },
    );
  }
  if ("agent" in origin) return { agent: inProgram(origin.agent, referrer("agent", taken)) };
  const refer = referrer("mcp", taken);
  return { mcp: { ...inProgram(origin.mcp, refer), ...inAddress(origin.mcp, refer) } };
}

/** Whether nothing is left to hide in a text whose known secrets are references already. */
function isSafe(name: string, text: string): boolean {
  const defaults = [...text.matchAll(reference)].map(
    ([, variable = "", value = ""]) => [variable, value] as const,
  );
  const rest = text.replace(reference, "${X}");
  return defaults.every((each) => isHarmless(...each)) && (rest === "${X}" || isHarmless(name, rest));
}

/** A header or variable that the user wrote with references keeps them, unless a secret stands beside them. */
function withReferences(name: string, value: string, refer: Refer): string | undefined {
  if (!value.match(reference)) return undefined;
  const replaced = replaceSecrets(name, value, refer);
  return isSafe(name, replaced) ? replaced : undefined;
}

function inAddress({ url, headers }: McpSource, refer: Refer): Pick<McpSource, "url" | "headers"> {
  const [, scheme = "", userPart, host = "", rest = ""] =
    /^(\w+:\/\/)?(?:([^/?#]*)@)?([^/?#]*)(.*)$/s.exec(url ?? "") ?? [];
  const basic =
    userPart === undefined ? undefined : { Authorization: `Basic ${refer(userPart, basicAuthVariable)}` };
  const given =
    headers && mapValues(headers, (value, name) => withReferences(name, value, refer) ?? refer(value, name));
  const inPart = (whole: string, name = "", value = ""): string =>
    isSafe(name, unescape(value)) ||
    (name === "" && /^[a-z]+\d{1,3}[a-z]*$/.test(value) && !looksSecret("", value))
      ? whole
      : whole.slice(0, -value.length) + refer(value, name || "url-token");
  const [, folders = "", query = ""] = /^([^?#]*)(.*)$/s.exec(rest) ?? [];
  const path =
    folders.replace(/[^/]+/g, (part) => inPart(part, "", part)) +
    query.replace(/(?:([\w.-]+)=)?([^?&#]+)/g, inPart);
  return { url: url && scheme + host + path, headers: (basic ?? given) && { ...basic, ...given } };
}

function inProgram<P extends Program>(program: P, refer: Refer): P {
  const env = program.env && mapValues(program.env, (value, name) => inVariable(name, value, refer));
  if (program.command === undefined) return { ...program, env };
  const isLiteral = typeof program.command !== "string";
  // The words of a list are literal, and stay so. Only a reference to a secret can have been meant for the config.
  const words = [program.command, program.args ?? []]
    .flat()
    .map((word) =>
      word.replace(reference, (whole, name: string) =>
        isLiteral && !isSecretName(name) ? `$${whole}` : whole,
      ),
    );
  const [command, ...args] = inArguments(words, refer);
  const hasReference = [command, ...args].some((text) => /(?<!\$)\$\{\w+[}:]/.test(text ?? ""));
  return hasReference
    ? Object.assign({ command, args }, program, { command, args, env })
    : { ...program, env };
}

function inVariable(name: string, value: string, refer: Refer): string {
  const written = withReferences(name, value, refer);
  if (written !== undefined || !/^[A-Za-z_]\w*$/.test(name)) return written ?? refer(value, name);
  // The server's own name for it is the one that its users already set.
  const isDefault = isNamedSetting(name, value) && !isAbsolute(value) && !value.includes("}");
  return isDefault ? `\${${name}:-${value}}` : `\${${name}}`;
}

function inArguments(words: readonly string[], refer: Refer): string[] {
  // This first pass only finds the words that are safe once their known secrets are gone, so it claims no variables.
  const tried = replaceSecretArguments(words, () => "${X}");
  const whole = words.map((word, index) => {
    const [, start = "", attachedTo, value = ""] = /^((--?[\w.-]+|[A-Z][A-Z\d_]*)=)?(.*)$/s.exec(word) ?? [];
    const before = words[index - 1] ?? "";
    const name = (attachedTo ?? (isValueOf(before, word) ? before : "")).replace(/^-+/, "");
    const rest = tried[index]?.slice(start.length) ?? "";
    if (isSafe(name, rest)) return word;
    return start + refer(value, name.length > 1 ? name : "argument");
  });
  return replaceSecretArguments(whole, refer);
}

function referrer(kind: string, taken: readonly string[]): Refer {
  const values = new Map<string, string | undefined>(taken.map((name) => [name, undefined]));
  return (value, name) => {
    const stem = /^[A-Z_][A-Z\d_]*$/.test(name)
      ? name
      : [kind, ...nameWords(name || "secret")].join("_").toUpperCase().replace(/\W/g, "_");
    let variable = stem;
    for (let count = 2; values.has(variable) && values.get(variable) !== value; count++)
      variable = `${stem}_${count}`;
    values.set(variable, value);
    return `\${${variable}}`;
  };
}
