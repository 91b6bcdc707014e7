// Makes single edits to real input schemas and scores `diffCatalogs` on them:
//   node bench/evaluations/diff.js DATA [--misses]
// DATA holds catalogs/*.json ({ tools }), and claude-code-2.1.172/ and opencode/ with one schema a file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { diffCatalogs } from "@capture-schemas/contract";
import { resolveRef, subschemas, valueAt } from "@capture-schemas/schema-core/internal";
import { Ajv2020 } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { edits } from "./diff-edits.js";

const [data, flag] = process.argv.slice(2);
if (!data) throw new Error("Give the folder of reference data.");

const jsonIn = (folder) =>
  readdirSync(join(data, folder))
    .filter((file) => file.endsWith(".json"))
    .map((file) => JSON.parse(readFileSync(join(data, folder, file), "utf8")));

const schemas = [
  ...jsonIn("catalogs").flatMap(({ tools }) => tools.flatMap(({ inputSchema }) => inputSchema ?? [])),
  ...jsonIn("claude-code-2.1.172"),
  ...jsonIn("opencode"),
];

/** Whether another member of a union takes every value of this one's type, so that an edit may change nothing. */
function isShadowed(member, union) {
  const isCatchAll = ({ type, additionalProperties = true, ...rest }) =>
    type === (member.type ?? "object") &&
    additionalProperties === true &&
    Object.keys(rest).every((keyword) => keyword === "description");
  return union.some((other) => other !== member && isCatchAll(other));
}

/** Each schema object that a call can reach and where an edit's label is sure. */
function sitesOf(root) {
  const sites = new Map([[root, { root, path: [], inOneOf: false }]]);
  for (const [node, { path, inOneOf }] of sites) {
    for (const { schema, path: steps } of subschemas(node)) {
      const [keyword] = steps;
      if (!/^(properties|items|additionalProperties|anyOf|oneOf|allOf)$/.test(keyword)) continue;
      if (typeof schema !== "object" || (keyword === "anyOf" && isShadowed(schema, node.anyOf))) continue;
      sites.set(schema, { root, path: [...path, ...steps], inOneOf: inOneOf || keyword === "oneOf" });
    }
    const target = resolveRef(root, node.$ref);
    if (target && !sites.has(target.schema)) sites.set(target.schema, { root, path: target.path, inOneOf });
  }
  return [...sites];
}

const options = { strict: false, logger: false, meta: false, validateSchema: false, formats: fullFormats };
const validatorFor = (schema) => new Ajv2020({ ...options, code: { optimize: false } }).compile(schema);
const catalogOf = (inputSchema) => ({ tools: [{ name: "tool", inputSchema }] });

const results = [];
for (const [index, before] of schemas.entries()) {
  const sites = sitesOf(before);
  const wasValid = validatorFor(before);
  for (const { label, name, applies, apply } of edits) {
    // One site for each schema and kind of edit, spread over the depths.
    const fitting = sites.filter(([node, site]) => applies(node, site));
    const { path } = fitting[index % fitting.length]?.[1] ?? {};
    if (!path) continue;
    const draft = structuredClone(before);
    apply(valueAt(draft, path), draft);
    const after = JSON.parse(JSON.stringify(draft));

    const { changes } = diffCatalogs(catalogOf(before), catalogOf(after));
    const { witness } = changes.find((change) => "witness" in change) ?? {};
    const isProven = witness !== undefined && wasValid(witness) && !validatorFor(after)(witness);
    const level = changes[0]?.level ?? "same";
    results.push({ label, name, level, isProven, isFalse: witness !== undefined && !isProven });
    const isMiss = label === "break" ? level !== "breaking" : level === "breaking" || level === "review";
    if (isMiss && flag)
      console.error(
        name,
        index,
        path.join("/"),
        changes.map(({ message }) => message),
      );
  }
}

const row = (title, label, test) => {
  const all = results.filter((result) => result.label === label);
  const count = all.filter(test).length;
  return `| ${title} | ${count} of ${all.length} | ${((100 * count) / all.length).toFixed(1)}% |`;
};
console.log(`${schemas.length} schemas, ${new Set(results.map(({ name }) => name)).size} kinds of edit\n`);
console.log(
  [
    "| Outcome | Edits | Share |\n| --- | --- | --- |",
    row("Breaks passed as `safe` or `same`", "break", ({ level }) => level === "safe" || level === "same"),
    row("Breaks called `breaking`", "break", ({ level }) => level === "breaking"),
    row("Breaks with a witness that a separate Ajv confirms", "break", ({ isProven }) => isProven),
    row("Breaks with a witness that it refutes", "break", ({ isFalse }) => isFalse),
    row(
      "Breaks with no witness, other than a removed property",
      "break",
      ({ name, isProven }) => !isProven && name !== "remove a property",
    ),
    row("Harmless edits called `breaking`", "harmless", ({ level }) => level === "breaking"),
    row("Harmless edits sent to `review`", "harmless", ({ level }) => level === "review"),
  ].join("\n"),
);
