// Counts the pairs of zod and Effect schemas for which toJsonSchema gives the same bytes.
// Usage: node bench/evaluations/schema-pairs.js DATA_FOLDER
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toJsonSchema } from "@capture-schemas/schema-core/effect";

// The module imports zod and effect, which are installed here and not beside it.
const source = readFileSync(join(process.argv[2], "schema-pairs.mjs"), "utf8").replace(
  /^(import .* from )"(.*)"/gm,
  (_, head, name) => `${head}"${import.meta.resolve(name)}"`,
);
const { pairs } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

function emit(schema) {
  try {
    return { text: JSON.stringify(toJsonSchema(schema)) };
  } catch (error) {
    return { refusal: error.message };
  }
}

let identical = 0;
for (const pair of pairs) {
  const [zod, effect] = [emit(pair.zod), emit(pair.effect)];
  if (zod.text !== undefined && zod.text === effect.text) identical++;
  else
    console.log(
      `${pair.name}\n  zod:    ${zod.text ?? zod.refusal}\n  Effect: ${effect.text ?? effect.refusal}`,
    );
}
console.log(`${identical} of ${pairs.length} pairs give identical bytes.`);
