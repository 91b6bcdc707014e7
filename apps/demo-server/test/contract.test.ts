// The tests that any MCP server can have, written with the libraries alone.
import { join } from "node:path";
import { assertToolCounts, auditAnnotations } from "@capture-schemas/annotations";
import { captureMcp, readCatalog } from "@capture-schemas/capture";
import { diffCatalogs, lintCatalog } from "@capture-schemas/contract";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks";
import { expect, test } from "vitest";
import { createServer, defineTools } from "../src/server.ts";
import { fileStore } from "../src/store.ts";

// Capturing never calls a tool, so this file is never opened.
const tools = defineTools(fileStore("unused.json"));
const live = await captureMcp({ server: createServer(tools, new InMemoryTaskStore()) });

test("a new tool forces a decision about its hints", () => {
  assertToolCounts(live, { read: 4, write: 6, destructive: 2 });
  expect(auditAnnotations(live).findings).toEqual([]);
});

test("all that it shows is in the committed snapshot", async () => {
  const committed = await readCatalog(join(import.meta.dirname, "../tool-schemas"));
  expect(diffCatalogs(committed, live).changes).toEqual([]);
});

test("the default providers and clients accept every tool", () => {
  expect(lintCatalog(live).findings).toEqual([]);
});
