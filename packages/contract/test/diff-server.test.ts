import { diffCatalogs } from "@capture-schemas/contract";
import { expect, test } from "vitest";

const catalog = (server: object, rest = {}) => ({
  tools: [],
  server: { capabilities: {}, ...server },
  ...rest,
});
const prompt = (...list: object[]) => ({ prompts: [{ name: "digest", arguments: list }] });
const template = (fields = {}) => ({ resourceTemplates: [{ uriTemplate: "note://{id}", ...fields }] });

test.each([
  [prompt(), { prompts: [] }, ["breaking prompt digest: the prompt is gone"]],
  [
    prompt(),
    prompt({ name: "tag", required: true }),
    ["breaking prompt digest: the argument `tag` is new and required"],
  ],
  [prompt(), prompt({ name: "tag" }), ["safe prompt digest: the argument `tag` is new and optional"]],
  [
    prompt({ name: "tag", required: true }),
    prompt({ name: "tag" }),
    ["safe prompt digest: the argument `tag` is now optional"],
  ],
  [
    prompt({ name: "tag" }),
    prompt({ name: "tag", description: "A tag." }),
    ['review prompt digest: the description of `tag` was added: "A tag."'],
  ],
  [
    prompt({ name: "a" }, { name: "b" }),
    prompt({ name: "b", required: false }, { name: "a" }),
    ["same prompt digest: `arguments` is written differently and means the same"],
  ],
  [
    template(),
    { resourceTemplates: [] },
    ["breaking resourceTemplate note://{id}: the resource template is gone"],
  ],
  [
    template(),
    template({ mimeType: "text/plain" }),
    ['review resourceTemplate note://{id}: `mimeType` was added: "text/plain"'],
  ],
  [{}, { capabilities: { prompts: {} } }, ["safe capability prompts: the capability is new"]],
  [
    { capabilities: { tools: { listChanged: false }, experimental: {} } },
    { capabilities: { tools: {} } },
    [],
  ],
])("%j to %j is %j", (before, after, lines) => {
  const { changes } = diffCatalogs(catalog(before), catalog(after));
  expect(
    changes.map(({ level, subject, tool, message }) => `${level} ${subject} ${tool}: ${message}`),
  ).toEqual(lines);
});

test("instructions are to review, and count in the tokens", () => {
  const [before, after] = ["Always ask.", `Never ask. ${"Be quick. ".repeat(30)}`];
  const { changes, tokens } = diffCatalogs(
    catalog({ instructions: before }),
    catalog({ instructions: after }),
  );
  expect(changes).toMatchObject([{ level: "review", subject: "instructions", before, after }]);
  expect(tokens.after - tokens.before).toBeGreaterThan(50);
});

test("a pass's own instructions are compared under its name", () => {
  const inPass = (instructions?: string) =>
    catalog({ instructions: "Ask." }, { passes: [{ name: "apps", tools: [], variants: [], instructions }] });
  expect(diffCatalogs(inPass(), inPass("Do not ask.")).changes).toMatchObject([
    { pass: "apps", before: "Ask." },
  ]);
});

test("what only one side records is not compared, and is named", () => {
  const whole = catalog({ instructions: "Ask.", ...prompt() });
  expect(diffCatalogs({ tools: [] }, whole)).toMatchObject({
    changes: [],
    tokens: { before: 0, after: 0 },
    uncompared: ["server"],
  });
  expect(diffCatalogs(whole, catalog({ instructions: "Ask." }))).toMatchObject({
    changes: [{ rule: "list-unrecorded", tool: "digest" }],
    bump: "major",
    uncompared: ["prompts"],
  });
  expect(diffCatalogs(whole, { tools: [] }).changes).toMatchObject([{ rule: "list-unrecorded" }]);
  expect(diffCatalogs(catalog({ prompts: [] }), catalog({})).changes).toEqual([]);
});
