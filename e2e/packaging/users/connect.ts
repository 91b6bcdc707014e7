import type { StdioServer } from "@capture-schemas/connect";

const server: StdioServer = { command: "library-server" };
console.log(server.command);
