import { aliasesOf, globMatcher } from "@capture-schemas/schema-core/internal";
import { foldCase } from "./ambiguity.ts";
import type { Stage } from "./stage.ts";

/** Globs for the server's names of tools. With no `only`, all tools are offered that `hide` does not match. */
export type ToolFilter = {
  readonly only?: readonly string[] | undefined;
  readonly hide?: readonly string[] | undefined;
};

export const notOffered = { refusal: "The call was not made, since no such tool is offered." } as const;

/** Tells whether the globs leave out a tool of this name. */
export function leftOutBy({ only = ["*"], hide = [] }: ToolFilter): (name: string) => boolean {
  const [isOffered, isHidden] = [globMatcher(only), globMatcher(hide)];
  return (name) => !isOffered(name) || isHidden(name);
}

/** The stage that leaves tools out, and lets only the rest be called. */
export function hideStage(filter: ToolFilter, warn: (message: string) => void): Stage {
  const { only = [], hide = [] } = filter;
  const [isLeftOut, isHidden] = [leftOutBy(filter), globMatcher(hide)];
  const isHiddenInAnyCase = globMatcher(hide.map(foldCase));
  let callable = new Set<string>();
  let hiddenNames: readonly string[] = [];

  /** A lenient server takes "Files_Delete " or "srv.files.delete" for "files.delete". */
  const mayMeanHidden = (name: string): boolean =>
    isHiddenInAnyCase(foldCase(name.trim())) ||
    hiddenNames.some((hidden) => lettersOf(name).includes(lettersOf(hidden)));

  return {
    name: "hide",
    onFailure: "refuse",
    list(tools, { use }) {
      // A tool that was renamed stays hidden, and cannot be reached by its former name.
      const entries = tools.map((tool) => {
        const names = [tool.name, ...aliasesOf(tool).formerly];
        return { tool, names, isKept: !isLeftOut(tool.name) && !names.some(isHidden) };
      });
      const kept = entries.filter(({ isKept }) => isKept);
      const hidden = entries.filter(({ isKept }) => !isKept);
      hiddenNames = hidden.flatMap(({ names }) => names);
      callable = new Set(kept.flatMap(({ names }) => names));
      for (const { tool } of hidden) callable.delete(tool.name);
      const all = entries.flatMap(({ names }) => names);
      for (const glob of use === "client" ? [...only, ...hide] : [])
        if (!all.some(globMatcher([glob]))) warn(`No tool matches ${JSON.stringify(glob)}.`);
      return kept.map(({ tool }) => tool);
    },
    call(call, isListNew) {
      if (callable.has(call.name)) return call;
      if (isLeftOut(call.name)) return notOffered;
      // The server may have added the tool, or renamed a hidden one, without saying so.
      if (!isListNew) return { needs: "tools" };
      return mayMeanHidden(call.name) ? notOffered : call;
    },
  };
}

function lettersOf(name: string): string {
  return foldCase(name.normalize("NFKD")).replace(/[^\p{L}\p{N}]/gu, "");
}
