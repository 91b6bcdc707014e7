// Loaded only for a server in this process. Naming the part keeps a bundle small.
export { InMemoryTransport } from "@modelcontextprotocol/client";
