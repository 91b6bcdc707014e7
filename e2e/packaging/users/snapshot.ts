import { toFiles } from "@capture-schemas/snapshot";

console.log(Object.keys(toFiles({ tools: [{ name: "get_book", inputSchema: { type: "object" } }] })));
