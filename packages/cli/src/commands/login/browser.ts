import { existsSync } from "node:fs";
import spawn from "cross-spawn";
import { io } from "../../io.ts";
import { warn } from "../../output/terminal.ts";

// Windows' `start` needs a shell, which would act on the `&` in an address.
const openers: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "open",
  win32: "rundll32 url.dll,FileProtocolHandler",
};

/** Opens an address with $BROWSER or, on a terminal, the system's choice. No shell acts on either. */
export function openBrowser(address: string): void {
  const chosen = process.env.BROWSER?.trim();
  const line = chosen || (io().stderr.isTTY && (openers[process.platform] ?? "xdg-open"));
  if (!line) return;
  const words = existsSync(line) ? [line] : (line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []);
  const [command = "", ...args] = words.map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  // The browser is the user's, and lives on.
  spawn(
    command,
    args.includes("%s") ? args.map((arg) => (arg === "%s" ? address : arg)) : [...args, address],
    { detached: true, stdio: "ignore" },
  )
    .on(
      "error",
      (error) => chosen && warn(`Could not start $BROWSER: ${error.message}. Open the address yourself.`),
    )
    .unref();
}
