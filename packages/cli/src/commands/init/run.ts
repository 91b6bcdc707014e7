import { type InitOptions, initProject, type InitResult } from "@capture-schemas/project";
import { basicAuthVariable } from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import { interruptible } from "../../interrupt.ts";
import type { Document } from "../../output/document.ts";
import { printResult } from "../../output/print-result.ts";

type InitFlags = { readonly config?: string; readonly force?: boolean; readonly format: "text" | "json" };

export async function runInit(
  source: InitOptions["source"],
  { config, force, format }: InitFlags,
): Promise<void> {
  const result = await interruptible(() => initProject({ source, config, force }));
  await printResult(format, result, () => initReport(result));
}

function initReport({ config, out, created, variables, client }: InitResult): Document {
  const done = created ? `Wrote ${config}.` : `Added the source ${out} to ${config}.`;
  return { blocks: [{ lines: [done, ...(client ? clientLines(client) : sourceLines(variables))] }] };
}

function clientLines({ file, title, servers }: NonNullable<InitResult["client"]>): string[] {
  const counts = (["enabled", "skipped", "disabled"] as const).flatMap((wanted) => {
    const names = servers.filter(({ state }) => state === wanted).map(({ name }) => name);
    return names.length > 0 ? `  ${plural(names.length, `${wanted} server`)}: ${names.join(", ")}` : [];
  });
  return [
    `It points at ${file}, which is read as ${title} reads it:`,
    ...counts,
    'Run "capture-schemas" to pin the servers, and "capture-schemas check" to see what has changed since.',
    "Both run the commands in that file, so use it only if you trust it.",
    'Then "capture-schemas wrap" keeps every change from the model until you accept it.',
  ];
}

function sourceLines(variables: readonly string[]): string[] {
  const basic = variables.find((name) => name.startsWith(basicAuthVariable));
  return [
    variables.length > 0 &&
      `It refers to variables in place of values that may be secret. Set ${variables.join(", ")} before you run it, or write in the config those that are not.`,
    basic && `The URL's user part is sent as a header, so ${basic} is USER:PASSWORD in Base64.`,
    'Run "capture-schemas" to write the snapshot and the README section, and "capture-schemas check" in CI.',
  ].flatMap((line) => line || []);
}
