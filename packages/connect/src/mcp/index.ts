export { type Greeting, type Introduction, LateDiscovery, shakeHands } from "./handshake.ts";
export { inProcessLink } from "./in-process-link.ts";
export type { Link } from "./link.ts";
export { Peer } from "./peer.ts";
export { isWrongEra, mostTelling, Refusal, SessionExpired } from "./refusal.ts";
export { stdioLink } from "./stdio-link.ts";
export { finiteJson } from "./tidy-messages.ts";

/** HTTP is loaded on demand, so that a server on stdio starts without waiting for it. */
export const loadHttp = (): Promise<typeof import("./http.ts")> => import("./http.ts");
