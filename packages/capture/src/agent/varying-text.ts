import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { type Mask, masker, maskTool } from "@capture-schemas/connect";
import { spellingsOf } from "@capture-schemas/connect/process";
import type { Tool } from "@capture-schemas/schema-core";
import { realProgram } from "./version.ts";

const months = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

/** A function that rids a tool of the date, the masked texts and, for a program that ran in the user's `cwd`, the user's folders. */
export function steadier(masks: readonly Mask[], cwd: string | undefined): (tool: Tool) => Tool {
  const [mask, dates] = [runMasker(masks, cwd), dateMasker()];
  // A date in an enum or a default is data, and stays.
  return (tool) => maskTool(tool, (text, key) => mask(key === "description" ? dates(text) : text));
}

/** The same for any text, apart from the date. */
export function runMasker(masks: readonly Mask[], cwd: string | undefined): (text: string) => string {
  const mask = masker(masks);
  const folders = cwd === undefined ? undefined : folderMasker(cwd);
  return folders ? (text) => folders(mask(text)) : mask;
}

/** A mask for where an agent is installed, which it may name. */
export function installMasks(executable: string): Mask[] {
  const install = /^.*?[\\/]node_modules(?=[\\/])/.exec(realProgram(executable))?.[0];
  return install ? spellingsOf(install).map((text) => [text, "<node_modules>"]) : [];
}

function dateMasker(): (text: string) => string {
  const now = new Date();
  // The agent goes by the machine's time zone or by UTC.
  const today = [now, new Date(now.getTime() - now.getTimezoneOffset() * 60_000)];
  const dates = masker(today.flatMap(waysToWrite));
  const year = now.getFullYear();
  // Not a part of a longer date, number or name.
  const alone = (number: number): RegExp => new RegExp(`(?<![\\w./:-])${number}(?!\\w|[./:-]\\w)`, "g");
  const [thisYear, lastYear] = [alone(year), alone(year - 1)];
  return (text) => {
    const masked = dates(text).replace(thisYear, "<current year>");
    // Last year is only known to move along where this year stands beside it.
    return masked === text ? text : masked.replace(lastYear, "<last year>");
  };
}

function waysToWrite(date: Date): Mask[] {
  const [year, month, day] = [date.getUTCFullYear(), months[date.getUTCMonth()], date.getUTCDate()];
  return [
    [`${month} ${year}`, "<current month>"],
    [`${month} ${day}, ${year}`, "<today>"],
    [`${day} ${month} ${year}`, "<today>"],
    [date.toISOString().slice(0, 10), "<today>"],
    [`year is ${year}`, "year is <current year>"],
  ];
}

/** The user's folders may be as short as `/app`, so they are masked only as whole paths, and never as the root. */
function folderMasker(cwd: string): (text: string) => string {
  const folders = [
    [realpathSync(cwd), "<cwd>"],
    [resolve(cwd), "<cwd>"],
    [homedir(), "<home>"],
  ] as const;
  const inOne = (text: string, [path, placeholder]: Mask): string =>
    text.replaceAll(path, (_found, at: number) => {
      const around = text.charAt(at - 1) + text.charAt(at + path.length);
      return /[\w-]/.test(around) ? path : placeholder;
    });
  const longestFirst = folders
    .filter(([path]) => dirname(path) !== path)
    .flatMap(([path, placeholder]) => spellingsOf(path).map((text): Mask => [text, placeholder]))
    .sort(([a], [b]) => b.length - a.length);
  return (text) => longestFirst.reduce(inOne, text);
}
