import {
  addClient,
  addSource,
  basicAuthVariable,
  type ClientSource,
  configName,
  type Destination,
  type Origin,
} from "@capture-schemas/project/internal";
import { plural } from "@capture-schemas/schema-core/internal";
import { interruptible } from "../../interrupt.ts";
import { print, printable } from "../../output/terminal.ts";

type InitFlags = { readonly config?: string; readonly force?: boolean };

export async function runInitClient(
  source: ClientSource,
  { config = configName, force, out }: InitFlags & { readonly out: string },
): Promise<void> {
  const {
    isNew,
    file,
    client,
    servers = [],
  } = await interruptible(() => addClient(config, source, out, force));
  const counts = (["enabled", "skipped", "disabled"] as const).flatMap((wanted) => {
    const names = servers.filter(({ state }) => state === wanted).map(({ name }) => name);
    return names.length > 0 ? `  ${plural(names.length, `${wanted} server`)}: ${names.join(", ")}` : [];
  });
  const lines = [
    isNew ? `Wrote ${config}.` : `Added the source ${out} to ${config}.`,
    `It points at ${file}, which is read as ${client.title} reads it:`,
    ...counts,
    'Run "capture-schemas" to pin the servers, and "capture-schemas check" to see what has changed since.',
    "Both run the commands in that file, so use it only if you trust it.",
  ];
  for (const line of lines) print(printable(line));
}

export async function runInit(
  origin: Origin,
  destination: Destination,
  { config = configName, force }: InitFlags,
): Promise<void> {
  const { isNew, variables } = await interruptible(() => addSource(config, origin, destination, force));
  const basic = variables.find((name) => name.startsWith(basicAuthVariable));
  const lines = [
    isNew ? `Wrote ${config}.` : `Added the source ${destination.out} to ${config}.`,
    variables.length > 0 &&
      `In place of the values that you gave, it refers to variables. Set ${variables.join(", ")} before you run it. The config shows which part each one stands for.`,
    basic && `The URL's user part is sent as a header, so ${basic} is USER:PASSWORD in Base64.`,
    'Run "capture-schemas" to write the snapshot and the README section, and "capture-schemas check" in CI.',
  ];
  for (const line of lines) if (line) print(printable(line));
}
