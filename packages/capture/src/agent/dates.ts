import { escapeRegExp } from "@capture-schemas/schema-core/internal";

const hourMs = 60 * 60 * 1000;
const months = "January February March April May June July August September October November December".split(
  " ",
);

// What may stand around a date and moves along with it, as in "Thu, 31 Dec 2026 08:55:46 GMT".
const weekday = String.raw`\b(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b`;
const zone = String.raw`(?: ?(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?| ?Z\b| (?:UTC|[A-Z]{1,3}T)\b)(?:(?<=GMT[+-]\d{4}) \([^)\n]+\))?`;
const time = String.raw`\d\d?:\d\d(?::\d\d)?(?:\.\d+)?(?:\s[AP]M)?(?:${zone})?`;
const afterDate = String.raw`(?:(?:T|,? (?:at )?)${time})?(?: \(${weekday}\)|, ${weekday})?`;
// A deadline that happens to fall on this day stays.
const beforeDate = String.raw`(?:${weekday},? )?(?<!\b(?:[Bb]y|[Uu]ntil|[Ss]ince) (?:${weekday},? )?)`;

const calledCurrent = String.raw`(?<=\b(?:(?:current|this|today['’]s) (?:month|year|date)(?: is)?|(?:month|year|date|it|today) is|it['’]s|we are in|now|currently)\W{1,4})`;
const numberEnds = String.raw`(?!\w|[./:-]\w)`;

/**
 * A function that rids a text of the date of its capture, in English and in the locale that `env` names. A text also has
 * fixed months and years, such as a deadline or a model's cut-off, so those are masked only where it calls them current.
 */
export function dateMasker(env: NodeJS.ProcessEnv): (text: string) => string {
  // The agent may be in any time zone, and may have started before midnight.
  const days = [-13, 0, 14].map((hours) => new Date(Date.now() + hours * hourMs));
  const year = `(?:${days.map((day) => day.getUTCFullYear()).join("|")})`;
  const month = days.map((day) => months[day.getUTCMonth()]).join("|");
  const period = new RegExp(`${calledCurrent}((?:${month}),? )?${year}${numberEnds}`, "gi");
  let today: RegExp | undefined;
  return (text) => {
    // Few texts name the year, and locales are slow to load.
    if (!text.match(year)) return text;
    today ??= new RegExp(
      String.raw`${beforeDate}(?<!\d)(?:${days.flatMap((day) => waysToWrite(day, env)).join("|")})(?!\d)${afterDate}`,
      "g",
    );
    return text
      .replace(today, "<today>")
      .replace(period, (_all, named) => (named ? "<current month>" : "<current year>"));
  };
}

/** Masks the year in examples that go with the date, such as: search for "news 2026", not "news 2025". */
export function withoutExampleYears(text: string): string {
  const year = new Date().getFullYear();
  // A year after a month, or after a month and a day, is part of a fixed date.
  const alone = (number: number): string =>
    String.raw`(?<![\w./:-]|\b(?:${months.join("|")})(?: \d\d?(?:st|nd|rd|th)?)?,? )${number}${numberEnds}`;
  const tellsDate = /<today>|<current (?:month|year)>/.test(text);
  const prefersThisYear = new RegExp(String.raw`${alone(year)}[^.\n]*\bnot\b[^.\n]*${alone(year - 1)}`, "i");
  if (!tellsDate && !prefersThisYear.test(text)) return text;
  return text
    .replace(new RegExp(alone(year), "g"), "<current year>")
    .replace(new RegExp(alone(year - 1), "g"), "<last year>");
}

/** Patterns for the ways to write a day. */
function waysToWrite(day: Date, env: NodeJS.ProcessEnv): string[] {
  const [year, name = ""] = [day.getUTCFullYear(), months[day.getUTCMonth()]];
  const [month, date] = [`0?${day.getUTCMonth() + 1}`, `0?${day.getUTCDate()}`];
  const [inWords, ordinal] = [`${name.slice(0, 3)}(?:${name.slice(3)}|t?\\.?)`, `${date}(?:st|nd|rd|th)?`];
  const styles = [{ dateStyle: "full" }, { dateStyle: "long" }, { dateStyle: "medium" }, {}] as const;
  const withWeekday = { weekday: "long", year: "numeric", month: "long", day: "numeric" } as const;
  const local = [undefined, ...localeIn(env)].flatMap((locale) =>
    [withWeekday, ...styles].map((style) => day.toLocaleDateString(locale, { ...style, timeZone: "UTC" })),
  );
  return [
    `${year}[-/]${month}[-/]${date}`,
    `(?:${month}/${date}|${date}/${month})/${year}`,
    `${inWords} +${ordinal},? (?:${time} )?${year}`,
    `${ordinal} (?:of )?${inWords},? ${year}`,
    ...local.map(escapeRegExp),
  ];
}

/** The language and region in a value such as `de_DE.UTF-8`. */
function localeIn({ LC_ALL, LC_TIME, LANG }: NodeJS.ProcessEnv): string[] {
  return [LC_ALL, LC_TIME, LANG].flatMap(
    (value) => /^[a-z]{2,3}(?:[_-][A-Z]{2})?\b/.exec(value ?? "")?.[0].replace("_", "-") ?? [],
  );
}
