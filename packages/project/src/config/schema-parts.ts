import { suggestion } from "@capture-schemas/schema-core/internal";
import * as z from "zod";

// A message's first line is the problem, and its second the remedy.
export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => {
      const key = issue.code === "unrecognized_keys" ? issue.keys[0] : undefined;
      return key === undefined
        ? undefined
        : `there is no key "${key}"\n${suggestion(key, Object.keys(shape))}`;
    },
  });
}

export function oneOf<const Choice extends string>(
  noun: string,
  choices: readonly Choice[],
): z.ZodEnum<{ [C in Choice]: C }> {
  return z.enum(choices, {
    error: ({ input }) => `${JSON.stringify(input)} is not ${noun}\n${suggestion(String(input), choices)}`,
  });
}

export const hasOne = (...values: unknown[]): boolean =>
  values.filter((value) => value !== undefined).length === 1;
export const path: z.ZodString = z.string().min(1);
export const variables: z.ZodRecord<z.ZodString, z.ZodString> = z.record(z.string(), z.string());

export const budget: z.ZodOptional<z.ZodInt> = z.int().positive().optional();
