export * from "../../schema/assertions.ts";
