import type { Catalog, Pass, ServerSurface } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject, ownValue, toPointer } from "@capture-schemas/schema-core/internal";
import { fieldEdits, fieldFinding, keysOf } from "./fields.ts";
import type { ChangeSubject, Finding, ToolFinding } from "../change.ts";
import { proseFinding } from "./notes.ts";
import { said, saidOfWhole, type Verb } from "../clause.ts";
import { type DiffRule, isBlocking } from "../rules.ts";
import type { PassMatching } from "../match-passes.ts";
import { valueEdit } from "../summary/text-edit.ts";
import { argumentFindings } from "./prompt-arguments.ts";

const lists = [
  { list: "prompts", key: "name", subject: "prompt", noun: "prompt", gone: "prompt-removed" },
  {
    list: "resourceTemplates",
    key: "uriTemplate",
    subject: "resourceTemplate",
    noun: "resource template",
    gone: "resource-template-removed",
  },
  { list: "resources", key: "uri", subject: "resource", noun: "resource", gone: "resource-removed" },
] as const;

/**
 * What only one of two catalogs records, and is then not compared: a list of a server, all of it but its tools,
 * which pass shows what, or an agent's system prompt.
 */
export type Uncompared = "server" | "systemPrompt" | "passes" | (typeof lists)[number]["list"];

export function uncomparedIn(before: Catalog, after: Catalog, { pairs }: PassMatching): Uncompared[] {
  const [old, next] = [before.server, after.server];
  if (!old || !next)
    return (["server", "systemPrompt"] as const).filter(
      (part) => (before[part] === undefined) !== (after[part] === undefined),
    );
  const hadEntries = lists.some(({ list }) => old[list]?.length);
  return [
    ...lists.map(({ list }) => list).filter((list) => !old[list] !== !next[list]),
    ...(hadEntries && pairs.some(([a, b]) => !a.server && b.server) ? (["passes"] as const) : []),
  ];
}

/** Changes in what a server shows besides its tools, as a whole and in each pass. */
export function serverFindings(
  before: Catalog,
  after: Catalog,
  { pairs, dropped, added }: PassMatching,
): ToolFinding[] {
  const [old, next] = [before.server, after.server];
  if (!old || after.schemasOnly) return [];
  if (!next) return lists.flatMap((kind) => listFindings(kind, old, { capabilities: {} }));
  const inPass = (a: Pass | undefined, b: Pass): ToolFinding[] =>
    [
      ...((a?.instructions ?? b.instructions) === undefined
        ? []
        : instructionFindings(a?.instructions ?? old.instructions, b.instructions ?? next.instructions)),
      ...(a?.server && b.server ? shownFindings(a.server, b.server) : []),
    ].map((finding) => ({ ...finding, pass: b.name }));
  const general = shownFindings(old, next);
  return [
    ...instructionFindings(old.instructions, next.instructions),
    ...general,
    ...lostByAll(old, pairs, general),
    ...pairs.flatMap(([a, b]) => inPass(a, b)),
    ...dropped.flatMap(([{ name: pass, server }, fallback]) =>
      (server && fallback?.server ? shownFindings(server, fallback.server) : [])
        .filter(isBlocking)
        .map((finding) => ({ ...finding, pass })),
    ),
    ...added.flatMap((pass) => inPass(undefined, pass)),
  ];
}

function shownFindings(old: ServerSurface, next: ServerSurface): ToolFinding[] {
  return [...capabilityFindings(old, next), ...lists.flatMap((kind) => listFindings(kind, old, next))];
}

/**
 * An older lock says only that one of its passes showed an entry. If none of them still does, that is a break, even
 * where a new pass keeps the entry in the catalog.
 */
