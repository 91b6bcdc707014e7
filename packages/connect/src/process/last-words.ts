import { stripVTControlCharacters } from "node:util";
import type { Child } from "./child.ts";

/** The end of a program's output, to append to a message. Masks go on before the cut, which could split a secret. */
export function lastWords(child: Child, mask: (text: string) => string = (text) => text): string {
  const output = child.output();
  const stream = output.stderr.trim() === "" ? "stdout" : "stderr";
  const lines = mask(stripVTControlCharacters(output[stream])).trim().slice(-2000).split(/\r?\n/).slice(-20);
  return lines.join("") === ""
    ? ""
    : ` The end of its ${stream}:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
