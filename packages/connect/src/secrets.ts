import { unescape } from "node:querystring";
import {
  isIssuedKey,
  isPlainWord,
  isSecretByName,
  mayHoldSecret,
  redacted,
  replaceSecretArguments,
  replaceSecrets,
} from "@capture-schemas/schema-core/internal";
import { type Mask, masker } from "./masking.ts";
import type { HttpServer } from "./servers.ts";

type Values = Readonly<Record<string, string | undefined>>;

/**
 * Masks for what a source was given: headers or variables, those that it inherits, and its arguments or URL. In
 * messages every given header and variable is hidden. In tools only the likely secrets are, because a setting such
 * as `production` may rightly stand in a description or an enum.
 */
export function secretMasks(
  given: Values,
  inherited: Values = {},
  args: readonly string[] = [],
): { inMessages: Mask[]; inTools: Mask[] } {
  const secrets = [
    ...entriesOf(given).flatMap(([name, value]) => secretsIn(name, value)),
    // Much in an environment looks random without being secret, and masking it would make snapshots differ between machines.
    ...entriesOf(inherited)
      .filter((entry) => mayHoldSecret(entry.join("=")))
      .flatMap(([name, value]) =>
        secretsIn(
          name,
          value,
          (part, key) => /^\S+:\/\/\S+$/.test(value) || isSecretByName(key, part) || isIssuedKey(part),
        ),
      ),
    ...secretsInArguments(args),
  ];
  // A folder or a port is not hidden, since the paths and addresses in a log would become unreadable.
  const settings = entriesOf(given).flatMap(([name, value]) =>
    /^(?:true|false)$/i.test(value) || /_DIR$|(?:^|_)PORT$/.test(name) ? [] : value,
  );
  return {
    inTools: masksOf(
      secrets.filter((secret) => !isPlainWord(secret)),
      6,
    ),
    inMessages: masksOf([...secrets, ...settings], 4),
  };
}

/** The secrets of one connection to a server, which grow as it is given tokens. */
export type Secrets = {
  readonly inMessage: (text: string) => string;
  readonly inTool: (text: string) => string;
  readonly add: (...secrets: readonly (string | undefined)[]) => void;
  /** Adds headers that were not known at the start. */
  readonly addHeaders: (headers: Values) => void;
};

type Finder = () => ReturnType<typeof secretMasks>;

/** The finders are called when a mask is first needed, so that a server need not wait for it to start. */
export function serverSecrets(...finders: Finder[]): Secrets {
  const added = new Set<string>();
  let maskers: Pick<Secrets, "inMessage" | "inTool"> | undefined;
  const build = (): Pick<Secrets, "inMessage" | "inTool"> => {
    const [found, later] = [finders.map((finder) => finder()), masksOf([...added], 4)];
    return {
      inMessage: secretMasker([...found.flatMap(({ inMessages }) => inMessages), ...later]),
      inTool: secretMasker([...found.flatMap(({ inTools }) => inTools), ...later]),
    };
  };
  return {
    inMessage: (text) => (maskers ??= build()).inMessage(text),
    inTool: (text) => (maskers ??= build()).inTool(text),
    addHeaders(headers) {
      finders.push(() => secretMasks(headers));
      maskers = undefined;
    },
    add(...secrets) {
      for (const secret of secrets) {
        if (secret === undefined || added.has(secret)) continue;
        added.add(secret);
        maskers = undefined;
      }
    },
  };
}

/** The escapes by which JSON, a URL or HTML may write an ASCII character. */
const escapes = /\\\/|(?:\\u00|%)([2-7][\da-f])|&#(x[2-7][\da-f]|\d{2,3});/gi;

function unescaped(_escape: string, hex?: string, entity?: string): string {
  return (hex ?? entity) ? String.fromCharCode(Number(hex ? `0x${hex}` : `0${entity}`)) : "/";
}

/** Also finds a secret in which some characters are escaped. The escapes are undone only in a text that holds one. */
function secretMasker(masks: readonly Mask[]): (text: string) => string {
  const mask = masker(masks);
  if (masks.length === 0) return mask;
  return (text) => {
    const masked = mask(text);
    const plain = masked.replace(escapes, unescaped);
    return plain === masked || mask(plain) === plain ? masked : mask(plain);
  };
}

/** A query's values count as headers do, and some hosts put a token in the path. */
export function urlSecrets({ url, headers }: HttpServer, ...more: Finder[]): Secrets {
  const [path = "", query] = String(url).split("?");
  // A token may also have been typed in place of a header's name.
  const tokens = [path, ...Object.keys(headers ?? {})]
    .flatMap((text) => secretsIn("", text).slice(1))
    .map((token) => [token, token]);
  return serverSecrets(
    () => secretMasks({ ...Object.fromEntries([...tokens, ...new URLSearchParams(query)]), ...headers }),
    ...more,
  );
}

function entriesOf(values: Values): [string, string][] {
  return Object.entries(values).map(([name, value]) => [name, String(value ?? "")]);
}

/** A value's secrets, and the whole value if it has any. A password that is a plain word can be recognised only within it. */
function secretsIn(
  name: string,
  value: string,
  counts = (_part: string, _key: string): boolean => true,
): string[] {
  const found: string[] = [];
  const keep = (part: string, key: string): string => {
    if (counts(part, key)) found.push(part, ...(key === "password" ? [`:${part}@`] : []));
    return part;
  };
  replaceSecrets(name, value, keep);
  // A secret may hold others, as a service account's JSON holds its key.
  if (found.length > 0 && /^\s*\{|:\/\//.test(value)) replaceSecrets("", value, keep);
  const [, encoded] = /^basic +(\S+)$/i.exec(value) ?? [];
  if (encoded)
    found.push(
      ...Buffer.from(encoded, "base64")
        .toString()
        .split(/^[^:]*:/),
    );
  return found.length > 0 ? [value, ...found] : [];
}

function secretsInArguments(args: readonly string[]): string[] {
  const found: string[] = [];
  const replaced = replaceSecretArguments(args, (secret) => (found.push(secret), redacted));
  const holders = args.flatMap((argument, index) => {
    if (argument === replaced[index]) return [];
    const isAfterFlag = isPlainWord(argument) && index > 0;
    return isAfterFlag ? `${args[index - 1]} ${argument}` : [argument, ...secretsIn("", argument)];
  });
  return [...found, ...holders];
}

/** A server may repeat a secret line by line, escaped for JSON or a URL, or with a URL's escapes undone. */
function masksOf(secrets: readonly string[], shortest: number): Mask[] {
  return [...new Set(secrets)]
    .flatMap((secret) => [
      secret,
      unescape(secret),
      ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
    ])
    .filter((text) => text.length >= shortest)
    .flatMap((text) => {
      const inQuery = new URLSearchParams({ v: text }).toString().slice(2);
      return [text, JSON.stringify(text).slice(1, -1), inQuery, inQuery.replaceAll("+", "%20")];
    })
    .map((text) => [text, /^:.+@$/.test(text) ? `:${redacted}@` : redacted]);
}
