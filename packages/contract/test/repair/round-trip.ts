import assert from "node:assert/strict";
import { lintTargets } from "@capture-schemas/contract";
import { repairTool } from "@capture-schemas/contract/repair";
import { Ajv2020 } from "ajv/dist/2020.js";
import { closed, generate } from "./generator.ts";

const ajv = new Ajv2020({
  strict: false,
  validateSchema: false,
  validateFormats: false,
  ownProperties: true,
  messages: false,
  inlineRefs: false,
  code: { optimize: false },
});

/** Ajv is the judge, since repair has a validator of its own. */
export function judge(schema: object) {
  const validate = ajv.compile(schema);
  ajv.removeSchema(schema);
  return validate;
}

// Google's older field refuses the keyword that strict modes demand.
const conflicts = (targets: string[]) =>
  targets.includes("gemini") && targets.some((name) => name.endsWith("-strict"));
const ofWholeRequest = /^(parameter|token)-count$|^schema-size$/;

/** Checks each promise of repair on one generated tool, and counts the calls that it tried. */
export function roundTrip(seed: number) {
  const { schema, call, pick } = generate(seed);
  const mix = [pick(lintTargets), pick(lintTargets), pick(lintTargets)];
  const targets = pick([["openai-strict"], ["anthropic-strict"], ["gemini"], mix.slice(0, 1), mix, mix]);
  const tool = { name: "tool", inputSchema: schema };
  const before = JSON.stringify(tool);
  const { tool: repaired, steps, findings, express, restore } = repairTool(tool, { targets });
  const schemas = `${JSON.stringify(schema)}\n${JSON.stringify(repaired.inputSchema)}`;
  const about = (what: string, ...values: unknown[]) =>
    [
      `${what}, with seed ${seed} for ${targets.join()}`,
      schemas,
      ...values.map((value) => JSON.stringify(value)),
    ].join("\n");

  assert.equal(JSON.stringify(tool), before, about("The original was changed"));
  assert.ok(!steps.some(({ lossy }) => lossy), about("A step is lossy", steps));
  const left = findings.filter(
    ({ rule, path }) =>
      !ofWholeRequest.test(rule) && !(conflicts(targets) && path.endsWith("/additionalProperties")),
  );
  assert.ok(left.length === 0, about("Findings remain", left));
  const again = repairTool(repaired, { targets });
  assert.ok(again.tool === repaired, about("A second repair did more", again.steps));

  const counts = { valid: 0, invalid: 0 };
  if (repaired.inputSchema === schema) return counts;
  const [isOriginal, isDeclared, isRepaired] = [
    judge(schema),
    judge(closed(schema)),
    judge(repaired.inputSchema!),
  ];
  for (const args of Array.from({ length: 12 }, call)) {
    if (isOriginal(args) && !isDeclared(args)) continue;
    const written = express(args);
    let restored: unknown;
    try {
      restored = restore(written);
    } catch (error) {
      assert.ok(
        !isOriginal(args) && (error as { code?: string }).code === "INVALID_ARGUMENTS",
        about(String(error), args, written),
      );
      counts.invalid++;
      continue;
    }
    assert.ok(isOriginal(restored), about("An invalid call was let through", args, written, restored));
    if (!isOriginal(args)) continue;
    assert.ok(isRepaired(written), about("The repaired schema refuses the call", args, written));
    assert.deepEqual(restored, args, about("The call came back changed", args, written, restored));
    counts.valid++;
  }
  return counts;
}
