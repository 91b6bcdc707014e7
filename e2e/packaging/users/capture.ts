import { captureMcp, type McpOptions, writeSnapshot } from "@capture-schemas/capture";

const file = "./server.json";
const server: McpOptions = (await import(file, { with: { type: "json" } })).default;
console.log((await writeSnapshot("tool-schemas", await captureMcp(server), { check: true })).added);
