import type { Checked, PlacedCatalog, SourceConfig } from "@capture-schemas/project/internal";
import type { Catalog } from "@capture-schemas/schema-core";
import type { Annotation, Block } from "../../output/document.ts";

/** A source that was listed, with the files in which its findings are placed. */
export type Listed = Checked & {
  readonly source: SourceConfig;
  readonly catalog: Catalog;
  readonly placed: PlacedCatalog;
};

/** One line of the overview, and what stands behind it. */
export type Verdict = {
  readonly result: "ok" | "warning" | "failed";
  readonly check: string;
  /** A folder or a file. */
  readonly subject: string;
  readonly summary: string;
  readonly details?: readonly Block[] | undefined;
  /** For GitHub, where no detail says it. */
  readonly annotation?: Annotation | undefined;
  /** The sentence that says how to bring it up to date, if it is out of date. */
  readonly cure?: string | undefined;
};

export const howToRefresh = 'Run "capture-schemas" and commit the result.';

export function failedIf(fails: boolean): Verdict["result"] {
  return fails ? "failed" : "ok";
}

export function outOfDate(
  subject: string,
  cure: string,
  file: string,
  line = 1,
): Pick<Verdict, "annotation" | "cure"> {
  return {
    cure,
    annotation: {
      level: "error",
      title: "Out of date",
      lines: [`${subject} is out of date. ${cure}`],
      file,
      line,
    },
  };
}
