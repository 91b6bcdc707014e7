import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { mapValues } from "@capture-schemas/schema-core/internal";
import type { Program, Source } from "../source/source.ts";

/** `${NAME}` and `${NAME:-default}` refer to a variable, and `$${NAME}` is that text itself. */
export const reference: RegExp = /\$?\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

/** The names of the variables that a text needs, which are those with no default. */
export function variablesIn(text: string): string[] {
  return [...text.matchAll(reference)].flatMap(([whole, name, fallback]) =>
    whole.startsWith("$$") || fallback !== undefined ? [] : (name ?? []),
  );
}

/** A source with this process's variables put in. */
export function withVariables<S extends Source>(source: S): S {
  if ("agent" in source) return { ...source, agent: inProgram(source.agent) };
  if (!("mcp" in source)) return source;
  const { url, headers, variants } = source.mcp;
  return {
    ...source,
    mcp: {
      ...inProgram(source.mcp),
      url: url && expand(url),
      headers: headers && mapValues(headers, expand),
      variants:
        variants &&
        mapValues(variants, (variant) => ({
          args: variant.args?.map(expand),
          env: variant.env && mapValues(variant.env, expand),
          headers: variant.headers && mapValues(variant.headers, expand),
        })),
    },
  };
}

/** A command that is given as a list stays literal. */
function inProgram<P extends Program>(program: P): P {
  const { command, args, cwd, env } = program;
  return {
    ...program,
    command: typeof command === "string" ? expand(command) : command,
    args: args?.map(expand),
    cwd: cwd && expand(cwd),
    env: env && mapValues(env, expand),
  };
}

function expand(text: string): string {
  return text.replace(reference, (whole, name: string, fallback: string | undefined) => {
    if (whole.startsWith("$$")) return whole.slice(1);
    // Capture fills this one in, once its stand-in has a port.
    if (name === "CAPTURE_SCHEMAS_URL") return `\${${name}}`;
    // As in a shell, a default also stands in for an empty value, which is what CI gives for a secret that it lacks.
    const value = fallback === undefined ? process.env[name] : process.env[name] || fallback;
    if (value !== undefined) return value;
    throw new CaptureSchemasError(
      "INVALID_CONFIG",
      `The config refers to the variable ${name}, which is not set.`,
      {
        remedy: `Set ${name} in the environment or in your CI's secrets, or give it a default: \${${name}:-VALUE}.`,
      },
    );
  });
}
