export { httpLink } from "./http-link.ts";
export { startHttpServer } from "./http-server.ts";
