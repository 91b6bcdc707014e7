import { expect } from "vitest";

/** Matches the coded error whose message holds `text`. */
export function codedError(code: string, text: string | RegExp = "") {
  const message = typeof text === "string" ? expect.stringContaining(text) : expect.stringMatching(text);
  return { code, message, remedy: expect.stringMatching(/\S/) };
}
