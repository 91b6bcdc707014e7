import { groupsByKey } from "@capture-schemas/schema-core/internal";
import { distinct, uniqueBy } from "../../schema/sequences.ts";
import type { Rated } from "../change.ts";
import { substitution } from "../renames/pairing.ts";
import { diffRule } from "../rules.ts";
import { cutShort, listed, mostListed, nameAt, placeName, quoted } from "../wording.ts";
import { type Join, passesOf, rowsIn, textsIn, toolsOf } from "./statement.ts";
import { editOf } from "./text-joins.ts";

function placeOf({ where = [], property }: Rated): string {
  const place = placeName(where, "the top level");
  return property?.renamedTo ? `${place} to ${placeName(property.renamedTo, "")}` : place;
}

/** One edit at several places, as to a schema that a server uses under several names or at several depths. */
export const likewise: Join = {
  key: (statement, { rule, level, where, path, subject, property, text, edit }) => {
    const rows = statement.rows.filter((row) => row.level === level);
    if (subject || !where || diffRule(rule).routine || diffRule(rule).undecided || (text && !property))
      return undefined;
    if (rule === "parameter-added" || distinct(rows.map(placeOf)).length > 1) return undefined;
    const edits = distinct(
      rows.map((row) => JSON.stringify([row.rule, row.edit ?? row.values, row.property?.edit])),
    ).sort();
    // A constraint or a rename shows by itself that it is the same edit. Any other must be to a property of one name.
    const name = !edit && (property || level === "review") ? nameAt(where) : undefined;
    return [path.split("/", 2)[1], edits, name, passesOf(statement)];
  },
  word: (group) => {
    // "Is gone" is true also where no call is rejected for it.
    const lead = group.find(({ rows }) => rows.some((row) => "witness" in row)) ?? group[0];
    const toolCount = distinct(group.flatMap(toolsOf)).length;
    const places = groupsByKey(
      group.flatMap(({ rows }) => rows.filter(({ level }) => level === rows[0].level)),
      placeOf,
    );
    const inTools = (rows: readonly Rated[] = []): string | undefined => {
      const tools = distinct(rows.map(({ tool }) => quoted(tool)));
      return tools.length < toolCount ? `in ${listed(tools, "and")}` : undefined;
    };
    const leadTools = inTools(places.get(placeOf(lead.rows[0])));
    places.delete(placeOf(lead.rows[0]));
    const others = Array.from(places, ([place, rows]) => `${place} ${inTools(rows) ?? ""}`.trimEnd());
    const message = [
      leadTools ? `${lead.message} (${leadTools})` : lead.message,
      ...(others.length > 0 ? [`likewise ${cutShort(others, mostListed).join("; ")}`] : []),
    ].join("; ");
    return { message, texts: uniqueBy(textsIn(group), editOf) };
  },
};

/** Tools whose names changed in one way, as by a new prefix or a switch to snake case. */
export const renamedAlike: Join = {
  key: (_, { rule, tool, renamedTo }) =>
    renamedTo === undefined ? undefined : [rule, substitution(tool, renamedTo)],
  word: (group) => {
    const rows = rowsIn(group);
    const pairs = listed(
      rows.map(({ tool, renamedTo = "" }) => `${quoted(tool)} to ${quoted(renamedTo)}`),
      "and",
      mostListed,
    );
    const isAliased = rows[0]?.rule === "tool-aliased";
    return {
      message: `the tools are ${isAliased ? "renamed, with aliases for the old names" : "gone, probably renamed"}: ${pairs}`,
    };
  },
};
