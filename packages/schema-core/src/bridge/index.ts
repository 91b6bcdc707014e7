export { fromZod } from "./from-zod.ts";
export { ZodOverride } from "./overrides.ts";
export { toZod } from "./to-zod.ts";
