import { deferredKey, isSearchTool } from "@capture-schemas/schema-core/internal";
import type { RequestTools } from "../intercept/request-tools.ts";

// Claude Code lists them a name to a line, after this sentence.
const listOfNames = /deferred tools are now available via .*:\n((?:[\w.-]+(?:\n|$))+)/;

/**
 * The passes, each with a note on its search tool of the deferred tools that no pass defines. Without it, a tool that
 * became deferred could not be told from one that is gone.
 */
export function withDeferredNames<P extends RequestTools>(passes: readonly P[]): P[] {
  const defined = new Set(passes.flatMap(({ tools }) => tools.map(({ name }) => name)));
  return passes.map((pass) => {
    const listed = pass.texts.flatMap(({ text }) => listOfNames.exec(text)?.[1]?.trim().split("\n") ?? []);
    const names = [...new Set(listed)].filter((name) => !defined.has(name)).sort();
    if (names.length === 0) return pass;
    const _meta = { [deferredKey]: names };
    return {
      ...pass,
      tools: pass.tools.map((tool) => (isSearchTool(tool.name) ? { ...tool, _meta } : tool)),
    };
  });
}
