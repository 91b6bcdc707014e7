// For the script that installs the agents that the end-to-end tests run. It is not public API.
export { installCached } from "../../agent/install.ts";
export { locateAgent } from "../../agent/locate.ts";
