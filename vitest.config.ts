import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const noHome = resolve("node_modules/.no-home");

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    // Tests start real processes; the limits only catch a hang.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // No test in this process may come upon the sign-ins of whoever runs it.
    env: { CAPTURE_SCHEMAS_DATA: "node_modules/.no-sign-ins" },
    projects: [
      {
        extends: true,
        test: {
          name: "offline",
          // Reading a client's file also reads that client's settings in the user's home.
          env: { HOME: noHome, USERPROFILE: noHome, CLAUDE_CONFIG_DIR: noHome, CODEX_HOME: noHome },
          include: ["{packages,apps}/*/test/**/*.test.ts", "e2e/offline/**/*.test.ts"],
          // Many tests wait for a child process, so one worker more than there are cores keeps them all busy.
          maxWorkers: availableParallelism() + 1,
          // No test mocks a module, so a worker can load Effect, zod and the SDKs once for all its files.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "real",
          include: ["e2e/real/**/*.test.ts"],
          testTimeout: 600_000,
          fileParallelism: false,
        },
      },
      {
        extends: true,
        test: {
          name: "extended",
          include: ["e2e/extended/*.test.ts"],
          testTimeout: 900_000,
          fileParallelism: false,
        },
      },
      { extends: true, test: { name: "wine", include: ["e2e/wine/*.test.ts"] } },
      { extends: true, test: { name: "browser", include: ["e2e/browser/**/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "packaging",
          include: ["e2e/packaging/**/*.test.ts"],
          testTimeout: 900_000,
          maxWorkers: 2,
        },
      },
    ],
  },
});
