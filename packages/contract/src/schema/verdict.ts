/** Whether a value is valid. It is undefined where that hangs on something that cannot be read or run. */
export type Verdict = boolean | undefined;

export function not(verdict: Verdict): Verdict {
  return verdict === undefined ? undefined : !verdict;
}

/** One sure failure settles it, whatever else is in doubt. The items after it are not checked. */
export function every<T>(items: Iterable<T>, check: (item: T) => Verdict): Verdict {
  let verdict: Verdict = true;
  for (const item of items) {
    const own = check(item);
    if (own === false) return false;
    verdict &&= own;
  }
  return verdict;
}

/** Whether the number of passes is within limits, however those in doubt turn out. */
export function countWithin(verdicts: readonly Verdict[], min: number, max: number): Verdict {
  const fewest = verdicts.filter((verdict) => verdict === true).length;
  const most = verdicts.filter((verdict) => verdict !== false).length;
  if (most < min || fewest > max) return false;
  return fewest >= min && most <= max ? true : undefined;
}
