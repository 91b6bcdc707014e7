// Counts the breaks between the schemas of the official JSON Schema Test Suite that `diffCatalogs` passes:
//   node bench/evaluations/diff-test-suite.js SUITE/tests/DRAFT [--misses] [--library INDEX.js]
// A break is a pair of schemas and one of the first's valid instances that the second refuses. The suite's own label
// decides where it has one, and Ajv otherwise. --library names another build of the contract package.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { sortedJson } from "@capture-schemas/schema-core/internal";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";

const {
  positionals: [folder],
  values: { misses, library },
} = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" }, library: { type: "string" } },
});
if (!folder) throw new Error("Give the suite's folder for one draft.");
const { diffCatalogs } = await import(
  library ? pathToFileURL(resolve(library)).href : "@capture-schemas/contract"
);

/** The schema as a tool's one parameter. An `$id` keeps its references pointing into itself. */
function catalogOf(schema) {
  const value = /"\$(ref|dynamicRef)"/.test(JSON.stringify(schema))
    ? { $id: "urn:suite:value", ...schema }
    : schema;
  return { tools: [{ name: "tool", inputSchema: { type: "object", properties: { value } } }] };
}

/** Ajv's validator, unless it cannot compile the schema, as with a remote `$ref`, or disagrees with a label. */
function validatorFor({ schema, tests }) {
  const Dialect = folder.includes("draft20") ? Ajv2020 : Ajv;
  try {
    const validate = new Dialect({ strict: false, logger: false, validateSchema: false }).compile(schema);
    return tests.every(({ data, valid }) => validate(data) === valid) ? validate : undefined;
  } catch {
    return undefined;
  }
}

const groups = readdirSync(folder)
  .filter((file) => file.endsWith(".json"))
  .flatMap((file) => JSON.parse(readFileSync(join(folder, file), "utf8")))
  .map((group) => ({
    ...group,
    catalog: catalogOf(group.schema),
    validate: validatorFor(group),
    labels: new Map(group.tests.map(({ data, valid }) => [sortedJson(data), valid])),
  }));

const levels = groups.flatMap((first) =>
  groups.flatMap((second) => {
    const lost = first.tests.find(
      ({ data, valid }) =>
        valid && (second.labels.get(sortedJson(data)) ?? second.validate?.(data)) === false,
    );
    if (!lost) return [];
    const [{ level = "same" } = {}] = diffCatalogs(first.catalog, second.catalog).changes;
    const isPassed = level === "safe" || level === "same";
    if (isPassed && misses) console.error(JSON.stringify([first.schema, second.schema, lost.data]));
    return isPassed ? "passed" : level;
  }),
);

const count = (wanted) => levels.filter((level) => level === wanted).length;
console.log(`${groups.length} schemas, ${levels.length} breaks\n
| Outcome | Breaks |
| --- | --- |
| Called \`breaking\` | ${count("breaking")} |
| Sent to \`review\` | ${count("review")} |
| Passed as \`safe\` or \`same\` | ${count("passed")} |`);
