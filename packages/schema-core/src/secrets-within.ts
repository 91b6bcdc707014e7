import { isPlainWord, isSecretByName, looksSecret } from "./secrets.ts";

/** Gives what stands for a secret. `name` is its flag, variable or parameter, or empty if it has none. */
export type ReplaceSecret = (secret: string, name: string) => string;

type Within = (name: string, value: string) => string;

const scheme = /^(?:bearer|basic|token) +/i;
const switchFlag = /^--?(?:no|without|enable|disable|skip|allow|require|show|ask|prompt)-/;
const nextInList = /(, ?)(?=[\w-]+[:=])/;
/** `jdbc:oracle:thin:USER/PASSWORD@HOST`, or the same with no scheme before a host and its port. */
const oracleLogin = /^(jdbc:oracle:\w+:[^/@:]+\/|\w+\/(?=.+@(?!sha\d)(?:\/\/)?[\w.-]+:\d+[/:]))(.+)@/;
// Past these a value is data, such as an encoded file, and too costly to search.
const [deepest, longest] = [8, 16_384];

/**
 * A named value with each secret in it replaced, and the rest left as it is. A secret is the whole value, or a part
 * of a URL, a cookie, a connection string, a header, JSON or a command line.
 */
export function replaceSecrets(name: string, value: string, replace: ReplaceSecret, depth = 0): string {
  const within = (innerName: string, inner: string): string =>
    replaceSecrets(innerName, inner, replace, depth + 1);
  const whole = (): string => {
    const [prefix = ""] = scheme.exec(value) ?? [];
    return prefix + replace(value.slice(prefix.length), name);
  };

  if (/cookies?$/i.test(name) && /^[^=]+=[^=]/.test(value)) {
    return value.replace(/(?<=(?:^|;)\s?([^=;]+)="?)[^;"]+/g, (crumb, key: string) =>
      isSecretByName(key, crumb) || (crumb.length >= 8 && isSecretByName("cookie", crumb))
        ? replace(crumb, key.trim())
        : crumb,
    );
  }
  if (isSecretByName(name, value) || value.startsWith("-----BEGIN"))
    return looksSecret(name, value) ? whole() : value;
  if (depth > deepest || value.length > longest) return value;
  if (/^\s*[{[]/.test(value)) return inData(value, within);
  // All that follows a variable's name is its value, whatever else it looks like.
  const [, variable, setTo] = /^([A-Z][A-Z\d_]*)=([^;"']+)$/.exec(value) ?? [];
  if (variable && setTo && isSecretByName(variable, setTo)) return `${variable}=${within(variable, setTo)}`;
  // A list of headers, as in `X-Team: a, X-Key: b` or `team=a,key=b`. A password may hold such commas itself.
  const items = /^[\w-]+[:=]/.test(value) && !/@|^[^,]*pass/i.test(value) ? value.split(nextInList) : [];
  if (items.length > 1) return items.map((item, index) => (index % 2 ? item : within("", item))).join("");
  // Settings, as in `--token=x`, `TOKEN=x`, `Server=a;Password=x` and `host=a password=x`.
  if (/^[\w.-]+(?: [A-Z]\w+)*=[^=]/.test(value)) {
    return value.replace(
      /([\w.-]+(?: [A-Z]\w+)*)=(["']?)(.*?)\2(?=; ?[\w ]+=|;?$| [\w.-]+=)/gs,
      (_setting, key: string, quote: string, text: string) => `${key}=${quote}${within(key, text)}${quote}`,
    );
  }
  const [, header, separator, content] = /^([\w-]+)(: ?)(?!\/\/)(.+)$/s.exec(value) ?? [];
  if (header && content && isSecretByName(header, content))
    return header + separator + within(header, content);
  if (/^bearer \S+$/i.test(value) && isSecretByName("token", value)) return whole();
  if (/\s/.test(value)) return inCommandLine(value, replace, depth + 1);
  if (oracleLogin.test(value)) {
    return value.replace(
      oracleLogin,
      (_login, user: string, password: string) => `${user}${within("password", password)}@`,
    );
  }
  // Go writes the address of a database with no scheme.
  if (/:\/\/|@(?:tcp|unix)\(/.test(value)) return inUrl(value, replace, within);
  return looksSecret(name, value) ? whole() : value;
}

/** Whether an argument is the value of the word before it. A flag such as `--no-token` takes none. */
export function isValueOf(before: string, argument: string): boolean {
  return (
    /^--?[\w.-]+$/.test(before) && !switchFlag.test(before) && !/^--?[a-z][a-z-]*(?:=|$)/i.test(argument)
  );
}

/** A command's arguments with each secret replaced, as in `--api-key KEY`, `-e TOKEN=KEY` and `sh -c "..."`. */
export function replaceSecretArguments(args: readonly string[], replace: ReplaceSecret, depth = 0): string[] {
  return args.map((argument, index) => {
    const before = args[index - 1] ?? "";
    if (/^-[a-z]?c$/.test(before) && /\s/.test(argument)) return inCommandLine(argument, replace, depth + 1);
    const isValue = isValueOf(before, argument);
    const named: ReplaceSecret = (secret, name) => replace(secret, name.replace(/^-+/, ""));
    if (isValue && /^(?:-u|--user)$/.test(before) && /^[a-z\d][\w.@-]{0,19}:(?!.*\/\/)/i.test(argument))
      return argument.replace(/(?<=^[^:]*:).+/s, (password) =>
        replaceSecrets("pass", password, replace, depth),
      );
    // Beside a user's name, `-p` is a password, unless it is a port.
    if (
      isValue &&
      before === "-p" &&
      /^(?:-u|--user(?:name)?)$/.test(args[index - 3] ?? "") &&
      /^\D/.test(argument)
    )
      return replaceSecrets("password", argument, replace, depth);
    // Some programs take a header's name and its value as two arguments.
    if (/^--headers?$/.test(args[index - 2] ?? "") && /^\w[\w-]*$/.test(before))
      return replaceSecrets(before, argument, replace, depth);
    return replaceSecrets(isValue && before.length > 2 ? before : "", argument, named, depth);
  });
}

/** JSON, or data that is spelled much like it, such as a Python dict. A string may hold JSON in its turn. */
function inData(data: string, within: Within): string {
  const field =
    /(?:["']?(?<![\w.-])([\w.-]+)["']?\s*:\s*)?(?:(["'])((?:(?!\2)[^\\]|\\.)*)\2|(?<=:\s*)([\w.+-]+))/g;
  return data.replace(field, (whole, key = "", quote = "", quoted?: string, bare?: string) => {
    const text = quoted ?? bare ?? "";
    const isNested = /^\s*[{[].*\\"/.test(text);
    const inner = isNested ? text.replace(/\\(["\\])/g, "$1") : text;
    const replaced = within(key, inner);
    if (replaced === inner) return whole;
    const start = whole.slice(0, -text.length - quote.length);
    return start + (isNested ? replaced.replace(/["\\]/g, "\\$&") : replaced) + quote;
  });
}

function inCommandLine(line: string, replace: ReplaceSecret, depth: number): string {
  const word = /(?<=(?:^|\s)")[^"]*(?=")|(?<=(?:^|\s)')[^']*(?=')|[^\s"'](?:"[^"]*"|'[^']*'|[^\s"'])*/g;
  const replaced = replaceSecretArguments(line.match(word) ?? [], replace, depth).values();
  return line.replace(word, (original) => replaced.next().value ?? original);
}

/** `URL` is of no use here: it would respell the address, and it refuses `jdbc:` and lists of hosts. */
function inUrl(url: string, replace: ReplaceSecret, within: Within): string {
  const [, start = "", userPart, host = "", path = "", rest = ""] =
    // People paste a database's password unescaped, so there the user part goes on to the last "@".
    /^((?!https?:|wss?:|git)[\w+:]+:\/\/)([^/:@]*:[^?]*)@([^/?#;]*)([^?#;]*)(.*)$/is.exec(url) ??
    /^(.*?:\/\/)?(?:([^/?#]*|[^/:@]*:(?!\d+[/?#])[^@]*)@)?([^/?#;]*)([^?#;]*)(.*)$/s.exec(url) ??
    [];
  const token = (text: string): string => (looksSecret("", text) ? replace(text, "") : text);
  const credentials = userPart?.replace(/^([^:]*)(?::(.*))?$/s, (_all, user: string, password?: string) => {
    if (password !== undefined) return `${token(user)}:${within("password", password)}`;
    // With no password, the user is often the token.
    return isPlainWord(user) ? user : within("token", user);
  });
  return [
    start,
    credentials === undefined ? "" : `${credentials}@`,
    host,
    path.replace(/[^/]+/g, token),
    rest.replace(/(?<=[?&#;]([^=?&#;]+)=)[^&#;]*/g, (value, name: string) => within(name, value)),
  ].join("");
}
