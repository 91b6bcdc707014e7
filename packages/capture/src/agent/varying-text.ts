import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import type { Mask } from "../masking.ts";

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
const hourMs = 60 * 60 * 1000;

/** Masks for the ways in which agents write today into their tools. */
export function dateMasks(): Mask[] {
  // The agent's time zone may be up to fourteen hours from UTC.
  return [-14, 0, 14].flatMap((hours): Mask[] => {
    const date = new Date(Date.now() + hours * hourMs);
    const [year, month, day] = [date.getUTCFullYear(), months[date.getUTCMonth()], date.getUTCDate()];
    return [
      [`${month} ${year}`, "<current month>"],
      [`${month} ${day}, ${year}`, "<today>"],
      [date.toISOString().slice(0, 10), "<today>"],
      [`year is ${year}`, "year is <current year>"],
    ];
  });
}

/** Masks for the places on this machine that an agent may name: where it is installed and, if it ran there, the user's. */
export function placeMasks(executable: string, inherit: boolean): Mask[] {
  const install = /^.*?[\\/]node_modules(?=[\\/])/.exec(realpathSync(executable))?.[0];
  const own: Mask[] = inherit
    ? [
        [process.cwd(), "<cwd>"],
        [homedir(), "<home>"],
      ]
    : [];
  return [
    ...own.filter(([path]) => dirname(path) !== path),
    ...(install ? [[install, "<node_modules>"] as const] : []),
  ];
}
