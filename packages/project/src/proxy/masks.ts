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
  let maskers: readonly ((text: string) => string)[] | undefined;
  let places: ReturnType<typeof localPlaces> | undefined;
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
      places ??= localPlaces(".");
      const roots = places.filter(([, placeholder]) => placeholder === "<repository>").map(([path]) => path);
      maskers ??= Array.from(new Set([base, process.cwd(), ...roots]), (folder) => placeMasker(folder));
      const [usual = plain, ...others] = new Set([...maskers.map((mask) => mask(plain)), plain]);
      return others.length === 0 || isInLock(usual) ? usual : (others.find(isInLock) ?? usual);
    },
    unmask: (text) =>
      text.replace(
        /<(?:cwd|repository|home)>/g,
        (found) =>
          (places ??= localPlaces(".")).find(([, placeholder]) => placeholder === found)?.[0] ?? found,
      ),
  };
}
