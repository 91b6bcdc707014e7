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
  const result = await interruptible(() => wrapProject({ config, sources, undo }));
  await printResult(format, result, () => wrapReport(result, undo));
  if (!result.ok) endWith(1);
}
