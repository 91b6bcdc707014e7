import type { Annotation, Block } from "./document.ts";
import { githubAnnotation } from "./github.ts";
import { lineOf, renderText } from "./render-text.ts";
import { noColors } from "./terminal.ts";

const levels = ["error", "warning", "notice"] as const;

/** A step's log: the annotations, and then the blocks that have none. Errors come first, since the runner shows ten. */
export function renderGithub(blocks: readonly Block[]): string {
  const annotations: Annotation[] = [];
  const withoutAnnotated = (siblings: readonly Block[]): Block[] =>
    siblings.flatMap((block): Block[] => {
      for (const annotation of block.annotations?.() ?? []) annotations.push(annotation);
      if (block.annotations) return [];
      if (!("blocks" in block) || block.blocks.length === 0) return [block];
      const inner = withoutAnnotated(block.blocks);
      return inner.length > 0 ? [{ ...block, blocks: inner }] : [];
    });
  const rest = renderText(withoutAnnotated(blocks), noColors);
  const commands = levels.flatMap((wanted) =>
    annotations
      .filter(({ level }) => level === wanted)
      .map((annotation) =>
        githubAnnotation(annotation, annotation.lines.map((line) => lineOf(line, noColors)).join("\n")),
      ),
  );
  return [...commands, rest].join("\n");
}
