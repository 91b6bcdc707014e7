import { join } from "node:path";
import { acceptChanges } from "@capture-schemas/project";
import { readCatalog } from "@capture-schemas/snapshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tool } from "#test-support/programs";
import { type Definition, definitionsOf, keyOf, withDefinitions } from "../src/accept/definitions.ts";
import { configFile, projectOf } from "./support.ts";

const things = [
  ...["a", "b", "c"].map((name) => (text: string) => ({
    tool: name,
    value: tool(name, {}, { description: text }),
  })),
  (text: string) => ({ subject: "instructions", tool: "", value: text }),
  (text: string) => ({ subject: "prompt", tool: "a", value: { name: "a", description: text } }),
  (text: string) => ({ subject: "capability", tool: "logging", value: { level: text } }),
];

/** A server each of whose passes shows each thing in one of two wordings, or not at all. */
const servers = (passes: string[]) =>
  fc
    .array(fc.constantFrom("One", "Two", undefined), {
      minLength: things.length * passes.length,
      maxLength: things.length * passes.length,
    })
    .map((texts) => {
      const definitions = texts.flatMap((text, index) =>
        text
          ? { ...things[index % things.length]!(text), pass: passes[Math.floor(index / things.length)] }
          : [],
      );
      const server = { capabilities: {}, prompts: [], resourceTemplates: [] };
      return withDefinitions(
        { tools: [], server, passes: passes.map((name) => ({ name, tools: [], variants: [] })) },
        definitions as Definition[],
      );
    });

const anyServer = fc
  .constantFrom(["default"], ["default", "admin"], ["default", "admin", "lite"])
  .chain(servers);

test("whatever is accepted, in whatever order, the snapshot has the new state of that and the old state of the rest", async () => {
  const property = fc.asyncProperty(
    anyServer,
    anyServer,
    fc.infiniteStream(fc.nat()),
    async (before, after, picks) => {
      const { root, write, refresh, check } = projectOf([{ import: "server.json" }], {
        "server.json": before,
      });
      await refresh();
      write({ "server.json": after });
      const config = join(root, configFile);
      const accepted = new Set<string>();
      let { pending } = (await acceptChanges({ config })).sources[0]!;
      while (pending.length > 0) {
        const change = pending[picks.next().value % pending.length]!;
        ({ pending } = (await acceptChanges({ config, ids: [change.id] })).sources[0]!);
        accepted.add(keyOf(change));
        const expected = [
          ...definitionsOf(before).filter((each) => !accepted.has(keyOf(each))),
          ...definitionsOf(after).filter((each) => accepted.has(keyOf(each))),
        ];
        expect(new Set(definitionsOf(await readCatalog(join(root, "tool-schemas"))))).toEqual(
          new Set(expected),
        );
      }
      expect(await check()).toMatchObject({ ok: true, sources: [{ pending: [] }] });
    },
  );
  await fc.assert(property, { seed: 25, numRuns: 12 });
});
