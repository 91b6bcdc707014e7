import type { Tool } from "@capture-schemas/schema-core";
import { jsonEqual, ownValue, toPointer } from "@capture-schemas/schema-core/internal";
import type { Finding } from "../change.ts";
import { said, saidOfWhole, type Verb } from "../clause.ts";
import { type FieldEdit, fieldFinding, respelling } from "./fields.ts";

/** What MCP and MCP Apps take these fields to be when they are not set. */
const defaults: Readonly<Record<string, unknown>> = {
  "/annotations/readOnlyHint": false,
  "/annotations/destructiveHint": true,
  "/annotations/idempotentHint": false,
  "/annotations/openWorldHint": true,
  "/execution/taskSupport": "forbidden",
  "/_meta/ui/visibility": ["app", "model"],
};

/** What a hint claims once it leaves its default, which is always the more careful value. */
const claims: Readonly<Record<string, string>> = {
  "/annotations/readOnlyHint": "is read-only",
  "/annotations/destructiveHint": "destroys nothing",
  "/annotations/idempotentHint": "is safe to repeat",
  "/annotations/openWorldHint": "stays within a closed world",
};

const writersOnly = new Set(["/annotations/destructiveHint", "/annotations/idempotentHint"]);

const isReadOnly = ({ annotations }: Tool): boolean => ownValue(annotations, "readOnlyHint") === true;

/** An edit to a field of a tool other than its schemas, judged by what the protocol makes of it. */
export function protocolFinding(edit: FieldEdit, before: Tool, after: Tool): Finding {
  const path = toPointer(edit.path);
  const rule = edit.path[0] === "annotations" ? "annotation-changed" : "tool-field-changed";
  const plain = fieldFinding(edit, rule);
  if (path === "/defer_loading" && edit.after === true)
    return { rule: "tool-deferred", path, ...saidOfWhole("tool", "is now deferred") };
  const [old, next] = [edit.before, edit.after].map((value) =>
    Array.isArray(value) && path in defaults ? value.map(String).sort() : (value ?? defaults[path]),
  );
  if (plain.rule !== rule || !(path in defaults)) return plain;
  if (jsonEqual(old, next)) return respelling(edit, "is at its default before and after");
  if (writersOnly.has(path) && isReadOnly(after))
    return respelling(edit, "changed, and means nothing on a read-only tool");

  // A tool that was read-only looks no safer for any hint about how it writes.
  if (writersOnly.has(path) && isReadOnly(before) && next !== defaults[path]) return plain;

  const about = { path, values: [old, next] };
  const claim = claims[path];
  if (claim && typeof old === "boolean" && typeof next === "boolean") {
    const complement = `${claim} (\`${edit.path[1]}\` is ${edit.after === next ? next : "not set"})`;
    const says = (verb: Verb) => said({ subject: "the tool", subjects: "each", verb, complement });
    return next === defaults[path]
      ? { rule, ...says("no longer says that it"), ...about }
      : { rule: "hint-looks-safer", ...says("now says that it"), ...about };
  }
  if (path === "/execution/taskSupport" && next === "required") {
    const message = 'the tool must now be called as a task, since `execution.taskSupport` is "required"';
    return { rule: "task-required", message, ...about };
  }
  if (path === "/execution/taskSupport" && next === "forbidden")
    return { rule: "task-forbidden", message: "the tool can no longer be called as a task", ...about };
  if (path === "/_meta/ui/visibility" && Array.isArray(old) && Array.isArray(next)) {
    const message = 'the tool is hidden from the model, since `_meta.ui.visibility` lacks "model"';
    if (old.includes("model") && !next.includes("model")) return { rule: "tool-hidden", message, ...about };
  }
  return plain;
}
