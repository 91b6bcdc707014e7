// Loaded only once the server is starting, so that the two overlap. Naming the parts keeps a bundle small.
export {
  Client,
  InMemoryTransport,
  ProtocolError,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
