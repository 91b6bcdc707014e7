// Loaded only for a server that needs one of these. Naming the parts keeps a bundle small.
export {
  InMemoryTransport,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
