export * from "../../schema/patterns.ts";
