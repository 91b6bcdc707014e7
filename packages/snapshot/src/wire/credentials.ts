import type { Tool } from "@capture-schemas/schema-core";
import {
  isIssuedKey,
  isJsonObject,
  isSecretByName,
  isSecretName,
  type JsonObject,
  looksSecret,
  ownValue,
  redacted,
  replaceSecrets,
} from "@capture-schemas/schema-core/internal";

/** Fields that hold the caller's values under names of the caller's choice. */
const callersValues = /(?:headers|auth|^env)$/i;
/** Beside a credential, these say what it is for. */
const label = /^(?:name|description|domain|type|auth_?type)$/i;

/**
 * A provider's built-in tool carries the caller's access to whatever it reaches, which belongs to the request.
 * The rules go by names and forms, so that they hold for built-ins that are not known here. A function is left alone.
 */
export function withoutCredentials(tool: Tool): Tool {
  const { type, inputSchema, description } = tool;
  const isDefined = typeof type !== "string" && (inputSchema ?? description) !== undefined;
  if (isDefined || type === "function" || type === "custom") return tool;
  return { ...inObject(type === "mcp" ? withoutServerAccess(tool) : tool, false), name: tool.name };
}

function withoutServerAccess({ authorization: _token, headers: _headers, ...tool }: JsonObject): JsonObject {
  if (typeof tool.server_url !== "string") return tool;
  const address = tool.server_url.replace(/(?<=\/\/)[^/]*@|\?.*/gs, "");
  return {
    ...tool,
    server_url: address.replace(/[^/]+/g, (part) => (looksSecret("", part) ? redacted : part)),
  };
}

function inObject(object: JsonObject, isSecret: boolean): JsonObject {
  // In `{ key, value }`, as in a search's filter, the key is the value's name.
  const pairName = "value" in object ? (object.key ?? object.name) : undefined;
  const fields = Object.entries(object).map(([field, value]) => {
    if (value === pairName || (label.test(field) && typeof value === "string") || isSchema(value))
      return [field, value];
    const name = field === "value" && typeof pairName === "string" ? pairName : field;
    return [field, inValue(name, value, isSecret || isSecretName(name) || callersValues.test(name))];
  });
  return Object.fromEntries(fields);
}

function inValue(name: string, value: unknown, isSecret: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => inValue(name, item, isSecret));
  if (isJsonObject(value)) return inObject(value, isSecret);
  if (typeof value !== "string") return value;
  if (isSecret) return redacted;
  // The ids of files, stores and containers look random too, so only a URL's parts are judged by that.
  return replaceSecrets(name, value, (part, key) =>
    /^\S+:\/\/\S+$/.test(value) || isSecretByName(key, part) || isIssuedKey(part) || /^bearer /i.test(value)
      ? redacted
      : part,
  );
}

/** A schema's `password` is a parameter's name, and holds none. */
function isSchema(value: unknown): boolean {
  return ownValue(value, "type") === "object" && isJsonObject(ownValue(value, "properties"));
}
