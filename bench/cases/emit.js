import { toJsonSchema } from "@capture-schemas/schema-core/effect";
import { Effect, Schema } from "effect";
import * as z from "zod";
import { medianTimes } from "../measure.js";

const emitsPerRound = 1000;

const inZod = z.object({
  query: z.string().min(1).describe("Words to look for."),
  limit: z.int().min(1).max(100).default(20).describe("How many books to return."),
  order: z.enum(["title", "author", "year"]).optional(),
  shelves: z.array(z.object({ branch: z.string(), floor: z.int().nullable() })).max(5),
  onLoan: z.boolean().optional().describe("Only books that are out."),
});

const inEffect = Schema.Struct({
  query: Schema.NonEmptyString.annotate({ description: "Words to look for." }),
  limit: Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 100 }))
    .pipe(Schema.withDecodingDefault(Effect.succeed(20)))
    .annotate({ description: "How many books to return." }),
  order: Schema.optional(Schema.Literals(["title", "author", "year"])),
  shelves: Schema.Array(Schema.Struct({ branch: Schema.String, floor: Schema.NullOr(Schema.Int) })).check(
    Schema.isMaxLength(5),
  ),
  onLoan: Schema.optional(Schema.Boolean).annotate({ description: "Only books that are out." }),
});

const repeated = (emit) => () => {
  for (let count = 0; count < emitsPerRound; count++) emit();
};

export default async function measure() {
  const times = await medianTimes(
    {
      baseline: repeated(() => z.toJSONSchema(inZod, { io: "input" })),
      zod: repeated(() => toJsonSchema(inZod)),
      Effect: repeated(() => toJsonSchema(inEffect)),
    },
    { rounds: 11, warmUp: 2 },
  );
  const perEmit = (milliseconds) => `${((milliseconds * 1000) / emitsPerRound).toFixed(0)} µs`;
  return ["zod", "Effect"].map((library) => ({
    name: `\`toJsonSchema\` of a five-parameter tool in ${library}`,
    ours: perEmit(times[library]),
    baseline: `${perEmit(times.baseline)}, zod's own emitter`,
    result: `${(times[library] / times.baseline).toFixed(2)}× the time`,
    target: "≤ 2×",
    met: times[library] / times.baseline <= 2,
  }));
}
