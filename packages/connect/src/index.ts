// How a server is named, and what is kept out of its messages. These types need neither Node's nor the SDK's.
export { cacheFolder, dataFolder } from "./user-folders.ts";
export { localPlaces, placeMasker } from "./local-places.ts";
export { type Mask, masker, maskJson, maskTool } from "./masking.ts";
export type { SignIn, SignInChoices, SignInOptions, SignOut, SignOutOptions } from "./oauth/options.ts";
export { secretMasks, type Secrets, serverSecrets, urlSecrets } from "./secrets.ts";
export {
  type Command,
  commandOptions,
  type HttpServer,
  type InProcessServer,
  type StdioServer,
  type Variant,
} from "./servers.ts";
