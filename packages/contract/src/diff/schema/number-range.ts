import { derived } from "../../schema/sequences.ts";
import { isInteger, type Shape, type Stated, stated } from "./shape.ts";

/** One end of a range. `by` is the keyword that sets it, whose own value may not be on a step. */
export type Bound = {
  readonly value: number;
  readonly open: boolean;
  readonly by?: Stated<number> | undefined;
};

export type NumberRange = {
  readonly lower: Bound;
  readonly upper: Bound;
  /** Every value is a multiple of this. */
  readonly step: number | undefined;
  /** Its type or its format asks for integers. */
  readonly whole: boolean;
};

export const rangeOf: (shape: Shape) => NumberRange = derived((shape) => {
  const formats = stated(shape, "format").filter(({ value }) => value === "int32" || value === "int64");
  const whole = isInteger(shape.parts) || formats.length > 0;
  const steps = [...(whole ? [1] : []), ...stated(shape, "multipleOf").map(({ value }) => value)];
  const step = steps.length > 0 ? steps.reduce(commonMultiple) : undefined;

  // A schema that asks for integers beyond the safe ones must not be taken to allow nothing.
  const leavesSafeIntegers = (sign: 1 | -1): boolean =>
    (sign > 0 ? (["minimum", "exclusiveMinimum"] as const) : (["maximum", "exclusiveMaximum"] as const))
      .flatMap((keyword) => stated(shape, keyword))
      .some(({ value }) => sign * value > Number.MAX_SAFE_INTEGER);

  const bound = (
    sign: 1 | -1,
    closed: "minimum" | "maximum",
    open: "exclusiveMinimum" | "exclusiveMaximum",
  ) => {
    const int32 = formats
      .filter(({ value }) => value === "int32")
      .map((format) => ({ ...format, value: sign > 0 ? 2 ** 31 - 1 : -(2 ** 31) }));
    const candidates: Bound[] = [
      {
        value: sign * (whole && !leavesSafeIntegers(sign) ? Number.MAX_SAFE_INTEGER : Infinity),
        open: false,
      },
      ...stated(shape, open).map((by) => ({ value: by.value, open: true, by })),
      ...[...stated(shape, closed), ...int32]
        // Generators write this bound to say "an integer that a double holds exactly".
        .filter(({ value }) => value !== sign * Number.MAX_SAFE_INTEGER)
        .map((by) => ({ value: by.value, open: false, by })),
    ];
    return snap(
      candidates.reduce((a, b) => (exceeds(a, b, sign) ? b : a)),
      step,
      sign,
    );
  };
  return {
    lower: bound(-1, "minimum", "exclusiveMinimum"),
    upper: bound(1, "maximum", "exclusiveMaximum"),
    step,
    whole,
  };
});

/** Whether bound `a` lets in a value that `b` keeps out. `sign` is 1 for upper bounds and -1 for lower ones. */
export function exceeds(a: Bound, b: Bound, sign: 1 | -1): boolean {
  return a.value === b.value ? !a.open && b.open : sign * a.value > sign * b.value;
}

/** Moves a bound inwards to the last multiple of `step` that it lets in. */
export function snap(bound: Bound, step: number | undefined, sign: 1 | -1): Bound {
  if (step === undefined || !Number.isFinite(bound.value / step)) return bound;
  const steps = tidy((sign * bound.value) / step);
  const inside = bound.open ? Math.ceil(steps) - 1 : Math.floor(steps);
  return { ...bound, value: tidy(sign * inside * step), open: false };
}

export function isEmptyRange({ lower, upper }: NumberRange): boolean {
  return lower.value === upper.value ? lower.open || upper.open : lower.value > upper.value;
}

/** Decimal arithmetic, in which 0.3 is a multiple of 0.1. */
export function isMultiple(value: number, step: number): boolean {
  if (Number.isInteger(step) || !Number.isFinite(value)) return value % step === 0;
  const [dividend, divisor] = inOneUnit(value, step);
  return dividend % divisor === 0n;
}

/** Rounds away the error of binary fractions, and the sign of zero. */
export function tidy(value: number): number {
  return (Math.abs(value) >= 1e14 ? value : Number(value.toPrecision(15))) + 0;
}

function commonMultiple(a: number, b: number): number {
  const [first, second, exponent] = inOneUnit(a, b);
  let [divisor, rest] = [first, second];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  const multiple = Number(`${(first * second) / divisor}e${exponent}`);
  return Number.isFinite(multiple) ? multiple : Math.max(a, b);
}

/** Two numbers, as they are written, in whole multiples of one power of ten. */
function inOneUnit(a: number, b: number): [a: bigint, b: bigint, exponent: number] {
  const decimal = (value: number): [digits: bigint, exponent: number] => {
    const [mantissa = "", power] = value.toExponential().split("e");
    const [whole, fraction = ""] = mantissa.split(".");
    return [BigInt(whole + fraction), Number(power) - fraction.length];
  };
  const [[first, p], [second, q]] = [decimal(a), decimal(b)];
  const exponent = Math.min(p, q);
  return [first * 10n ** BigInt(p - exponent), second * 10n ** BigInt(q - exponent), exponent];
}
