// Clients' own syntaxes for variables.
import { homedir } from "node:os";
import { basename, dirname, parse, resolve, sep } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { isSetting, nameWords, ownValue } from "@capture-schemas/schema-core/internal";
import { readText } from "../read-text.ts";
import type { Expand, Scope } from "./client.ts";
import { fromHome } from "./files.ts";

/** Warns that a variable is not set, and gives what the client puts in its place. */
export function unset(name: string, { file, warn }: Scope, standIn = ""): string {
  warn(`${file} refers to the variable ${name}, which is not set.`);
  return standIn;
}

export const openCodeVariables: Expand = (text, scope) =>
  text.replace(/\{(env|file):([^}]+)\}/g, (_whole, kind: string, name: string) => lookUp(kind, name, scope));

export const windsurfVariables: Expand = (text, scope) =>
  text.replace(/\$\{(env|file):([^}]+)\}/g, (_whole, kind: string, name: string) =>
    lookUp(kind, name, scope),
  );

export const cursorVariables: Expand = (text, scope) =>
  text.replace(/\$\{([^}:]+)(?::([^}]+))?\}/g, (whole, kind: string, name: string | undefined) => {
    if (name !== undefined && kind === "env") return lookUp(kind, name, scope);
    if (name !== undefined && kind === "input") return answerTo(name, scope);
    if (kind === "userHome") return homedir();
    if (["workspaceFolder", "workspaceRoot", "cwd"].includes(kind)) return scope.workspace;
    if (kind === "workspaceFolderBasename") return basename(scope.workspace);
    return kind === "pathSeparator" || kind === "/" ? sep : whole;
  });

export const vsCodeVariables: Expand = (text, scope, field) => {
  const [editorOnly] = /\$\{(?:config|command):[^}]+\}/.exec(text) ?? [];
  if (editorOnly) {
    throw new CaptureSchemasError("INVALID_CONFIG", `Only the editor knows the value of ${editorOnly}.`, {
      remedy: `Write it as \${env:NAME} or \${input:ID} in ${scope.file}.`,
    });
  }
  const expanded = cursorVariables(text, scope, field);
  return field === "program" ? fromHome(expanded) : expanded;
};

function lookUp(kind: string, name: string, scope: Scope): string {
  if (kind === "env") return scope.read(name) ?? unset(name, scope);
  const value = readText(resolve(dirname(scope.file), fromHome(name))).trim();
  // People keep a value in a file of its own to keep it private.
  if (!isSetting(parse(name).name, value)) scope.secrets.push(value);
  return value;
}

/** The editor would ask its user. Here a variable answers, or else the input's default. */
function answerTo(id: string, { env, document, secrets }: Scope): string {
  const variable = ["CAPTURE_SCHEMAS_INPUT", ...nameWords(id)].join("_").toUpperCase();
  const inputs = ownValue(document, "inputs") ?? ownValue(ownValue(document, "mcp"), "inputs");
  const input: unknown = Array.isArray(inputs) && inputs.find((each) => ownValue(each, "id") === id);
  const answer = env[variable] ?? ownValue(input, "default");
  if (typeof answer === "string") {
    if (ownValue(input, "password") === true) secrets.push(answer);
    return answer;
  }
  throw new CaptureSchemasError("INVALID_CONFIG", `The editor would ask you for the input "${id}".`, {
    remedy: `Set the variable ${variable} to your answer.`,
  });
}
