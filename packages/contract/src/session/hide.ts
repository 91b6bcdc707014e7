import { aliasesOf } from "@capture-schemas/schema-core/internal";
import type { Stage } from "./stage.ts";

type Matcher = (name: string) => boolean;

/** The stage that leaves out each tool that `only` does not match or `hide` does, and lets only the rest be called. */
export function hideStage(only: Matcher | undefined, hide: Matcher | undefined): Stage {
  let callable = new Set<string>();
  return {
    name: "hide",
    onFailure: "refuse",
    list(tools) {
      // A tool that was renamed stays hidden, and cannot be reached by its former name.
      const names = new Map(tools.map((tool) => [tool, [tool.name, ...aliasesOf(tool).formerly]]));
      const hidden = new Set(
        tools.filter((tool) => only?.(tool.name) === false || names.get(tool)?.some((name) => hide?.(name))),
      );
      const shown = tools.filter((tool) => !hidden.has(tool));
      callable = new Set(shown.flatMap((tool) => names.get(tool) ?? []));
      for (const { name } of hidden) callable.delete(name);
      return shown;
    },
    // A name that is not listed is refused too, since a server may take it for a hidden tool's.
    call: (call) =>
      callable.has(call.name) ? call : { refusal: "The call was not made, since no such tool is offered." },
  };
}
