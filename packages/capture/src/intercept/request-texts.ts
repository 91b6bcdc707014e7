import { type JsonObject, ownValue } from "@capture-schemas/schema-core/internal";

/** A piece of text that a request shows the model. */
export type RequestText = { readonly text: string; readonly role: "system" | "user" };

// Claude Code puts a header with its version and a checksum among its system text.
const billingHeader = /^x-anthropic-billing-header:/;

/** The system text and the user's messages of a request in any provider's format, in the order that a model reads them. */
export function requestTexts(body: JsonObject): RequestText[] {
  const system = [body.system, body.instructions, body.systemInstruction, body.system_instruction];
  const messages = [body.messages, body.input, body.contents].filter(Array.isArray).flat();
  return [{ role: "system", content: system }, ...messages]
    .flatMap((message): RequestText[] => {
      const role = String(ownValue(message, "role"));
      if (!["system", "developer", "user"].includes(role)) return [];
      return textsIn(message).map((text) => ({ text, role: role === "user" ? role : "system" }));
    })
    .filter(({ text }) => text.trim() !== "" && !billingHeader.test(text));
}

function textsIn(content: unknown): string[] {
  if (typeof content === "string") return [content];
  if (Array.isArray(content)) return content.flatMap(textsIn);
  const inner = ownValue(content, "text") ?? ownValue(content, "content") ?? ownValue(content, "parts");
  return inner === undefined ? [] : textsIn(inner);
}
