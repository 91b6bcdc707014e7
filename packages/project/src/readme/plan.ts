import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { removeSection, updateReadme } from "@capture-schemas/readme-gen";
import { groupBy, ioFailure, limitExceeded, limits } from "@capture-schemas/schema-core/internal";
import { replaceFile, withFileLock } from "../shared-file.ts";
import { inFile, readMarkdown } from "./markdown-file.ts";
import { pagesOf } from "./pages.ts";
import { type FileSection, linkedFrom } from "./section.ts";

/** A Markdown file as it is and as it should be. Either text is undefined for no file. */
export type ReadmePlan = {
  readonly file: string;
  readonly sections: readonly [FileSection, ...FileSection[]];
  readonly before: string | undefined;
  readonly after: string | undefined;
};

/** Works out the new text of each file that the sections are in, and then of their pages. It writes nothing. */
export async function planFiles(sections: readonly FileSection[]): Promise<ReadmePlan[]> {
  const pages = await Promise.all(sections.map(pagesOf));
  return Promise.all(groupBy([...sections, ...pages.flat()], ({ path }) => [resolve(path)]).map(planFile));
}

async function planFile(sections: ReadmePlan["sections"]): Promise<ReadmePlan> {
  const [{ file, path }] = sections;
  const before = await readMarkdown(path);
  let text = before ?? "";
  // A section's anchors depend on the headings above it, which are all in place after one round.
  for (const { section } of sections.length > 1 ? [...sections, ...sections] : sections) {
    text = inFile(path, () => {
      if ("obsolete" in section) return removeSection(text, section.obsolete);
      const { catalog, options } = linkedFrom(path, section);
      return updateReadme(text, catalog, options);
    });
  }
  if (Buffer.byteLength(text) > limits.bytes) throw limitExceeded("bytes", `The new text of ${path}`);
  // An obsolete page is deleted only if it holds nothing of the user's.
  return { file, sections, before, after: text.trim() === "" ? undefined : text };
}

/** Carries out a plan, which is made anew if another run has written the file since. A file that is up to date is not touched. */
export async function writeReadme(planned: ReadmePlan): Promise<ReadmePlan> {
  const { sections, before, after } = planned;
  if (after === before) return planned;
  const [{ path }] = sections;
  return withFileLock(path, async () => {
    const plan = (await readMarkdown(path)) === before ? planned : await planFile(sections);
    if (plan.after !== undefined) await replaceFile(path, plan.after);
    else
      await rm(path, { force: true }).catch((cause: unknown) =>
        Promise.reject(ioFailure(`delete ${path}`, cause)),
      );
    return plan;
  });
}
