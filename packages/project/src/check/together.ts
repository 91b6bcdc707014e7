// What shows only when all of a client's servers are seen together, as the model sees them.
import type { Catalog } from "@capture-schemas/schema-core";
import { catalogTokens, findingId, groupsByKey, isJsonObject } from "@capture-schemas/schema-core/internal";
import { definitionsOf } from "../accept/definitions.ts";
import { withProxyPass } from "../accept/proxy-pass.ts";
import type { Config, SourceConfig } from "../config/config.ts";
import type { Outcome } from "../source/load-all.ts";
import { storedCatalog } from "../source/snapshot.ts";
import { serverOf } from "../source/source.ts";
import type { CheckFinding, ClientCheck } from "./result.ts";

/** One of a client's servers. */
type Member = { readonly out: string; readonly name: string; readonly catalog: Catalog };

/** A client source, with its servers in the order of its file. */
export type Client = {
  readonly out: string;
  readonly maxTotalTokens: number | undefined;
  readonly members: readonly Member[];
};

/** The clients of the sources that were listed. Snapshots stand in for their servers that were not picked, failed or are skipped. */
export async function clientsOf(
  config: Config,
  outcomes: readonly Outcome<SourceConfig>[],
): Promise<Client[]> {
  const clients: Client[] = [];
  const listed = config.sources.flatMap((source) =>
    "server" in source && source.server.state === "listed" ? { ...source, ...source.server } : [],
  );
  for (const [group, servers] of groupsByKey(listed, (server) => server.group)) {
    if (!outcomes.some(({ source }) => serverOf(source)?.group === group)) continue;
    const skipped = config.skipped?.filter((server) => server.group === group) ?? [];
    const members: Member[] = [];
    for (const server of [...servers, ...skipped]) {
      const live = outcomes.find(({ source }) => source.out === server.out)?.catalog;
      const snapshot = await storedCatalog(server);
      const catalog = live ? withProxyPass(live, snapshot) : snapshot;
      if (catalog) members.push({ out: server.out, name: server.name, catalog });
    }
    clients.push({ out: group, maxTotalTokens: servers[0].maxTotalTokens, members });
  }
  return clients;
}

export function totalTokens({ out, maxTotalTokens, members }: Client): ClientCheck {
  const servers = members
    .map((each) => ({ out: each.out, tokens: catalogTokens(each.catalog) }))
    .sort((a, b) => b.tokens - a.tokens);
  const tokens = servers.reduce((sum, server) => sum + server.tokens, 0);
  return {
    out,
    ok: tokens <= (maxTotalTokens ?? Infinity),
    tokens,
    ...(maxTotalTokens !== undefined && { maxTotalTokens }),
    servers,
  };
}

/** What is worth knowing of one server among the others. None of it fails a check, since any of it may be harmless. */
export function findingsAmong(source: SourceConfig, clients: readonly Client[]): CheckFinding[] {
  const server = serverOf(source);
  const members = clients.find(({ out }) => out === server?.group)?.members ?? [];
  const index = members.findIndex(({ out }) => out === source.out);
  const own = members[index];
  if (!server || !own) return [];
  const warning = (
    rule: CheckFinding["rule"],
    tool: string,
    message: string,
    ...facts: unknown[]
  ): CheckFinding => ({
    id: findingId(rule, own.name, tool, ...facts),
    rule,
    severity: "warning",
    tool,
    path: "",
    message,
  });
  const names = new Set(own.catalog.tools.map(({ name }) => name));
  // The first server that has a name keeps it, and each later one reports it.
  const earlier = members.slice(0, index).toReversed();
  const holders = new Map(
    earlier.flatMap((other) => other.catalog.tools.map(({ name }) => [name, other.name])),
  );
  const shared = [...names].flatMap((name) => {
    const other = holders.get(name);
    return other === undefined
      ? []
      : warning("shared-tool-name", name, `the server \`${other}\` has a tool of the same name`, other);
  });
  const foreign = members.flatMap(({ name: other, catalog }) =>
    catalog.tools.map(({ name }) => ({ name, other })),
  );
  const byName = groupsByKey(foreign, ({ name }) => name);
  const mentions = [...mentionsIn(own.catalog)].flatMap(([tool, words]) =>
    [...words]
      .flatMap((word) => (names.has(word) ? [] : (byName.get(word) ?? [])))
      .map(({ name, other }) =>
        warning(
          "names-other-tool",
          tool,
          `the text names \`${name}\`, a tool of the server \`${other}\``,
          other,
          name,
        ),
      ),
  );
  const floating =
    server.floating === undefined ? [] : [warning("floating-version", own.name, server.floating)];
  return [...mentions, ...shared, ...floating];
}

/** The words that could be a tool's name, for each tool, each prompt and the instructions. */
function mentionsIn(catalog: Catalog): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const { subject, tool, value } of definitionsOf(catalog)) {
    const label = subject === "instructions" ? subject : tool;
    const { texts, keys } = proseIn(value);
    const words = texts.flatMap(toolLikeWords).filter((word) => !keys.has(word));
    found.set(label, new Set([...(found.get(label) ?? []), ...words]));
  }
  return found;
}

/** The prose of a definition, and its keys. A text that names one of its own parameters means that. */
function proseIn(definition: unknown): { texts: string[]; keys: Set<string> } {
  const texts = typeof definition === "string" ? [definition] : [];
  const keys = new Set<string>();
  const queue = [definition];
  for (const node of queue) {
    if (!isJsonObject(node) && !Array.isArray(node)) continue;
    for (const [key, value] of Object.entries(node)) {
      keys.add(key);
      if (typeof value !== "string") queue.push(value);
      else if (key === "description" || key === "title") texts.push(value);
    }
  }
  return { texts, keys };
}

/** A plain word such as "search" counts only in backticks or before the word "tool". Clients put the server's name before a tool's. */
function toolLikeWords(text: string): string[] {
  const words = [...text.matchAll(/(`?)([\w-]+(?:\.[\w-]+)*)(?=(["']? tool\b)?)/g)]
    .filter(([, tick, word = "", asTool]) => tick || asTool || /[_.-]|[a-z][A-Z]/.test(word))
    .map(([, , word = ""]) => word);
  return words.flatMap((word) => [word, word.replace(/^.*__|^[\w-]+\.(?=\w+_)/, "")]);
}
