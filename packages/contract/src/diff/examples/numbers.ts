import { exceeds, isEmptyRange, isMultiple, type NumberRange, snap, tidy } from "../schema/number-range.ts";

/** Different numbers in a range, starting with the simplest. */
export function* numbersIn(range: NumberRange): Generator<number> {
  if (isEmptyRange(range)) return;
  const tried = new Set<number>();
  for (const candidate of candidates(range)) {
    const point = { value: candidate, open: false };
    if (tried.has(candidate) || exceeds(point, range.upper, 1) || exceeds(point, range.lower, -1)) continue;
    tried.add(candidate);
    // Ajv divides in binary, and refuses some decimal multiples.
    const isOnStep =
      !range.step || (isMultiple(candidate, range.step) && Number.isInteger(candidate / range.step));
    if (Number.isFinite(candidate) && isOnStep) yield candidate;
  }
}

function* candidates({ lower, upper, step }: NumberRange): Generator<number> {
  const unit = step ?? 1;
  const [low, high] = [snap(lower, unit, -1).value, snap(upper, unit, 1).value];
  const start = Math.min(Math.max(unit, low), high);
  for (let count = 0; count < 2000; count++) {
    yield tidy(start + count * unit);
    yield tidy(start - count * unit);
    if (count === 1 && step === undefined) {
      yield* [start + 0.5, start - 0.5, lower.value, upper.value, start * 2, start + Math.SQRT1_2];
      for (const share of [2, 4, 3, 7]) yield tidy(lower.value + (upper.value - lower.value) / share);
    }
    if (count === 2) yield* [low, high].filter((end) => Math.abs(end) < Number.MAX_SAFE_INTEGER / 2);
    if (count > 2 && start + count * unit > high && start - count * unit < low) return;
  }
}
