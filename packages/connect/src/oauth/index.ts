export { addressOf } from "./access.ts";
export { authorize } from "./browser-flow.ts";
export { type Callback, listenForCallback } from "./callback.ts";
export { clientSetting } from "./client-credentials.ts";
export { signOut } from "./sign-out.ts";
export { readSignIn, secretsIn, signInFile, type StoredSignIn, updateSignIn } from "./store.ts";
export type { Challenge } from "./token-source.ts";
