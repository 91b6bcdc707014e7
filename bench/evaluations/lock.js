// Holds each release of real servers to the lock of the release before it:
//   node bench/evaluations/lock.js DATA [--misses]
// DATA holds releases/index.json and releases/SERVER/VERSION.json ({ tools }).
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { diffCatalogs } from "@capture-schemas/contract";
import { withLock } from "@capture-schemas/contract/transport";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { printRow, share } from "./shares.js";

const {
  positionals: [data],
  values: { misses },
} = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
if (!data) throw new Error("Give the folder of reference data.");

const read = (...path) => JSON.parse(readFileSync(join(data, "releases", ...path), "utf8"));
const ajv = addFormats(
  new Ajv({ strict: false, validateSchema: false, unicodeRegExp: false, logger: false }),
);
const validatorOf = ({ inputSchema }) => ajv.compile({ ...inputSchema, $schema: undefined });
const callsPerTool = 300;

let state = 1;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const pick = (list) => list[Math.floor(random() * list.length)];
const texts = [
  "",
  "a",
  "x".repeat(3000),
  "https://example.com/a",
  "2026-01-02",
  "2026-01-02T03:04:05Z",
  "a@example.com",
  "123e4567-e89b-12d3-a456-426614174000",
];

/** A value that the schema mostly takes, with a leaning to its edges. Now and then an object has a key of its own. */
function sample(schema, root, depth = 0) {
  if (typeof schema !== "object" || depth > 8) return pick([null, 1, "a", {}, []]);
  const inner = (part) => sample(part, root, depth + 1);
  if (schema.$ref)
    return inner(
      schema.$ref
        .split("/")
        .slice(1)
        .reduce((node, key) => node?.[key], root),
    );
  if ("const" in schema) return schema.const;
  if (schema.enum) return pick(schema.enum);
  const variants = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (variants && !schema.properties) return inner(pick(variants));
  const type = pick(
    [schema.type ?? (schema.properties ? "object" : ["string", "number", "object", "array", "null"])].flat(),
  );
  if (type === "array")
    return Array.from({ length: (schema.minItems ?? 0) + pick([0, 1, 2]) }, () => inner(schema.items));
  if (type === "string") return pick([...texts, schema.default ?? "b"]);
  if (type !== "object") {
    const edges = [schema.minimum, schema.maximum, schema.default].filter(Number.isFinite);
    return type === "boolean"
      ? random() < 0.5
      : type === "null"
        ? null
        : pick([...edges, 0, 1, -1, 1.5, 50, 1e9]);
  }
  const given = Object.entries(schema.properties ?? {}).filter(
    ([name]) => schema.required?.includes(name) || random() < 0.4,
  );
  if (random() < 0.1) given.push(["another", schema.additionalProperties]);
  return Object.fromEntries(given.map(([name, part]) => [name, inner(part)]));
}

/** Sends a request through a lock to a server that lists these tools, and answers a call with `{ reached: true }`. */
async function connect(lock, tools) {
  let answer;
  const transport = withLock(
    {
      onmessage: ({ id, method }) =>
        void transport.send({
          jsonrpc: "2.0",
          id,
          result: method === "tools/list" ? { tools } : { reached: true },
        }),
      start: async () => {},
      send: async ({ result }) => answer(result),
    },
    lock,
  );
  await transport.start();
  return (method, params) =>
    new Promise(
      (resolve) => ((answer = resolve), transport.onmessage({ jsonrpc: "2.0", id: 1, method, params })),
    );
}

const counts = {
  unchanged: [0, 0],
  changed: [0, 0],
  added: [0, 0],
  passed: [0, 0],
  refused: [0, 0],
  unreviewed: [0, 0],
};
const count = (name, isSo, note) => {
  counts[name][0] += Number(isSo);
  counts[name][1]++;
  if (misses && note) console.error(note);
};

for (const { server, versions } of read("index.json")) {
  for (const [index, version] of versions.slice(1).entries()) {
    const [lock, live] = [versions[index], version].map((each) => read(server, `${each}.json`));
    const request = await connect(lock, live.tools);
    const { tools } = await request("tools/list");
    for (const tool of live.tools) {
      const [locked, served] = [lock.tools, tools].map((list) => list.find(({ name }) => name === tool.name));
      const label = `${server} ${version} ${tool.name}`;
      const rules = () => [
        ...new Set(diffCatalogs({ tools: [locked] }, { tools: [tool] }).changes.map(({ rule }) => rule)),
      ];
      const kind = !locked ? "added" : isDeepStrictEqual(locked, tool) ? "unchanged" : "changed";
      count(kind, Boolean(served), misses && locked && !served && `withheld ${label}: ${rules().join(", ")}`);
      if (kind !== "changed" || !served) continue;

      const [isServed, isLive] = [served, tool].map(validatorOf);
      for (let round = 0; round < callsPerTool; round++) {
        const { inputSchema } = pick([served, served, locked, tool]);
        const args = sample(inputSchema, inputSchema);
        const { reached = false } = await request("tools/call", { name: tool.name, arguments: args });
        const call = `${label} ${JSON.stringify(args).slice(0, 300)}`;
        const isKnown = (key) =>
          key in (served.inputSchema.properties ?? {}) || !(key in (tool.inputSchema.properties ?? {}));
        if (!Object.keys(args).every(isKnown)) count("unreviewed", reached, reached && `unreviewed ${call}`);
        if (!isServed(args)) continue;
        if (reached) count("refused", !isLive(args), !isLive(args) && `refused ${call}`);
        if (inputSchema === served.inputSchema && isLive(args))
          count("passed", reached, !reached && `lost ${call}`);
      }
    }
  }
}

printRow("Measure", "Result");
printRow("---", "---");
printRow("Unchanged tools that are served", share(counts.unchanged));
printRow("Changed tools that are served", share(counts.changed));
printRow("New tools that are served", share(counts.added));
printRow("Calls that a served tool takes and the live schema refuses", share(counts.refused));
printRow("Calls with a new parameter that reach the server", share(counts.unreviewed));
printRow("Calls that both schemas take that reach the server", share(counts.passed));
