import { data } from "../../../page/data.js";

const { releases } = data;
export const releaseIndex = new Map(releases.map(({ version }, index) => [version, index]));

/** Each tool through its renames, and the system prompt. A release is named by its index. */
export const tools = data.timelines.map(({ isPrompt, states }) => {
  const present = states.filter(([, { name }]) => name !== undefined);
  const [, next] = states.slice(states.indexOf(present.at(-1)));
  return {
    isPrompt,
    states,
    names: [...new Set(present.map(([, { name }]) => name).reverse())],
    first: present[0][0],
    last: releases.findLastIndex(({ tokens }, index) => tokens !== null && index < (next?.[0] ?? Infinity)),
  };
});

/** A tool's name, cost and definitions in a release, or an empty object. */
export function stateAt({ states }, index) {
  return (releases[index].tokens !== null && states.findLast(([from]) => from <= index)?.[1]) || {};
}

const bearers = new Map();
for (const tool of tools.filter(({ isPrompt }) => !isPrompt))
  for (const name of tool.names) bearers.set(name, [...(bearers.get(name) ?? []), tool]);

export const prompt = tools.find(({ isPrompt }) => isPrompt);

/** The tool that has a name in a release, or else had it last before that. */
export function toolNamed(name, index) {
  const since = ({ states }) =>
    states.findLast(([from, state]) => from <= index && state.name === name)?.[0] ?? -1;
  return bearers.get(name)?.reduce((best, tool) => (since(tool) > since(best) ? tool : best));
}

// A tool whose name another has taken over is told apart by its first release.
for (const tool of tools) {
  const [name] = tool.names;
  const isOwner = tool.isPrompt || (name !== "" && toolNamed(name, Infinity) === tool);
  tool.address = isOwner ? name : `${name}@${releases[tool.first].version}`;
}

/** The tool in an address. Any name that it has had will do, so a link outlasts a rename. */
export const toolAt = (address) =>
  tools.find((tool) => tool.address === address) ?? toolNamed(address, Infinity);

/** The state that shows a tool in full: at a release, or at the last one before it that has the tool. */
export function showing(tool, index) {
  let at = Math.min(index, tool.last);
  while (at > tool.first && stateAt(tool, at).name === undefined) at--;
  return { show: tool.address, at: releases[at].version };
}
