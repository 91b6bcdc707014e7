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
