import { Schema } from "effect";

/** The gate on a deletion. A call without `confirm: true` is refused before its handler runs. */
export const confirm = Schema.Literal(true).annotate({
  description: "Set it only after the user has agreed to the deletion.",
});
