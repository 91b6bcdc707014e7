import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";

/** The releases that the real-agent tests and the benchmarks run. */
export const agents = {
  claude168: "claude@2.1.168",
  claude172: "claude@2.1.172",
  claude358: "claude@2.1.358",
  codex: "codex@0.177.3",
  gemini: "gemini@0.72.0",
  opencode: "opencode@1.19.5",
  qwen: "qwen@0.24.4",
  copilot: "copilot@1.0.102",
  pi: "pi@1.10.0",
};

/** The Node releases that packed libraries are tried on. */
export const nodeVersions = ["20.19.0", "22.22.3", "24.16.0"];

export const cache = process.env.E2E_CACHE ?? fileURLToPath(new URL("../.cache", import.meta.url));

/** Real agents and servers try outside hosts, so they are not started where they could reach one. */
export function assertLoopbackOnly() {
  const outside = Object.values(networkInterfaces())
    .flat()
    .some((address) => !address.internal);
  if (outside) throw new Error("Run this through e2e/loopback-only.sh.");
}
