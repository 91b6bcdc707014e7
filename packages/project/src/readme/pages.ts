import { readdir, readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { toolPages } from "@capture-schemas/readme-gen";
import { compareText, ioFailure, systemCode } from "@capture-schemas/schema-core/internal";
import { inFile } from "./markdown-file.ts";
import { type FileSection, linkedFrom } from "./section.ts";

/** The pages of a section that is split, and those in its folder whose group is gone. */
export async function pagesOf({ file, path, section }: FileSection): Promise<FileSection[]> {
  if ("obsolete" in section) return [];
  const { split: folder, section: parent, countOnly } = section.options;
  if (folder === undefined || countOnly) return [];
  const { catalog, options } = linkedFrom(path, section);
  const pages = inFile(path, () => toolPages(catalog, options));
  // This name in its markers is how a later run knows a page for one of this section's.
  const name = parent ? `toolset-page.${parent}` : "toolset-page";
  const placed = (page: string): Pick<FileSection, "file" | "path"> => ({
    file: join(dirname(file), relative(dirname(path), folder), page).replaceAll(sep, "/"),
    path: join(folder, page),
  });
  const gone = (await filesWith(name, folder)).filter((found) => !pages.some((page) => page.file === found));
  return [
    ...pages.map((page) => ({
      ...placed(page.file),
      section: {
        catalog: page.catalog,
        location: section.location,
        options: { ...page.options, section: name },
      },
    })),
    ...gone.map((page) => ({ ...placed(page), section: { obsolete: name } })),
  ];
}

/** The Markdown files in a folder that mention a section's marker. The user's other files are never parsed. */
async function filesWith(section: string, folder: string): Promise<string[]> {
  try {
    const found: string[] = [];
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (!entry.isFile() || !/\.mdx?$/.test(entry.name)) continue;
      const bytes = await readFile(join(folder, entry.name));
      if (bytes.includes(`capture-schemas:start ${section} `)) found.push(entry.name);
    }
    return found.sort(compareText);
  } catch (cause) {
    if (systemCode(cause) === "ENOENT") return [];
    throw ioFailure(`read ${folder}`, cause);
  }
}
