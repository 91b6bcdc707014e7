export * from "../schema/workspace.ts";
