import type { JsonSchema, Tool } from "@capture-schemas/schema-core";
import { aliasesOf, groupsByKey, isDeprecated, isJsonObject } from "@capture-schemas/schema-core/internal";
import { orElse } from "../../schema/effort.ts";
import { uniqueBy } from "../../schema/sequences.ts";
import type { Finding } from "../change.ts";
import { isBlocking } from "../rules.ts";
import { quoted } from "../wording.ts";
import { aliasesPath, claimedOnce } from "./published.ts";
import { parametersOf, translated } from "./translate.ts";

type Compare = (before: JsonSchema, after: JsonSchema) => Finding[];

/** The changes to a tool's input as a caller meets them through its parameters' aliases. Undefined if none applies. */
export function throughAliases(before: Tool, after: Tool, compare: Compare): Finding[] | undefined {
  const [old, next] = [before.inputSchema, after.inputSchema];
  if (!isJsonObject(old) || !isJsonObject(next)) return undefined;
  const aliases = aliasesIn(after);
  if (aliases.size === 0) return undefined;
  const work = (): Finding[] | undefined => {
    const declared = parametersOf(old);
    const isCurrent = (name: string): boolean => !isDeprecated(declared.get(name));
    // An alias cannot merge two parameters, since a call may have given both. Deprecated names may join another.
    const families = [...groupsByKey(declared.keys(), (name) => aliases.get(name) ?? name)].filter(
      ([, members]) => members.some((name) => aliases.has(name)) && members.filter(isCurrent).length <= 1,
    );
    if (families.length === 0) return undefined;
    const names = new Map(
      [...aliases].filter(([former]) => families.some(([, members]) => members.includes(former))),
    );

    // Each name of a family takes its turn to stand for the parameter, the current one first.
    const turns = Math.max(...families.map(([, members]) => members.length));
    const findings = Array.from({ length: turns }, (_, turn) => {
      const chosen = new Map(
        families.map(([name, members]) => [
          name,
          members.toSorted((a, b) => Number(isCurrent(b)) - Number(isCurrent(a)))[turn] ?? members[0],
        ]),
      );
      const hidden = families.flatMap(([name, members]) =>
        members.filter((member) => member !== chosen.get(name)),
      );
      return compare(translated(old, names, new Set(hidden)), next)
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
    () => new Set(parametersOf(isJsonObject(inputSchema) ? inputSchema : {}).keys()),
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
