export * from "../../schema/keywords.ts";
