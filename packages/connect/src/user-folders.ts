import { homedir } from "node:os";
import { join, resolve } from "node:path";

const name = "capture-schemas";

/** Where this user's own data is kept, outside any repository. */
export function dataFolder(): string {
  return resolve(process.env.CAPTURE_SCHEMAS_DATA || usualFolders().data);
}

/** Where this user's downloads are kept. */
export function cacheFolder(): string {
  return resolve(process.env.CAPTURE_SCHEMAS_CACHE || usualFolders().cache);
}

/** These are the folders of the package env-paths, which would not see a home that changes after it is loaded. */
function usualFolders(): { data: string; cache: string } {
  const { LOCALAPPDATA, XDG_DATA_HOME, XDG_CACHE_HOME } = process.env;
  if (process.platform === "win32") {
    const own = join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), name);
    return { data: join(own, "Data"), cache: join(own, "Cache") };
  }
  if (process.platform === "darwin") {
    const library = join(homedir(), "Library");
    return { data: join(library, "Application Support", name), cache: join(library, "Caches", name) };
  }
  return {
    data: join(XDG_DATA_HOME || join(homedir(), ".local", "share"), name),
    cache: join(XDG_CACHE_HOME || join(homedir(), ".cache"), name),
  };
}
