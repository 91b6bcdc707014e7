// A lock pins what a server says, and not its code. These commands fetch whatever code is newest.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { redacted, replaceSecrets } from "@capture-schemas/schema-core/internal";

type Runner = {
  /** The words that start it, joined by spaces. */
  readonly starts: RegExp;
  /** The flags that name the package, in place of the first operand. */
  readonly naming?: readonly string[];
  readonly takesValue: (flag: string) => boolean;
  readonly isFixed: (name: string, flags: readonly string[], workspace: string) => boolean;
  /** The same name with a place for its version. */
  readonly fixed: (name: string) => string;
};

const isPathOrCommit = (name: string): boolean =>
  /^(?:[./~\\]|[A-Za-z]:[\\/]|file:)|\.(?:tgz|whl)$|[#@][\da-f]{7,40}(?:#|$)/.test(name);

const runners: readonly Runner[] = [
  {
    starts: /^(?:npx|pnpx|bunx|(?:pnpm|yarn) dlx|npm (?:exec|x)|bun x)$/,
    naming: ["-p", "--package"],
    takesValue: (flag) => /^(?:-[pcw]|--(?:package|registry|prefix|cache|userconfig|loglevel))$/.test(flag),
    isFixed: (name, flags, workspace) =>
      /.@v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?$/.test(name) ||
      isPathOrCommit(name) ||
      // The project's own lockfile holds what is installed in it.
      flags.some((flag) => /^--no(?:-install)?$/.test(flag)) ||
      [name, `.bin/${name}`].some((path) => existsSync(join(workspace, "node_modules", path))),
    fixed: (name) => `${name.replace(/(?<=.)@[^/]*$/, "")}@VERSION`,
  },
  {
    starts: /^(?:uvx|uv tool run|pipx run)$/,
    naming: ["--from", "--spec"],
    takesValue: (flag) =>
      /^(?:-[pwifc]|--(?:from|spec|python|with.*|.*index(?:-url)?|directory|env-file))$/.test(flag),
    isFixed: (name) => /(?:==|@v?)\d[^*,]*$/.test(name) || isPathOrCommit(name),
    fixed: (name) => `${name.replace(/[@<>=~].*/, "")}==VERSION`,
  },
  {
    starts: /^go run$/,
    takesValue: () => false,
    isFixed: (name) => !name.includes("@") || /@v\d+\.\d+\.\d+/.test(name) || isPathOrCommit(name),
    fixed: (name) => name.replace(/@.*/, "@VERSION"),
  },
  {
    starts: /^(?:docker|podman)(?: container)? run$/,
    takesValue: (flag) =>
      !/^(?:-[itdqP]+|--(?:rm|init|interactive|tty|detach|quiet|privileged|read-only|no-healthcheck))$/.test(
        flag,
      ),
    isFixed: (name) => name.includes("@sha256:"),
    fixed: (name) => `${name}@sha256:DIGEST`,
  },
];

/** A sentence for a command whose version floats, with the cure. */
export function floatingVersion(command: readonly string[], workspace: string): string | undefined {
  const words = command.flatMap((word, at) =>
    /^(?:-l?c|\/c)$/i.test(command[at - 1] ?? "") ? word.replace(/["']/g, "").split(/\s+/) : word,
  );
  const programs = words.map((word) => word.replace(/^.*[\\/]|\.(?:cmd|exe)$/g, ""));
  // A runner may follow `cmd /c`, `env` or a program that supplies secrets.
  for (const [start, end] of words.flatMap((_, at) => [1, 2, 3].map((length) => [at, at + length]))) {
    const runner = runners.find(({ starts }) => starts.test(programs.slice(start, end).join(" ")));
    if (runner === undefined) continue;
    const { name, flags } = packageOf(runner, words.slice(end));
    // A variable may well hold the version.
    if (name === undefined || /[${]/.test(name) || runner.isFixed(name, flags, workspace)) return undefined;
    const shown = replaceSecrets("", name, () => redacted);
    const cure = /^git|:\/\//.test(name) ? "Name a commit." : `Write it as ${runner.fixed(shown)}.`;
    return `The version of ${shown} floats, so its code can change while its words stay the same. ${cure}`;
  }
  return undefined;
}

function packageOf(
  { naming = [], takesValue }: Runner,
  args: readonly string[],
): { name: string | undefined; flags: string[] } {
  const rest = [...args];
  const flags: string[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (!word.startsWith("-")) return { name: word, flags };
    const [flag = "", attached] = word.split(/=(.*)/s);
    const value = attached ?? (takesValue(flag) ? rest.shift() : undefined);
    if (naming.includes(flag)) return { name: value, flags };
    flags.push(flag);
  }
  return { name: undefined, flags };
}
