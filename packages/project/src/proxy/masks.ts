import { localPlaces, placeMasker, secretMasks, serverSecrets } from "@capture-schemas/connect";
import type { Masks } from "@capture-schemas/contract/internal/session";
import type { Catalog } from "@capture-schemas/schema-core";

/** Hides the secrets that a local server was given. Which variables the client set for it is unknown, so all count. */
export function commandSecrets(args: readonly string[]): (text: string) => string {
  return serverSecrets(() => secretMasks(process.env, {}, args)).inTool;
}

/**
 * Masks a server's text as its capture did. That may have run in another folder than this process: in `base`, or at
 * the root of the repository. So a path can be written in several ways, and the way that the lock has is chosen.
 */
export function lockMasks(
  secrets: (text: string) => string,
  base: string,
  lock: () => Catalog | undefined,
): Masks {
  let known: ReturnType<typeof placesFrom> | undefined;
  const here = (): ReturnType<typeof placesFrom> => (known ??= placesFrom(base));
  const texts = new WeakMap<Catalog, string>();
  const isInLock = (text: string): boolean => {
    const catalog = lock();
    if (catalog && !texts.has(catalog)) texts.set(catalog, JSON.stringify(catalog));
    return Boolean(catalog && texts.get(catalog)?.includes(JSON.stringify(text)));
  };
  return {
    mask(text) {
      const plain = secrets(text);
      if (!/[/\\]/.test(plain)) return plain;
      const [usual = plain, ...others] = new Set([...here().maskers.map((mask) => mask(plain)), plain]);
      return others.length === 0 || isInLock(usual) ? usual : (others.find(isInLock) ?? usual);
    },
    unmask: (text, live = "") =>
      text.replace(/<(?:cwd|repository|home)>/g, (found) => {
        const { places, folders } = here();
        const named = found === "<cwd>" ? folders.filter((folder) => live.includes(folder)) : [];
        return named.sort((a, b) => b.length - a.length)[0] ?? places.get(found) ?? found;
      }),
  };
}

/** This process's folders by placeholder, and the folders in which the capture may have run, each with its masker. */
function placesFrom(base: string): {
  readonly places: ReadonlyMap<string, string>;
  readonly folders: readonly string[];
  readonly maskers: readonly ((text: string) => string)[];
} {
  const places = new Map(localPlaces(".").map(([path, placeholder]) => [placeholder, path]));
  const folders = [...new Set([base, process.cwd(), places.get("<repository>") ?? base])];
  return { places, folders, maskers: folders.map((folder) => placeMasker(folder)) };
}
