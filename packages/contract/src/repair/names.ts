import { sha256 } from "@capture-schemas/schema-core/internal";

type Naming = {
  readonly passes: (name: string) => boolean;
  readonly isTaken: (name: string) => boolean;
  /** Stands first where the name itself cannot. */
  readonly noun: string;
};

/** The nearest name that passes. One that is cut short or taken ends in a hash, so it depends on no order. */
export function fitName(original: string, { passes, isTaken, noun }: Naming, alwaysHashed = false): string {
  const words = original
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .replace(/[^a-z\d]/giu, (mark) => (passes(`a${mark}a`) ? mark : " "))
    .split(" ")
    .filter(Boolean);
  const name = (passes(words[0]?.charAt(0) ?? "") && words[0] ? words : [noun, ...words]).join("_");
  if (!alwaysHashed && passes(name) && !isTaken(name)) return name;
  let stem = name.slice(0, 512);
  while (stem.length > 1 && !passes(`${stem}_000000`)) stem = stem.slice(0, -1);
  for (let round = 0; ; round++) {
    const hash = sha256(`${round} ${original}`).slice(0, 6);
    const hashed = `${stem.replace(/_+$/, "")}_${hash}`;
    if (!isTaken(hashed)) return hashed;
  }
}

/** A name that the caller has chosen, with a number if it is taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let count = 2; isTaken(free); count++) free = `${name}_${count}`;
  return free;
}
