import { configName } from "../../config/config.ts";
import { enterConfig } from "../../config/read-config.ts";
import { planReadmes } from "../../config/readmes.ts";
import { interruptible } from "../../interrupt.ts";
import { reportFailure } from "../../output/failure.ts";
import { print } from "../../output/terminal.ts";
import { readmeResult } from "../readme/report.ts";
import { checkSource, type CheckedSource, failures } from "./check-source.ts";
import { type CheckFormat, checkReport } from "./report.ts";

export type CheckFlags = { readonly config?: string; readonly format: CheckFormat };

export async function runCheck({ config = configName, format }: CheckFlags): Promise<void> {
  const { sources } = enterConfig(config);
  const checked: CheckedSource[] = [];
  await interruptible(async (signal) => {
    for (const source of sources) checked.push(await checkSource(source, signal));
  });
  const errors: unknown[] = checked.flatMap(({ error }) => error ?? []);
  const plans = await planReadmes(checked).catch((error: unknown) => void errors.push(error));
  const readmes = (plans ?? []).map((plan) => readmeResult(plan, true));
  const ok =
    errors.length === 0 &&
    checked.every((source) => !Object.values(failures(source)).includes(true)) &&
    readmes.every(({ status }) => status === "unchanged");
  print(checkReport({ ok, sources: checked, readmes }, format));
  if (!ok) process.exitCode = 1;
  for (const error of errors) reportFailure(error);
}
