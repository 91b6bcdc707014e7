import { derived } from "../../schema/sequences.ts";
import { allowsNothing, type Schema, schemaOf, type Shape, type Size, sizeOf, stated } from "./shape.ts";

export type ArrayLayout = {
  readonly size: Size;
  readonly unique: boolean;
  /** From this index on, all items have one schema. */
  readonly tupleLength: number;
  readonly item: (index: number) => Schema;
};

export const arrayLayoutOf: (shape: Shape) => ArrayLayout = derived((shape) => {
  const tupleLength = shape.parts.reduce(
    (most, { lists }) => Math.max(most, lists.prefixItems?.length ?? 0),
    0,
  );
  const item = (index: number): Schema =>
    schemaOf(
      shape.workspace,
      shape.parts.flatMap(
        ({ lists, single }) => lists.prefixItems?.[index] ?? single.items ?? single.unevaluatedItems ?? [],
      ),
    );

  let size = sizeOf(shape, "Items");
  for (let index = 0; index <= tupleLength && index < size.max; index++) {
    // Unfolding an item may be costly, so it is done only for the usual ways to forbid one.
    const part = item(index).parts.find(({ raw, single }) => raw === false || single.not);
    if (part && allowsNothing(item(index))) {
      size = { ...size, max: index, maxBy: { value: index, part, keyword: "items" } };
    }
  }
  return { size, unique: stated(shape, "uniqueItems").some(({ value }) => value), tupleLength, item };
});
