import { dirname } from "node:path";
import { wrapProject } from "@capture-schemas/project";
import { interruptible } from "../../interrupt.ts";
import { endWith } from "../../io.ts";
import { printResult } from "../../output/print-result.ts";
import { wrapReport } from "./report.ts";

export type WrapFlags = {
  readonly config?: string;
  readonly source?: readonly string[];
  readonly undo?: boolean;
  readonly format: "text" | "json";
};

export async function runWrap({ config, source: sources, undo = false, format }: WrapFlags): Promise<void> {
  // Another program may be running the command inside its own process.
  const script = /[\\/](?:capture-schemas|main\.js)$/.test(process.argv[1] ?? "")
    ? process.argv[1]
    : undefined;
  const result = await interruptible(() => wrapProject({ config, sources, undo, script }));
  await printResult(format, result, () =>
    wrapReport(result, undo, script ? dirname(dirname(script)) : "capture-schemas"),
  );
  if (!result.ok) endWith(1);
}