function lostByAll(
  old: ServerSurface,
  pairs: PassMatching["pairs"],
  general: readonly ToolFinding[],
): ToolFinding[] {
  const entriesIn = (findings: readonly ToolFinding[]): Set<string> => new Set(findings.map(entryOf));
  const losses = pairs.map(([a, { name: pass, server }]) =>
    (!a.server && server ? shownFindings(old, server) : [])
      .filter(isBlocking)
      .map((finding) => ({ ...finding, pass })),
  );
  const [reported, lostByPass] = [entriesIn(general.filter(isBlocking)), losses.map(entriesIn)];
  return losses
    .flat()
    .filter((loss) => !reported.has(entryOf(loss)) && lostByPass.every((lost) => lost.has(entryOf(loss))));
}

const entryOf = ({ subject, tool }: ToolFinding): string => `${subject} ${tool}`;

/** The change to an agent's system prompt, if both catalogs have one. */
export function systemPromptFindings(
  { systemPrompt: old }: Catalog,
  { systemPrompt: next }: Catalog,
): ToolFinding[] {
  if (old === undefined || next === undefined || old === next) return [];
  const edit = valueEdit("the system prompt", old, next);
  return about("systemPrompt", "", [proseFinding("system-prompt-changed", "/systemPrompt", edit)]);
}

const about = (subject: ChangeSubject, tool: string, findings: readonly Finding[]): ToolFinding[] =>
  findings.map((finding) => ({ ...finding, tool, subject }));

function instructionFindings(old = "", next = ""): ToolFinding[] {
  if (old === next) return [];
  const edit = valueEdit("the text of the instructions", old || undefined, next || undefined);
  return about("instructions", "", [proseFinding("instructions-changed", "/instructions", edit)]);
}

function capabilityFindings(
  { capabilities: old }: ServerSurface,
  { capabilities: next }: ServerSurface,
): ToolFinding[] {
  // A flag that is false says the same as none.
  const stated = (value: unknown): unknown => (value === false ? undefined : (value ?? undefined));
  return keysOf(old, next).flatMap((name) => {
    const [was, is] = [stated(ownValue(old, name)), stated(ownValue(next, name))];
    const path = toPointer([name]);
    const holdsOthers = name === "experimental" || name === "extensions";
    if (!holdsOthers && (was === undefined) !== (is === undefined)) {
      const [rule, verb] =
        is === undefined
          ? (["capability-removed", "is gone"] as const)
          : (["server-feature-added", "is new"] as const);
      const wording = said({ subject: "the capability", subjects: "the capabilities", verb });
      return about("capability", name, [{ rule, path, ...wording }]);
    }
    const edits = fieldEdits([name], was ?? {}, is ?? {}).filter(
      ({ before, after }) => stated(before) !== stated(after),
    );
    return about(
      "capability",
      name,
      edits.map((edit) => fieldFinding(edit, "server-field-changed")),
    );
  });
}

function listFindings(
  { list, key, subject, noun, gone }: (typeof lists)[number],
  before: ServerSurface,
  after: ServerSurface,
): ToolFinding[] {
  const [olds, news] = [before[list], after[list]].map(
    (items: readonly JsonObject[] | undefined) =>
      items && new Map(items.filter(isJsonObject).map((item) => [String(item[key]), item])),
  );
  if (!olds) return [];
  if (!news) {
    const wording = saidOfWhole(noun, "may be gone", "(the list is no longer recorded)");
    return [...olds.keys()].flatMap((name) =>
      about(subject, name, [{ rule: "list-unrecorded", path: "", ...wording }]),
    );
  }
  const whole = (rule: DiffRule, verb: Verb): Finding[] => [{ rule, path: "", ...saidOfWhole(noun, verb) }];
  const compare = (old: JsonObject | undefined, next: JsonObject | undefined): Finding[] => {
    if (!old || !next) return old ? whole(gone, "is gone") : whole("server-feature-added", "is new");
    return fieldEdits([], old, next).flatMap((edit) =>
      subject === "prompt" && edit.path.join() === "arguments"
        ? argumentFindings(edit)
        : fieldFinding(edit, "server-field-changed"),
    );
  };
  return [...new Set([...olds.keys(), ...news.keys()])].flatMap((name) =>
    about(subject, name, compare(olds.get(name), news.get(name))),
  );
}
