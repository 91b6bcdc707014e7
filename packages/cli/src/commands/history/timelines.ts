import type { History } from "@capture-schemas/project";
import type { InspectedHistory } from "@capture-schemas/project/internal";
import type { Catalog, Tool } from "@capture-schemas/schema-core";
import {
  estimateTokens,
  groupBy,
  groupsByKey,
  jsonEqual,
  passCosts,
  sortedJson,
} from "@capture-schemas/schema-core/internal";

type IndexOf = (text: string) => number;

/** One definition of a tool, with its texts as indexes into the page's table. */
type Form = { passes: string[]; tokens: number; description: number; fields: number };

/** A tool from one release on. Without a `name`, the release does not have it. */
type State = { name?: string; tokens?: number; forms?: Form[] };

/** One tool through its renames, or the system prompt: its state at each release where that changes. */
type Timeline = { isPrompt?: true; states: [release: number, state: State][] };

/** Most texts stay the same over many releases, so a page holds each one once. */
export function textTable(): { texts: string[]; indexOf: IndexOf } {
  const [texts, indexes] = [[] as string[], new Map<string, number>()];
  const indexOf: IndexOf = (text) => {
    if (!indexes.has(text)) indexes.set(text, texts.push(text) - 1);
    return indexes.get(text) ?? 0;
  };
  return { texts, indexOf };
}

export function timelinesOf(
  { releases }: History,
  steps: InspectedHistory["steps"],
  indexOf: IndexOf,
): Timeline[] {
  const timelines = new Map<number | "prompt", Timeline>();
  const stepOf = new Map(steps.map((step) => [step.version, step]));
  for (const [index, { version, pass = "default", systemPromptTokens: tokens }] of releases.entries()) {
    const { catalog, lineage } = stepOf.get(version) ?? {};
    if (!catalog || !lineage) continue;
    const costs = passCosts(catalog).find(({ name }) => name === pass)?.tools;
    const states = new Map<number | "prompt", State>();
    for (const [name, tools] of groupsByKey(catalog.tools, (tool) => tool.name))
      states.set(lineage.get(name) ?? -1, {
        name,
        tokens: costs?.get(name) ?? 0,
        forms: formsOf(tools, catalog, indexOf),
      });
    if (catalog.systemPrompt !== undefined && tokens !== undefined) {
      const form = { passes: [], tokens, description: indexOf(catalog.systemPrompt), fields: indexOf("") };
      states.set("prompt", { name: "System prompt", tokens, forms: [form] });
    }
    for (const key of new Set([...timelines.keys(), ...states.keys()])) {
      const timeline = timelines.get(key) ?? { ...(key === "prompt" && { isPrompt: true }), states: [] };
      const state = states.get(key) ?? {};
      if (!jsonEqual(timeline.states.at(-1)?.[1], state)) timeline.states.push([index, state]);
      timelines.set(key, timeline);
    }
  }
  return [...timelines.values()];
}

/** Each definition that a name has in a release, with the passes that send it. */
function formsOf(usual: readonly [Tool, ...Tool[]], { passes }: Catalog, indexOf: IndexOf): Form[] {
  const [{ name }] = usual;
  const sent =
    passes
      ?.filter(({ tools }) => tools.includes(name))
      .flatMap((pass) => {
        const own = pass.variants.filter((variant) => variant.name === name);
        return (own.length > 0 ? own : usual).map((tool) => ({ tool, pass: [pass.name] }));
      }) ?? usual.map((tool) => ({ tool, pass: [] }));
  const forms = [...groupsByKey(sent, ({ tool }) => tool)].map(([tool, group]) => {
    const { name: _name, description, ...others } = tool;
    const isText = typeof description === "string";
    return {
      passes: group.flatMap(({ pass }) => pass),
      tokens: estimateTokens(tool),
      description: indexOf(isText ? description : ""),
      fields: indexOf(sortedJson(isText ? others : { description, ...others }, 2)),
    };
  });
  return groupBy(forms, ({ description, fields }) => [description, fields]).map((same) => ({
    ...same[0],
    passes: same.flatMap((form) => form.passes),
  }));
}
