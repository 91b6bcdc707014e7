import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import { aliasesOf, groupsByKey, isJsonObject } from "@capture-schemas/schema-core/internal";
import { orElse } from "../../schema/effort.ts";
import { uniqueBy } from "../../schema/sequences.ts";
import type { Finding } from "../change.ts";
import { isBlocking } from "../rules.ts";
import { quoted } from "../wording.ts";
import { aliasesPath, claimedOnce } from "./published.ts";
import { parameterNames, translated } from "./translate.ts";

type Compare = (before: JsonSchema, after: JsonSchema) => Finding[];

/** The changes to a tool's input as a caller meets them through its parameters' aliases. Undefined if none applies. */
export function throughAliases(before: Tool, after: Tool, compare: Compare): Finding[] | undefined {
  const [old, next] = [before.inputSchema, after.inputSchema];
  if (!isJsonObject(old) || !isJsonObject(next)) return undefined;
  const aliases = aliasesIn(after);
  if (aliases.size === 0) return undefined;
  const work = (): Finding[] | undefined => {
    const declared = parameterNames(old);
    const names = new Map([...aliases].filter(([former]) => declared.has(former)));
    if (names.size === 0) return undefined;

    // Where the old schema had several of a parameter's names, each takes its turn to stand for it.
    const rivals = groupsByKey(declared, (name) => names.get(name) ?? name);
    const turns = Math.max(...Array.from(names.values(), (name) => rivals.get(name)?.length ?? 1));
    const findings = Array.from({ length: turns }, (_, turn) => {
      const chosen = new Map(
        Array.from(rivals, ([name, all]) => [
          name,
          all.toSorted((a, b) => Number(b === name) - Number(a === name))[turn] ?? all[0],
        ]),
      );
      const hidden = new Set([...declared].filter((name) => chosen.get(names.get(name) ?? name) !== name));
      return compare(translated(old, names, hidden), next)
        .filter((finding) => finding.rule !== "respelled" && (turn === 0 || isBlocking(finding)))
        .map((finding) => withOldNames(finding, chosen));
    });
    return [
      ...Array.from(names, aliased),
      ...uniqueBy(findings.flat(), ({ path, message }) => path + message),
    ];
  };
  return orElse(work, () => undefined);
}

function aliased([former, name]: readonly [string, string]): Finding {
  const message = `${quoted(former)} is now called ${quoted(name)}, with an alias for the old name`;
  return { rule: "parameter-aliased", path: aliasesPath, message, values: [former, name] };
}

/** A witness must be a call that was valid before. */
function withOldNames(finding: Finding, oldNames: ReadonlyMap<string, string>): Finding {
  if (!isJsonObject(finding.witness)) return finding;
  const entries = Object.entries(finding.witness).map(([name, value]) => [oldNames.get(name) ?? name, value]);
  return { ...finding, witness: Object.fromEntries(entries) };
}

/** The aliases of parameters that came or went, other than those of a rename. */
export function parameterAliasFindings(before: Tool, after: Tool): Finding[] {
  const [olds, news] = [aliasesIn(before), aliasesIn(after)];
  if (olds.size + news.size === 0) return [];
  const [wasDeclared, isDeclared] = [declaredIn(before), declaredIn(after)];
  const targetOf = (name: string): string | undefined => (isDeclared.has(name) ? name : news.get(name));
  const lost = [...olds].flatMap(([former, name]): Finding[] => {
    const target = targetOf(name);
    // The loss of the parameter itself says it all.
    if (target === undefined || target === targetOf(former)) return [];
    const message = `${quoted(former)} is no longer an alias of ${quoted(target)}`;
    const alias = isDeclared.has(former) ? undefined : { parameters: { [target]: [former] } };
    return [{ rule: "alias-removed", path: aliasesPath, message, values: [former, name], alias }];
  });
  const gained = [...news]
    .filter(([former]) => !olds.has(former) && !wasDeclared.has(former))
    .map(([former, name]): Finding => {
      const message = `${quoted(former)} is now an alias of ${quoted(name)}`;
      return { rule: "alias-added", path: aliasesPath, message, values: [former, name] };
    });
  return [...lost, ...gained];
}

function declaredIn({ inputSchema }: Tool): Set<string> {
  return orElse(
    () => parameterNames(isJsonObject(inputSchema) ? inputSchema : {}),
    () => new Set(),
  );
}

/** Each former name with the parameter that it leads to. A name that the tool declares itself is no alias. */
function aliasesIn(tool: Tool): Map<string, string> {
  const claims = claimedOnce(aliasesOf(tool).parameters);
  if (claims.size === 0) return claims;
  const declared = declaredIn(tool);
  return new Map([...claims].filter(([former, name]) => declared.has(name) && !declared.has(former)));
}
