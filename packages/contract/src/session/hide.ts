import { aliasesOf, globMatcher } from "@capture-schemas/schema-core/internal";
import type { Stage } from "./stage.ts";

/** Globs for the server's names of tools. With no `only`, all tools are offered that `hide` does not match. */
export type ToolFilter = {
  readonly only?: readonly string[] | undefined;
  readonly hide?: readonly string[] | undefined;
};

/** The stage that leaves tools out, and lets only the rest be called. */
export function hideStage({ only, hide = [] }: ToolFilter, warn: (message: string) => void): Stage {
  const [isOffered, isHidden] = [globMatcher(only ?? ["*"]), globMatcher(hide)];
  let callable = new Set<string>();
  return {
    name: "hide",
    onFailure: "refuse",
    list(tools, { use }) {
      // A tool that was renamed stays hidden, and cannot be reached by its former name.
      const entries = tools.map((tool) => {
        const names = [tool.name, ...aliasesOf(tool).formerly];
        return { tool, names, isKept: isOffered(tool.name) && !names.some(isHidden) };
      });
      const kept = entries.filter(({ isKept }) => isKept);
      callable = new Set(kept.flatMap(({ names }) => names));
      for (const { tool, isKept } of entries) if (!isKept) callable.delete(tool.name);
      const all = entries.flatMap(({ names }) => names);
      for (const glob of use === "client" ? [...(only ?? []), ...hide] : [])
        if (!all.some(globMatcher([glob]))) warn(`No tool matches ${JSON.stringify(glob)}.`);
      return kept.map(({ tool }) => tool);
    },
    // A name that is not listed is refused too, since a server may take it for a hidden tool's.
    call: (call) =>
      callable.has(call.name) ? call : { refusal: "The call was not made, since no such tool is offered." },
  };
}
