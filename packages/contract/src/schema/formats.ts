import { ownValue } from "@capture-schemas/schema-core/internal";
import { fullFormats } from "ajv-formats/dist/formats.js";
import type { Workspace } from "./workspace.ts";

type StringFormat = {
  /** Valid strings: an everyday one, then the corners that a stricter pattern tends to cut. */
  readonly samples: readonly string[];
  /** For a format that Ajv checks in code: an expression that all its strings match. */
  readonly outline?: RegExp;
  /** Formats that all its strings have too. */
  readonly implies?: readonly string[];
};

const leapYear = String.raw`(?:\d\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)`;
const monthAndDay = String.raw`(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)`;
const date = String.raw`(?:\d{4}-${monthAndDay}|${leapYear}-02-29)`;
const clock = String.raw`\d\d:\d\d:\d\d(?:\.\d+)?`;
const zone = String.raw`(?:z|[+-]\d\d(?::?\d\d)?)`;
const whole = (source: string): RegExp => new RegExp(`^${source}$`, "i");

const times = ["12:00:00Z", "12:00:00+01:00", "12:00:00.5Z", "12:00:00z", "23:59:60Z"];
const dateTimes = [...times.map((time) => `2025-01-31T${time}`), "2025-01-31 12:00:00Z"];
const urls = ["https://example.com", "http://example.com/a?b=c#d", "ftp://example.com"];

const stringFormats: Readonly<Record<string, StringFormat>> = {
  date: { samples: ["2025-01-31", "1999-12-01", "2024-02-29"], outline: whole(date) },
  time: { samples: times, outline: whole(clock + zone), implies: ["iso-time"] },
  "iso-time": { samples: [...times, "12:00:00"], outline: whole(`${clock}${zone}?`) },
  "date-time": {
    samples: dateTimes,
    outline: whole(`${date}[t\\s]${clock}${zone}`),
    implies: ["iso-date-time"],
  },
  "iso-date-time": {
    samples: [...dateTimes, "2025-01-31T12:00:00"],
    outline: whole(`${date}[t\\s]${clock}${zone}?`),
  },
  duration: { samples: ["P1D", "PT1H", "P1W"] },
  uri: {
    samples: [...urls, "urn:a:b", "a:b"],
    outline: whole("[a-z][a-z0-9+.-]*:[!-~]+"),
    implies: ["uri-reference"],
  },
  "uri-reference": { samples: [...urls, "/a", "a"] },
  "uri-template": { samples: [...urls, "/a/{b}"] },
  url: { samples: urls },
  email: { samples: ["a@example.com", "a+b@example.org", "a!b@example.com", "a@b.c"] },
  hostname: { samples: ["example.com", "a"] },
  ipv4: { samples: ["192.0.2.1"] },
  ipv6: { samples: ["2001:db8::1", "::ffff:192.0.2.1"] },
  regex: { samples: ["a", "^a+$"] },
  uuid: { samples: ["123e4567-e89b-42d3-a456-426614174000", "123e4567-e89b-02d3-0456-426614174000"] },
  "json-pointer": { samples: ["/a"] },
  "json-pointer-uri-fragment": { samples: ["#/a"] },
  "relative-json-pointer": { samples: ["0/a"] },
  byte: { samples: ["YQ==", "YWJj"] },
};

const numberFormats: ReadonlySet<string> = new Set(["int32", "int64", "float", "double"]);

/** Whether it is known what a format allows. Any other is only a note. */
export function isKnownFormat(name: unknown): boolean {
  return typeof name === "string" && (numberFormats.has(name) || Object.hasOwn(stringFormats, name));
}

export function stringFormat(name: string): StringFormat | undefined {
  return stringFormats[name];
}

/** An expression that matches exactly the format's strings, if there is one. */
export function exactExpression(name: string): RegExp | undefined {
  const definition = ownValue(fullFormats, name);
  if (definition instanceof RegExp) return definition;
  return name === "date" ? stringFormats.date?.outline : undefined;
}

/** Whether a string or a number has a known format, as `ajv-formats` checks it. A format of the other type asks nothing. */
export function hasFormat({ budget }: Workspace, name: string, value: string | number): boolean {
  if (numberFormats.has(name) !== (typeof value === "number")) return true;
  // The expression for `url` takes quadratic time, and the others linear.
  budget.spend(20 + Math.floor(String(value).length ** (name === "url" ? 2 : 1) / 256));
  const definition = ownValue(fullFormats, name);
  const check = ownValue(definition, "validate") ?? definition;
  return check instanceof RegExp
    ? check.test(String(value))
    : typeof check === "function" && check(value) === true;
}
