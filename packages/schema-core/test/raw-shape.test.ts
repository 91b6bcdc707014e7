import { defineTool } from "@capture-schemas/schema-core";
import { expect, test } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";

const Address = z.object({ city: z.string() }).meta({ id: "RawShapeAddress" });
const Tree = z.object({
  get children() {
    return z.array(Tree);
  },
});
const text = z.string();
const fields = {
  text: text.min(2).describe("Words."),
  optional: text.optional(),
  exact: text.exactOptional(),
  nullish: z.number().nullish(),
  defaulted: z.int().default(3),
  defaultedOptional: z.int().default(3).optional(),
  prefaulted: text.trim().prefault(" a "),
  caught: z.number().catch(0),
  caughtOptional: z.number().optional().catch(0),
  anything: z.unknown(),
  coerced: z.coerce.string(),
  transformed: text.transform((value) => value.length),
  preprocessed: z.preprocess(String, text),
  checkedLater: text.refine(async (value) => value !== "no"),
  union: z.union([text, z.number()]),
  named: Address,
  recursive: Tree,
  nestedMini: z.object({ a: mini.string() }),
  mini: mini.optional(mini.string()),
};

async function behaviour(parameters: any) {
  const losses: unknown[] = [];
  const onLoss = (loss: unknown) => void losses.push(loss);
  const tool = defineTool({
    name: "a",
    description: "A.",
    parameters,
    onLoss,
    handler: (args) => Object.entries(args as object),
  });
  const values = [undefined, null, "no", "yes", 5, { city: "Oslo" }, { children: [{ children: [1] }] }];
  const calls = values.map((value) => JSON.parse(JSON.stringify({ a: value, b: value, other: 1 })));
  const results = await Promise.all(
    [...calls, "text"].map((args) =>
      tool.call(args).catch(({ issues }) => issues.map(({ path }: any) => path)),
    ),
  );
  return { schema: JSON.stringify(tool.definition.inputSchema), losses, results };
}

test.each(Object.entries(fields))(
  "a raw shape with a field that is %s acts as z.object() does",
  async (_, field) => {
    const shape = { a: field, b: field };
    expect(await behaviour(shape)).toEqual(await behaviour(z.object(shape)));
  },
);
