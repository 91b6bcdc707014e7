import { expect, test } from "vitest";
import { z as z4 } from "zod";
import { zodToJsonSchema } from "zod-to-json-schema";
import { z as z3 } from "zod/v3";
import { diffSchemas } from "./diff-support.ts";

/** The changes when the same tool code moves from zod 3 to zod 4, converted as the MCP SDK converts it. */
function upgrade(shape: (z: any) => any) {
  const before = zodToJsonSchema(z3.object(shape(z3)), { strictUnions: true, pipeStrategy: "input" });
  const after = z4.toJSONSchema(z4.object(shape(z4)), { target: "draft-7", io: "input" });
  return diffSchemas(before, JSON.parse(JSON.stringify(after)));
}

test("unchanged tools have nothing that breaks or needs review", () => {
  const changes = upgrade((z) => {
    const address = z.object({
      city: z.string().min(1).describe("City"),
      zip: z
        .string()
        .regex(/^\d{5}$/)
        .optional(),
    });
    const tree = z.object({ name: z.string(), kids: z.array(z.lazy(() => tree)) });
    return {
      home: address,
      work: address.optional(),
      tree,
      count: z.number().int().positive().max(100).default(10),
      offset: z.number().int().optional(),
      note: z.string().nullish(),
      mode: z.enum(["a", "b"]).nullable(),
      literals: z.union([z.literal("a"), z.literal(1)]),
      mixed: z.union([z.string(), z.number(), z.array(z.string())]),
      action: z.discriminatedUnion("kind", [
        z.object({ kind: z.literal("a") }),
        z.object({ kind: z.literal("b"), n: z.number() }),
      ]),
      labels: z.record(z.string(), z.string()),
      extra: z.record(z.string(), z.unknown()),
      loose: z.object({}).passthrough(),
      both: z.intersection(z.object({ a: z.string() }), z.object({ b: z.string() })),
      point: z.tuple([z.number(), z.number()]),
      anything: z.any().optional(),
      link: z.string().url(),
      day: z.string().date(),
    };
  });
  expect(changes.filter(({ level }) => level !== "safe")).toEqual([]);
});

test.each(["uuid", "email", "datetime"])("zod 4's pattern for %s really narrows the format", (format) => {
  const [change] = upgrade((z) => ({ v: z.string()[format]() }));
  expect(change).toMatchObject({ rule: "constraint-tightened", witness: { v: expect.any(String) } });
});
