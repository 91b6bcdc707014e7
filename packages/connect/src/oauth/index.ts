export { addressOf, parseUrl } from "../http/address.ts";
export { authorize } from "./browser-flow.ts";
export { listenForCallback } from "./callback.ts";
export { choiceOptions, choicesOf, chosenClient } from "./choices.ts";
export { revoke, signOut } from "./sign-out.ts";
export { readSignIn, replaceSignIn, signInFile, type StoredSignIn } from "./store.ts";
export { type Challenge, fixedToken, scopeUnion } from "./token-source.ts";
