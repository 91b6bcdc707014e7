import { plural } from "@capture-schemas/schema-core/internal";
import { endWith } from "../io.ts";
import { type Block, nameList } from "./document.ts";
import { printResult, type ReportFormat } from "./print-result.ts";

/** What a command found in one catalog. It has a name if it is one server of a client source's folder. */
export type Verdict = {
  readonly name?: string | undefined;
  readonly result: object;
  readonly fails: boolean;
  /** It has nothing to report, so among others it is only named. */
  readonly isQuiet?: boolean;
  readonly blocks: () => Block[];
};

/** Prints one catalog's verdict as it is, or those of a folder's servers as parts of one report. */
export async function printVerdicts(
  format: ReportFormat,
  title: string,
  verdicts: readonly Verdict[],
): Promise<void> {
  const single = verdicts.find(({ name }) => name === undefined);
  const result = single?.result ?? { servers: verdicts.map(({ name, result: own }) => ({ name, ...own })) };
  await printResult(format, result, () => ({ title, blocks: single?.blocks() ?? serverBlocks(verdicts) }));
  if (verdicts.some(({ fails }) => fails)) endWith(1);
}

function serverBlocks(verdicts: readonly Verdict[]): Block[] {
  const names = (some: readonly Verdict[]): string[] => some.map(({ name = "" }) => name);
  const [failing, quiet] = [verdicts.filter(({ fails }) => fails), verdicts.filter(({ isQuiet }) => isQuiet)];
  const all = plural(verdicts.length, "server");
  const lines = [
    ...(quiet.length > 0 ? [["Nothing to report for ", nameList(names(quiet)), "."]] : []),
    failing.length > 0
      ? [`${failing.length} of ${all} failed: `, nameList(names(failing)), "."]
      : `${all} passed.`,
  ];
  return [
    ...verdicts.flatMap(({ name = "", isQuiet, blocks }) =>
      isQuiet ? [] : { part: { name }, blocks: blocks() },
    ),
    { lines, prominence: 1 },
  ];
}
