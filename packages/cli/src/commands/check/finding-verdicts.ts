import { type ClientCheck, findingPlacer, serverOf } from "@capture-schemas/project/internal";
import type { Finding } from "@capture-schemas/schema-core";
import { groupBy, plural } from "@capture-schemas/schema-core/internal";
import { budgetBlocks, budgetSummary } from "../../output/budget.ts";
import { type Block, nameList, type Text } from "../../output/document.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { findingBlocks } from "../annotate/document.ts";
import { lintBlocks } from "../lint/report.ts";
import { failedIf, type Listed, type Verdict } from "./verdict.ts";

type Rated = Finding & { readonly severity: "error" | "warning" };

/** The verdicts on a source's tools as they are now. */
export function findingVerdicts(listed: Listed): Verdict[] {
  const { source, lint, audit, placed, check } = listed;
  const { out: subject, budget, findings = [] } = check;
  const isUsers = serverOf(source) !== undefined;
  const verdicts: Verdict[] = [];
  // The reports of lint and the audit say how to mend each finding, which only a server's author can do.
  if (lint) {
    const linted = { ...placed, location: subject, targets: source.lint?.targets };
    verdicts.push(
      verdictOn(
        "lint",
        listed,
        lint,
        isUsers ? plainBlocks(lint.findings, listed) : lintBlocks(lint, linted),
      ),
    );
  }
  if (audit)
    verdicts.push(
      verdictOn(
        "annotations",
        listed,
        audit,
        isUsers ? plainBlocks(audit.findings, listed) : findingBlocks(audit, placed),
      ),
    );
  if (isUsers && findings.length > 0) {
    const summary = groupBy(findings, ({ rule }) => [rule])
      .map(([{ rule }]) => rule)
      .join(", ");
    verdicts.push({
      result: "warning",
      check: "server",
      subject,
      summary,
      details: plainBlocks(findings, listed),
    });
  }
  if (budget) {
    const details = budget.ok
      ? []
      : budgetBlocks(budget, placed, isUsers ? "Hide the tools that you do not need" : undefined);
    verdicts.push({
      result: failedIf(!budget.ok),
      check: "tokens",
      subject,
      summary: budgetSummary(budget),
      details,
    });
  }
  return verdicts;
}

function verdictOn(
  name: string,
  { source, check: { out, failing = [] } }: Listed,
  { findings, ignored }: { findings: readonly Rated[]; ignored: readonly Finding[] },
  blocks: readonly Block[],
): Verdict {
  const errors = findings.filter(({ severity }) => severity === "error");
  const failingIds = new Set(failing);
  const faults = errors.filter(({ id }) => failingIds.has(id));
  const state = findings.length === 0 ? "no findings" : errors.length > 0 ? "has errors" : "has warnings";
  return {
    result: faults.length > 0 ? "failed" : errors.length > 0 ? "warning" : "ok",
    check: name,
    subject: out,
    summary: ignored.length > 0 ? `${state}, ${ignored.length} ignored` : state,
    details: findings.length > 0 ? [...blocks, ...acceptBlocks(faults, source)] : [],
  };
}

/** Each message once, with the tools that it is about. */
function plainBlocks(findings: readonly Rated[], { placed, check: { failing = [] } }: Listed): Block[] {
  const groups = groupBy(findings, ({ rule, message }) => [rule, message]).map((alike) => {
    const tools = [...new Set(alike.flatMap(({ tool }) => tool ?? []))];
    const text: Text = [nameList(tools), tools.length > 0 ? ": " : "", { message: alike[0].message }];
    return { first: alike[0], text };
  });
  return [
    {
      items: groups.map(({ first, text }) => ({ text: [text, { tag: first.rule }] })),
      annotations: () => {
        const place = findingPlacer(placed);
        return groups.map(({ first, text }) => ({
          level: failing.includes(first.id) ? "error" : "warning",
          title: first.rule,
          lines: [text],
          ...place(first),
        }));
      },
    },
  ];
}

/** What all of a client's servers cost in each request. */
export function totalVerdict(
  { out, ok, tokens, maxTotalTokens, servers }: ClientCheck,
  config: string,
): Verdict {
  const cost =
    maxTotalTokens === undefined
      ? `about ${plural(tokens, "token")}`
      : budgetSummary({ ok, tokens, maxTokens: maxTotalTokens });
  const summary = `${plural(servers.length, "server")}, ${cost}`;
  const verdict = { result: failedIf(!ok), check: "tokens", subject: out, summary };
  if (ok) return verdict;
  const message = `Together the servers cost ${cost}. Disable a server, hide the tools that you do not need, or raise the budget:`;
  const rows = servers.map((server) => [plural(server.tokens, "token"), { code: server.out }]);
  return {
    ...verdict,
    details: [{ lines: [message] }, { header: ["Cost", "Server"], rows }],
    annotation: { level: "error", title: "Token budget", lines: [summary], file: config, line: 1 },
  };
}
