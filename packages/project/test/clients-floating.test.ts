import { expect, test } from "vitest";
import { tempFolder } from "#test-support/folders";
import { floatingVersion } from "../src/client/floating.ts";

const judge = (line: string) => floatingVersion(line.split(" "), tempFolder({ "node_modules/.bin/tsx": "" }));

test.each([
  ["npx -y @acme/notes /srv", "@acme/notes@VERSION"],
  ["cmd /c npx.cmd notes@latest", "notes@VERSION"],
  ["op run -- /usr/bin/npx --registry http://localhost -y notes@^2.1.0", "notes@VERSION"],
  ["npx --package=@acme/notes@2 serve", "@acme/notes@VERSION"],
  ["go run example.com/notes@latest", "example.com/notes@VERSION"],
  ["pnpm dlx notes", "notes@VERSION"],
  ["uvx --python 3.12 notes[all]>=1.0", "notes[all]==VERSION"],
  [
    "uvx --from git+https://me:hunter2@example.com/notes.git notes",
    "me:<redacted>@example.com/notes.git floats",
  ],
  ["docker run -i --rm -e TOKEN -v /a:/b --name=x acme/notes:1.2 stdio", "acme/notes:1.2@sha256:DIGEST"],
])("%s floats", (line, cure) => {
  expect(judge(line)).toContain(cure);
});

test("a runner inside a shell's line floats too", () => {
  expect(floatingVersion(["bash", "-lc", "source .env && npx -y 'notes'"], ".")).toContain("notes@VERSION");
});

test.each([
  "npx -y @acme/notes@2.1.0-beta.1",
  "npx tsx server.ts",
  "npx --no-install notes",
  "npx ./notes",
  "go run ./cmd/notes",
  "npx notes@${VERSION}",
  "uvx --from notes==1.0 serve",
  "uvx notes@1.0",
  `docker run -it acme/notes@sha256:${"0".repeat(64)}`,
  "node server.js --runner docker",
])("%s does not", (line) => {
  expect(judge(line)).toBeUndefined();
});
