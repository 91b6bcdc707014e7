import { signIn, type SignInOptions } from "@capture-schemas/capture";
import { interruptible } from "../../interrupt.ts";
import { printResult, type ReportFormat } from "../../output/print-result.ts";
import { progress, warn } from "../../output/terminal.ts";
import { openBrowser } from "./browser.ts";

type LoginFlags = Omit<SignInOptions, "url" | "open"> & {
  readonly scope?: readonly string[];
  readonly timeout?: number;
  readonly format: ReportFormat;
};

export async function runLogin(
  url: string,
  { scope, timeout, format, ...client }: LoginFlags,
): Promise<void> {
  const open = (address: string): void => {
    progress("To sign in, open this address in a browser on this machine:");
    progress(address);
    openBrowser(address);
  };
  const result = await interruptible((signal) =>
    signIn({ ...client, url, scopes: scope, timeoutSeconds: timeout, open, signal, onWarning: warn }),
  );
  const { server, scopes, file } = result;
  const lines = [
    `Signed in to ${server}${scopes.length > 0 ? `, with the scope "${scopes.join(" ")}"` : ""}.`,
    `"mcp", "check" and "proxy" now use the tokens, which are in ${file}.`,
  ];
  await printResult(format, result, () => ({ blocks: [{ lines }] }));
}
