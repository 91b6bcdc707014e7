import { jsonText, printable } from "@capture-schemas/schema-core/internal";
import picocolors from "picocolors";
import { io, type Output } from "../io.ts";

export { jsonText, printable };

/** Outside text whose line breaks matter, such as a server's stderr. */
export function printableLines(text: string): string {
  return text.split(/\r?\n/).map(printable).join("\n");
}

export type Colors = ReturnType<typeof picocolors.createColors>;

export const noColors: Colors = picocolors.createColors(false);

export function colorsOf(stream: Output): Colors {
  return picocolors.createColors(Boolean(stream.isTTY && stream.hasColors?.()));
}

/** Writes a result to stdout, ending in one newline. */
export function print(text: string): void {
  if (text !== "") io().stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** Says on stderr how the work is going. */
export function progress(message: string): void {
  io().stderr.write(`${printable(message)}\n`);
}

export function warn(message: string): void {
  io().stderr.write(`${colorsOf(io().stderr).yellow("warning:")} ${printable(message)}\n`);
}
