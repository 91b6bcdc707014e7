import { assertJson, isJsonObject, jsonEqual, limits, ownValue } from "@capture-schemas/schema-core/internal";
import { mapParts, withDoubles } from "../repair/calls/exact-json.ts";

/** How this machine's secrets and folders are written in a lock. */
export type Masks = {
  /** Puts placeholders in their place, as a capture does. */
  readonly mask: (text: string) => string;
  /** Fills in the placeholders with our own values. `live` is the server's text in that place, which may show which fits. */
  readonly unmask: (text: string, live?: string) => string;
};

/** Whether a lock could store a live value at all. */
export function isWithinLimits(live: unknown): boolean {
  try {
    assertJson(withDoubles(live), "The value", { maxDepth: limits.depth + 1 });
    return true;
  } catch {
    return false;
  }
}

/** A live value as a lock would store it: masked, and with doubles for its numbers. */
export function storedForm<T>(live: T, masks: Masks): T {
  const store = (value: unknown): unknown => {
    if (typeof value === "string") return masks.mask(value);
    if (!isJsonObject(value)) return Array.isArray(value) ? value.map(store) : withDoubles(value);
    const entries = Object.entries(value).filter(([, part]) => part !== undefined);
    return Object.fromEntries(entries.map(([key, part]) => [masks.mask(key), store(part)]));
  };
  return store(live) as T;
}

/** Whether a lock holds this live value. Most values have nothing to mask, and are spared the masking. */
export function isAmong(locked: readonly unknown[], live: unknown, masks: Masks): boolean {
  if (locked.some((other) => jsonEqual(other, live))) return true;
  if (locked.length === 0 || !isWithinLimits(live)) return false;
  const [plain, stored] = [withDoubles(live), storedForm(live, masks)];
  // Older locks have this machine's paths in their tools.
  return locked.some((other) => jsonEqual(other, stored) || jsonEqual(other, plain));
}

/**
 * A locked value as the server would write it. A lock sorts keys, rounds long integers and masks secrets and folders.
 * The order comes from the live value, and so does each part that is stored as the locked one. Nothing else does.
 */
export function servedForm<T>(locked: T, live: unknown, masks: Masks): T {
  const serve = (value: unknown, model: unknown): unknown => {
    if (typeof value !== "object" || value === null) {
      if (value === model || value === storedForm(model, masks)) return model;
      return typeof value === "string"
        ? masks.unmask(value, typeof model === "string" ? model : undefined)
        : value;
    }
    if (Array.isArray(value)) {
      const models: readonly unknown[] = Array.isArray(model) ? model : [];
      const byStored = new Map(
        models.filter((item) => typeof item !== "object").map((item) => [storedForm(item, masks), item]),
      );
      return value.map((item, index) => {
        const isInPlace = typeof item === "object" || item === storedForm(models[index], masks);
        return serve(item, isInPlace ? models[index] : byStored.get(item));
      });
    }
    const liveKeys = new Map(
      Object.keys(isJsonObject(model) ? model : {}).map((key) => [
        Object.hasOwn(value, key) ? key : masks.mask(key),
        key,
      ]),
    );
    const keys = new Set(
      [...liveKeys.keys(), ...Object.keys(value)].filter((key) => Object.hasOwn(value, key)),
    );
    return Object.fromEntries(
      Array.from(keys, (key) => {
        const liveKey = liveKeys.get(key) ?? masks.unmask(key);
        return [liveKey, serve(ownValue(value, key), ownValue(model, liveKey))];
      }),
    );
  };
  return serve(locked, live) as T;
}

/** A value with the part at a path replaced, or removed if `part` is undefined. */
export function withPart(
  value: unknown,
  [step, ...rest]: readonly (string | number)[],
  part: unknown,
): unknown {
  if (step === undefined) return part;
  const changed = mapParts(value, (child, key) =>
    String(key) === String(step) ? withPart(child, rest, part) : child,
  );
  return isJsonObject(changed)
    ? Object.fromEntries(Object.entries(changed).filter(([, child]) => child !== undefined))
    : changed;
}
