// A link to a remote server that lasts as long as its client does. Nothing here loads Effect or the SDK.
export { openRemote, type Remote, type RemoteListener } from "./remote.ts";
