import { checkLoss, type Draft, notJson, transformLoss, withLoss } from "./draft.ts";

type Context = { code: string; base: Draft };

const noteLoss = ({ code, base }: Context) =>
  withLoss(base, checkLoss(code === "predicate" ? undefined : code));

/** Left alone, ArkType drops what JSON Schema cannot say. These hooks make notes of it. */
export const arkTypeOptions: Record<string, unknown> = {
  fallback: {
    arrayObject: noteLoss,
    arrayPostfix: noteLoss,
    indexKey: noteLoss,
    patternFlags: noteLoss,
    patternIntersection: noteLoss,
    predicate: noteLoss,
    morph: ({ base }: Context) => withLoss(base, transformLoss),
    date: () => notJson("a Date"),
    domain: ({ domain }: { domain: string }) => notJson(`the type ${domain}`),
    proto: ({ proto }: { proto: { name: string } }) => notJson(`an instance of ${proto.name}`),
    symbolKey: () => notJson("a symbol as a key"),
    unit: ({ unit }: { unit: bigint | symbol | undefined }) => notJson(`the value ${String(unit)}`),
  },
};
