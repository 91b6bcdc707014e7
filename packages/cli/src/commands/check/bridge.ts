import type { Audit } from "@capture-schemas/annotations";
import type { LintResult } from "@capture-schemas/contract";
import type { Block } from "../../output/document.ts";
import type { PlacedCatalog } from "../../output/github.ts";
import { findingsReport } from "../annotate/report.ts";
import { lintReport } from "../lint/report.ts";

const asBlocks = (text: string): Block[] => [{ lines: text.split("\n") }];

export function lintBlocks(lint: LintResult, placed: Parameters<typeof lintReport>[2]): Block[] {
  return asBlocks(lintReport(lint, "text", placed, true));
}

export function findingBlocks(audit: Audit, placed: PlacedCatalog): Block[] {
  return asBlocks(findingsReport(audit, "text", placed));
}
