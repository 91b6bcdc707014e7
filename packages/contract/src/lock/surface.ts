import {
  isJsonObject,
  type JsonObject,
  ownValue,
  type ServerList,
  serverLists,
  withoutMeasures,
} from "@capture-schemas/schema-core/internal";
import { listOf, metaPrefix } from "../session/messages.ts";
import type { ListName, Stop, SurfaceFilter } from "../session/stage.ts";
import { isAmong, servedForm, storedForm } from "./forms.ts";
import { lockedOpening, lockedServerInfo } from "./opening.ts";
import { mayExpandTo, surelyExpandsTo } from "./templates.ts";
import { type LockView, noticeName, type Sighting } from "./view.ts";

const serverInfoKey = `${metaPrefix}serverInfo`;

/** Holds all that a server shows besides tools to the lock. */
export function lockedSurface(view: LockView): SurfaceFilter {
  const { masks } = view.settings;
  /** The templates that the server last listed and the lock lacks. */
  let newTemplates: readonly string[] = [];

  const definitionsOf = (list: ServerList["list"], name: unknown): readonly JsonObject[] | undefined => {
    const entries = view.locked.lists.get(list);
    return typeof name === "string" ? (entries?.get(name) ?? entries?.get(masks.mask(name))) : undefined;
  };

  /** Resources are data that moves, so they are held only if they were recorded, or if the server had none. */
  const covers = (list: ServerList["list"]): boolean => {
    const { server } = view.locked.catalog;
    return (
      list !== "resources" ||
      (server !== undefined && (server.resources !== undefined || !server.capabilities.resources))
    );
  };

  const list: SurfaceFilter["list"] = (kind, entries) => {
    const { key, subject } = serverLists.find((other) => other.list === kind) as ServerList;
    const [sightings, unlocked]: [Sighting[], string[]] = [[], []];
    const served = (kind === "resources" ? entries.map(withoutMeasures) : entries).flatMap((live) => {
      const name = ownValue(live, key);
      if (typeof name !== "string") return [];
      const [definitions = [], about] = [definitionsOf(kind, name), { subject, name: masks.mask(name) }];
      const [isLocked, [first]] = [isAmong(definitions, live, masks), definitions];
      sightings.push(
        isLocked
          ? about
          : { ...about, definition: storedForm(live, masks), withheld: first ? undefined : "new" },
      );
      if (!first) unlocked.push(name);
      return isLocked ? [live] : first ? [servedForm(first, live, masks)] : [];
    });
    if (kind === "resourceTemplates") newTemplates = unlocked;
    view.report(kind, sightings);
    // A client asks for no tools where a server has none, so the notice is a prompt there.
    const catalog = view.settings.catalog();
    const hasNoTools = catalog?.tools.length === 0 && !catalog.server?.capabilities.tools;
    return kind === "prompts" && hasNoTools && view.notice
      ? [...served, { name: noticeName, description: view.notice }]
      : served;
  };

  const judgePrompt = (name: unknown, args: unknown): Stop | undefined => {
    const definitions = definitionsOf("prompts", name);
    if (!definitions && name === noticeName && view.notice) return { answer: view.notice };
    if (!definitions) return view.refuse("The prompt is not in the reviewed lock.");
    const declared = definitions
      .flatMap((prompt) => [prompt.arguments].flat())
      .map((argument) => ownValue(argument, "name"));
    return Object.keys(args ?? {}).every((key) => declared.includes(key))
      ? undefined
      : view.refuse("The reviewed prompt does not declare one of these arguments.");
  };

  const judgeResource = (uri: unknown, listed: ReadonlySet<ListName>): Stop | undefined => {
    if (typeof uri !== "string" || !view.settings.catalog())
      return view.refuse("The resource could not be checked by the lock.");
    const spellings = [uri, masks.mask(uri)];
    const templates = Array.from(view.locked.lists.get("resourceTemplates")?.keys() ?? [], String);
    const isLocked = (template: string): boolean =>
      spellings.some((text) => text === template || surelyExpandsTo(template, text));
    if (definitionsOf("resources", uri) || templates.some(isLocked)) return undefined;
    if (!listed.has("resourceTemplates")) return { needs: "resourceTemplates" };
    return newTemplates.some((template) => mayExpandTo(template, uri))
      ? view.refuse("The resource's template is not in the reviewed lock.")
      : undefined;
  };

  return {
    covers,
    list,
    request(method, params, listed) {
      if (method === "prompts/get")
        return judgePrompt(ownValue(params, "name"), ownValue(params, "arguments"));
      if (method === "resources/read" || method === "resources/subscribe")
        return judgeResource(ownValue(params, "uri"), listed);
      if (method !== "completion/complete") return undefined;
      const ref = ownValue(params, "ref");
      return ownValue(ref, "type") === "ref/resource"
        ? judgeResource(ownValue(ref, "uri"), listed)
        : judgePrompt(ownValue(ref, "name"), undefined);
    },
    result(method, given) {
      if (method === "tools/call" && ownValue(given, "_meta") === undefined) return given;
      const result = isJsonObject(given) ? given : {};
      const { _meta: meta, resultType } = result;
      const _meta = ownValue(meta, serverInfoKey) !== undefined && {
        [serverInfoKey]: lockedServerInfo(view, ownValue(meta, serverInfoKey)),
      };
      const kind = listOf(method);
      const isOpening = method === "initialize" || method === "server/discover";
      if (!isOpening && !(kind === "tools" || (kind && covers(kind))))
        return _meta && isJsonObject(meta) ? { ...result, _meta: { ...meta, ..._meta } } : given;
      return {
        ...(kind ? { [kind]: result[kind] } : lockedOpening(view, result)),
        // A client that kept a list would not see a renewed lock.
        ...(resultType !== undefined && { resultType: "complete" }),
        ...((resultType ?? result.ttlMs) !== undefined && { ttlMs: 0, cacheScope: "private" }),
        ...(_meta && { _meta }),
      };
    },
  };
}
