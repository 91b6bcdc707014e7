export * from "../../schema/part.ts";
