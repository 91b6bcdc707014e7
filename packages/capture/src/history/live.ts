// Loaded on first use, so that a history that is read from git never loads Effect.
import type * as releases from "./releases.ts";

export const listReleases: typeof releases.listReleases = async (...args) =>
  (await import("./releases.ts")).listReleases(...args);

export const installRelease: typeof releases.installRelease = async (...args) =>
  (await import("./releases.ts")).installRelease(...args);

export const checkPublisher: typeof releases.checkPublisher = async (...args) =>
  (await import("./releases.ts")).checkPublisher(...args);
