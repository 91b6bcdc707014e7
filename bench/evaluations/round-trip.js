// Writes each catalog file as a snapshot, reads it back, and counts those that come back whole.
// Usage: node bench/evaluations/round-trip.js FILE...
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readCatalog, writeSnapshot } from "@capture-schemas/capture";
import { canonicalJson } from "@capture-schemas/schema-core";

const files = process.argv.slice(2);
const fingerprint = ({ tools }) =>
  tools
    .map((tool) => canonicalJson(tool))
    .sort()
    .join("");

let whole = 0;
for (const file of files) {
  const folder = mkdtempSync(join(tmpdir(), "round-trip-"));
  await writeSnapshot(folder, await readCatalog(file));
  if (fingerprint(await readCatalog(folder)) === fingerprint(JSON.parse(readFileSync(file, "utf8")))) whole++;
  else console.log(`${file} differs`);
  rmSync(folder, { recursive: true });
}
console.log(`${whole} of ${files.length} catalogs read back whole`);
