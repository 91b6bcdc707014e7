import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const onPath = (...commands) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)))
    .find(existsSync);
const [chromiumPath, firefoxPath] = [
  process.env.CHROMIUM ?? onPath("chromium"),
  onPath("firefox-esr", "firefox"),
];

/** How to start Chromium, and Firefox if it is installed. */
export const launchers = {
  Chromium: () => chromium.launch({ executablePath: chromiumPath }),
  // This channel drives an ordinary Firefox, by WebDriver BiDi.
  ...(firefoxPath && {
    Firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath }),
  }),
};
