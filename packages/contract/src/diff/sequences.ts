export * from "../schema/sequences.ts";
