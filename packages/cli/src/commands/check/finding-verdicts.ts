import { type ClientCheck, findingPlacer, serverOf } from "@capture-schemas/project/internal";
import type { Finding } from "@capture-schemas/schema-core";
import { groupBy, ownValue, plural } from "@capture-schemas/schema-core/internal";
import { budgetBlocks, budgetSummary } from "../../output/budget.ts";
import { type Block, inOrder, nameList, type Text } from "../../output/document.ts";
import { acceptBlocks } from "../../output/ignoring.ts";
import { findingBlocks } from "../annotate/document.ts";
import { lintBlocks } from "../lint/report.ts";
import { failedIf, type Listed, type Verdict } from "./verdict.ts";

type Rated = Finding & { readonly severity: "error" | "warning" };

/** The verdicts on a source's tools as they are now. */
export function findingVerdicts(listed: Listed): Verdict[] {
  const { source, placed, check } = listed;
  const known = new Set(check.known);
  const onlyNew = <R extends { findings: readonly Finding[] }>(
    result: R | undefined,
  ): (R & { known: number }) | undefined => {
    const findings = result?.findings.filter(({ id }) => !known.has(id)) ?? [];
    return result && { ...result, findings, known: result.findings.length - findings.length };
  };
  const [lint, audit] = [onlyNew(listed.lint), onlyNew(listed.audit)];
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
  return [...verdicts, ...variantVerdicts(listed)];
}

function variantVerdicts(listed: Listed): Verdict[] {
  const { source, placed, check } = listed;
  return (check.variants ?? []).flatMap(({ name, readOnly, budget }) => {
    const about = { subject: check.out, check: `variant ${name}` };
    const verdicts: Verdict[] = [];
    if (readOnly) {
      const faults = check.findings?.filter(({ pass }) => pass === name) ?? [];
      const ignored = check.ignored?.filter(
        (each) => each.rule === "not-read-only" && ownValue(each, "pass") === name,
      ).length;
      const state =
        faults.length > 0 ? `${plural(faults.length, "tool is", "tools are")} not read-only` : "read-only";
      const advice = {
        lines: ["Take such a tool out of the variant, or declare the hint if the tool changes nothing."],
      };
      const details =
        faults.length > 0 ? [...plainBlocks(faults, listed), advice, ...acceptBlocks(faults, source)] : [];
      verdicts.push({
        ...about,
        result: failedIf(faults.length > 0),
        summary: ignored ? `${state}, ${ignored} ignored` : state,
        details,
      });
    }
    if (budget) {
      const details = budget.ok ? [] : budgetBlocks(budget, placed);
      verdicts.push({ ...about, result: failedIf(!budget.ok), summary: budgetSummary(budget), details });
    }
    return verdicts;
  });
}

function verdictOn(
  name: string,
  { source, check: { out, against, failing = [] } }: Listed,
  { findings, ignored, known }: { findings: readonly Rated[]; ignored: readonly Finding[]; known: number },
  blocks: readonly Block[],
): Verdict {
  const errors = findings.filter(({ severity }) => severity === "error");
  const failingIds = new Set(failing);
  const faults = errors.filter(({ id }) => failingIds.has(id));
  const qualifier = known > 0 ? "new " : "";
  const summary = [
    findings.length === 0
      ? `no ${qualifier}findings`
      : `has ${qualifier}${errors.length > 0 ? "errors" : "warnings"}`,
    ...(known > 0 ? [`${known} already in ${against?.ref}`] : []),
    ...(ignored.length > 0 ? [`${ignored.length} ignored`] : []),
  ].join(", ");
  return {
    result: faults.length > 0 ? "failed" : errors.length > 0 ? "warning" : "ok",
    check: name,
    subject: out,
    summary,
    details:
      findings.length > 0
        ? [
            ...inOrder(blocks, 1).map((block) => ({ ...block, prominence: 0 })),
            ...acceptBlocks(faults, source),
          ]
        : [],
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
