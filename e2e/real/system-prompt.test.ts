import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFolder, tempFolder } from "#test-support/folders";
import { agents, cache } from "../pinned.js";
import { run } from "./real.ts";

// The two zones are never on the same day.
const places = [
  { TZ: "Pacific/Kiritimati", LANG: "de_DE.UTF-8", folder: "Eins_1" },
  { TZ: "Pacific/Pago_Pago", LANG: "ja_JP.UTF-8", folder: "two.tmp" },
];

test.each([agents.claude358, agents.codex, agents.gemini])(
  "%s has the same system prompt in another folder, time zone and locale",
  async (agent) => {
    const [first, second] = await Promise.all(
      places.map(async ({ folder, ...env }) => {
        const [cwd, TMPDIR] = [tempFolder(), join(tempFolder({ [`${folder}/keep`]: "" }), folder)];
        const args = ["agent", agent, "--pass", "default", "--system-prompt", "--timeout", "240"];
        const { code, stderr } = await run(args, cwd, { ...env, TMPDIR });
        expect(code, stderr).toBe(0);
        return readFolder(join(cwd, "tool-schemas"));
      }),
    );
    expect(second).toEqual(first);
    const prompt = first!["system-prompt.txt"]!;
    expect(prompt.length).toBeGreaterThan(10_000);
    for (const mask of ["<today>", "<cwd>"]) expect(prompt).toContain(mask);
    for (const local of [`${tmpdir()}/capture`, cache, "Eins_1", "cc_version"])
      expect(prompt).not.toContain(local);
  },
);
