export { type Greeting, type Introduction, LateDiscovery, shakeHands } from "./handshake.ts";
export { httpLink } from "./http-link.ts";
export { startHttpServer } from "./http-server.ts";
export { inProcessLink } from "./in-process-link.ts";
export type { Link } from "./link.ts";
export { Peer } from "./peer.ts";
export { isWrongEra, mostTelling, Refusal, SessionExpired } from "./refusal.ts";
export { stdioLink } from "./stdio-link.ts";
export { finiteJson } from "./tidy-messages.ts";
