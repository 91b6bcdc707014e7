import { readdirSync } from "node:fs";
import { auditAnnotations } from "@capture-schemas/annotations";
import { captureAgent, captureMcp, readCatalog, writeSnapshot } from "@capture-schemas/capture";
import { diffCatalogs, lintCatalog } from "@capture-schemas/contract";
import { renderTools } from "@capture-schemas/readme-gen";
import { defineTool, toJsonSchema } from "@capture-schemas/schema-core";
import { expect, test } from "vitest";
import { codedError } from "#test-support/errors";
import { tempFolder } from "#test-support/folders";

const catalog = { tools: [{ name: "find", inputSchema: { type: "object" } }] };
const signal = AbortSignal.abort();
const untyped = (options: object): any => options;

test.each([
  [
    '"target" is not a known option of lintCatalog. Did you mean "targets"?',
    () => lintCatalog(catalog, untyped({ target: "gemini" })),
  ],
  [
    '"ignored" is not a known option of diffCatalogs. Did you mean "ignore"?',
    () => diffCatalogs(catalog, catalog, untyped({ ignored: [] })),
  ],
  [
    'The option "onLoss" cannot be true in toJsonSchema. Use a function.',
    () => toJsonSchema({}, untyped({ onLoss: true })),
  ],
  [
    '"timeout" is not a known option of captureMcp. Did you mean "timeoutSeconds"?',
    () => captureMcp(untyped({ command: "none", timeout: 5, signal })),
  ],
  [
    '"modle" is not a known option of captureAgent. Did you mean "model"?',
    () => captureAgent(untyped({ command: "none", modle: "m", signal })),
  ],
  [
    '"filenames" is not a known option of readCatalog. Did you mean "fileNames"?',
    () => readCatalog("none", untyped({ filenames: {}, signal })),
  ],
])("a refusal with a remedy: %s", async (sentences, call) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect([error.code, `${error.message} ${error.remedy}`]).toEqual(["INVALID_OPTION", sentences]);
});

test.each([
  ["styel", () => renderTools(catalog, untyped({ styel: "table" }))],
  ["presets", () => auditAnnotations(catalog, untyped({ presets: "words" }))],
  ["schema", () => defineTool(untyped({ name: "find", schema: {}, handler() {} }))],
])("a refusal: %s", (name, call) => {
  expect(call).toThrow(
    expect.objectContaining(codedError("INVALID_OPTION", `"${name}" is not a known option`)),
  );
});

test("a dry run is refused by its name, and writes nothing", async () => {
  const folder = tempFolder();
  await expect(writeSnapshot(folder, catalog, untyped({ dryRun: true }))).rejects.toMatchObject({
    code: "INVALID_OPTION",
    remedy: 'Did you mean "check"?',
  });
  expect(readdirSync(folder)).toEqual([]);
});
