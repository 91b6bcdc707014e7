import { type Peer, Refusal } from "@capture-schemas/connect/mcp";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  errorCodes,
  jsonEqual,
  type JsonObject,
  withoutMeasures,
} from "@capture-schemas/schema-core/internal";
import { allPages } from "./pages.ts";

/** A list's entries as they came, or why the server would not give them. */
type FurtherList = readonly unknown[] | { readonly refused: string };

export type Lists = {
  readonly tools: readonly unknown[];
  readonly prompts: FurtherList;
  readonly resourceTemplates: FurtherList;
  readonly resources: FurtherList | undefined;
};

/** A server is taken to have settled once it has been quiet for this long. */
export const quietMs = 250;

/**
 * Reads the lists until they are settled: a server may change them after it has asked for our roots, or announce a
 * change. One that does neither within `patienceMs` of its answers is read once.
 */
export async function settledLists(
  peer: Peer,
  read: () => Promise<Lists>,
  patienceMs: number,
  expectedSigns = 1,
): Promise<Lists> {
  let lists = await read();
  for (const until = Date.now() + patienceMs; peer.signsOfChange < expectedSigns && Date.now() < until;)
    await peer.nextSignOfChange(until - Date.now());
  for (let seen = 0, readings = 1; peer.signsOfChange !== seen; readings++) {
    if (readings === 4) {
      throw new CaptureSchemasError(
        "SOURCE_FAILED",
        "The server's list changed each time that it was read.",
        {
          remedy:
            "Make the server list the same things each time. A time or a counter in them is a common cause.",
        },
      );
    }
    // The wait for quiet has a limit, since some servers never stop sending.
    for (const until = Date.now() + 8 * quietMs; peer.signsOfChange !== seen;) {
      seen = peer.signsOfChange;
      if (Date.now() < until) await peer.nextSignOfChange(quietMs);
    }
    const earlier = lists;
    lists = await read();
    if (jsonEqual(lists, earlier)) break;
  }
  return lists;
}

/** Reads all the lists side by side. Only a failure to list the tools is fatal. */
export async function readLists(peer: Peer, offered: JsonObject, withResources: boolean): Promise<Lists> {
  const further = async (method: string, field: string, capability: string): Promise<FurtherList> => {
    try {
      return offered[capability] ? await allPages(peer, method, field) : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Templates have no capability of their own.
      return field === "resourceTemplates" && isUnknownMethod(error) ? [] : { refused: error.message };
    }
  };
  const [tools, prompts, resourceTemplates, resources] = await Promise.all([
    // Some servers have tools that they do not advertise.
    allPages(peer, "tools/list", "tools").catch((error: unknown) => {
      if (isUnknownMethod(error) && !offered.tools) return [];
      throw error;
    }),
    further("prompts/list", "prompts", "prompts"),
    further("resources/templates/list", "resourceTemplates", "resources"),
    withResources ? further("resources/list", "resources", "resources") : undefined,
  ]);
  return {
    tools,
    prompts,
    resourceTemplates,
    resources: Array.isArray(resources) ? resources.map(withoutMeasures) : resources,
  };
}

function isUnknownMethod(error: unknown): boolean {
  return error instanceof Refusal && error.code === errorCodes.methodNotFound;
}
