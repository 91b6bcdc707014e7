// These types have a file of their own, so that the public types do not pull in the SDK's.
import type { RunOptions } from "@capture-schemas/schema-core/internal";
import type { HttpServer } from "../servers.ts";

export type SignInChoices = {
  /** The scopes to ask for. The default is those that the server names. */
  readonly scopes?: readonly string[] | undefined;
  /** A client that is registered with the authorization server already. */
  readonly clientId?: string | undefined;
  /** The https address of a client ID metadata document, for servers that take one. */
  readonly clientMetadataUrl?: string | undefined;
  /** The port of the callback. */
  readonly port?: number | undefined;
  /** The name of this machine in the callback's address: `127.0.0.1`, which is the default, `localhost` or `[::1]`. */
  readonly callbackHost?: string | undefined;
  /** The issuer to trust, where it is not the address that the server gives for its authorization server. */
  readonly issuer?: string | undefined;
  /** False leaves out the `resource` parameter, for an authorization server that refuses it. */
  readonly resource?: boolean | undefined;
  /** Takes it that the authorization server checks PKCE, although its metadata does not say so. */
  readonly assumePkce?: boolean | undefined;
};

export type SignInOptions = RunOptions &
  HttpServer &
  SignInChoices & {
    /** Shows the user this http or https address. It is called again if the server then asks for more. */
    readonly open: (address: string) => void | Promise<void>;
    /** How long the user may take in the browser. The default is 300. */
    readonly timeoutSeconds?: number | undefined;
  };

export type SignOutOptions = RunOptions & Pick<HttpServer, "url">;

/** A sign-in that was stored. It holds no secret. */
export type SignIn = {
  /** The server's address, fit to show. */
  readonly server: string;
  readonly issuer: string;
  readonly scopes: readonly string[];
  /** Where the tokens are kept. */
  readonly file: string;
};

export type SignOut = {
  readonly server: string;
  readonly wasSignedIn: boolean;
  /** Whether the authorization server also revoked the tokens. */
  readonly revoked: boolean;
};
