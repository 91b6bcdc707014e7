import { previewCatalog, releaseHistory } from "@capture-schemas/project";
import { expect, test } from "vitest";
import { codedError } from "#test-support/errors";

test.each([
  ["whose releases", () => releaseHistory({} as any)],
  ['"mcp" is not a known option', () => releaseHistory({ agent: ["claude"], mcp: ["server"] } as any)],
  [
    '"systemPrompt" is not a known option',
    () => releaseHistory({ mcp: ["server"], systemPrompt: true } as any),
  ],
  ['"last" cannot be 0', () => releaseHistory({ git: true, last: 0 })],
  ["tool-gone", () => releaseHistory({ git: true, ignore: ["tool-gone"] })],
  ['"agent" is not a known option', () => previewCatalog({ tools: [] }, { agent: "claude" } as any)],
])("a history or a preview is refused before anything runs: %s", async (words, call) => {
  await expect(call()).rejects.toMatchObject(codedError("INVALID_OPTION", words));
});
