import { parametersOf } from "../parameters.ts";
import type { Reading } from "./arguments.ts";
import { wordSet } from "./lexicon.ts";

const makers = wordSet("build create make new");
const madeValues =
  /\b(?:barcode|checksum|cron expression|cuid|digest|gradient|guid|hash|hmac|jwt|lorem ipsum|nano ?id|nonce|palette|qr ?code|random \w+|regex|slug|timestamp|ulid|uuid)s?(?: v\d)?$/;

const isRandom = /^\S+ an? (?:\w+,? )?random (?:number|passphrase|password|string)\b(?! for)/;

const transformers = wordSet(
  `add append change clear decrement delete drop increment insert merge prepend remove rename replace rotate swap truncate`,
);
const partsOfValues =
  /\b(?:accents|blank lines|characters|days|diacritics|duplicates|duplicate lines|emojis?|empty lines|html(?: tags)?|line breaks|nulls|outliers|percentage|punctuation|stop ?words|substring|whitespace)$/;
const values = /\b(?:arrays?|case|csv|json|numbers|strings?)$|^(?:remove (?:prefix|suffix)|truncate \w+)$/;
const ofValue =
  /^\S+ [^,]*\b(?:from|in|of|to|two|multiple) (?:an? |the )?(?:given |input |provided )?(?:arrays?|date|json|numbers?|source code|strings?)\b(?!-)/;
const ofOperands = /^\S+ (?:two|an? \w+ into an) (?:arrays?|fractions|matrices|vectors)\b/;
const ofLooseValue =
  /^\S+ [^,]*\b(?:from|in|of|to|two) (?:an? |the )?(?:given |input |provided )?(?:lists?|objects?|text)\b/;

const returnsValue =
  /\breturns (?:an?|the) (?:(?:cleaned|modified|new|resulting) (?:array|string|text)|copy)\b/;

const valueArgument = /^(?:arr|array|csv|input|items|json|list|numbers|object|str|string|text|values)s?$/;
const pointsAtStored =
  /(?:\bids?|\buuid|\barn|\bkey|\bname|\buri|\burl|path|file|filename|folder|directory|\brange|selector|\bref|table|database|collection|sheet|document|project|repo)$/;

/**
 * Whether a tool looks like a pure function, as "create_uuid" and "remove_duplicates" do: it makes a value or
 * transforms one, and no argument points at anything that is kept.
 */
export function worksOnValues({ name, description, inputSchema }: Reading): boolean {
  const verbs = name.verbs.length > 0 ? name.verbs.map(({ word }) => word) : [description.opener ?? ""];
  if (description.changes.some(({ word }) => !makers.has(word) && !transformers.has(word))) return false;
  const takes = (form: RegExp): boolean =>
    parametersOf(inputSchema, (phrase) => form.test(phrase)).length > 0;
  if (verbs.every((verb) => makers.has(verb)))
    return (
      (madeValues.test(name.phrase) || isRandom.test(description.summary)) && !takes(/\bids?$|path$|file$/)
    );
  if (!verbs.every((verb) => transformers.has(verb))) return false;
  const isValue =
    partsOfValues.test(name.phrase) ||
    [ofValue, ofOperands, returnsValue].some((form) => form.test(description.summary)) ||
    ((values.test(name.phrase) || ofLooseValue.test(description.summary)) && takes(valueArgument));
  return isValue && !takes(pointsAtStored);
}
