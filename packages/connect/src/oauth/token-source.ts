/** What a server says with a 401 or a 403. */
export type Challenge = {
  readonly status: number;
  readonly scope?: string | undefined;
  readonly resourceMetadataUrl?: URL | undefined;
  readonly error?: string | undefined;
  readonly errorDescription?: string | undefined;
};

/** The server that a token is for, and whether it is the only one in use. */
export type Audience = { readonly url: URL; readonly isAlone: boolean };

/** What a message about refused access should know of the sign-in. */
export type Standing = {
  /** Why no other token could be had, as a sentence. */
  readonly obstacle?: string | undefined;
  /** The scopes of the stored sign-in. */
  readonly scope?: string | undefined;
};

/** Where a server's bearer tokens come from. None of them asks the user. */
export type Tokens = {
  readonly current: () => Promise<string | undefined>;
  /** Tries to replace a token that the server refused, and says whether `current` now gives another. */
  readonly renew: (refused: string | undefined, challenge: Challenge) => Promise<boolean>;
  readonly standing: () => Standing;
  readonly close: () => Promise<void>;
};

/** One token, or none, that is never replaced. */
export function fixedToken(token?: string): Tokens {
  return {
    current: async () => token,
    renew: async () => false,
    standing: () => ({}),
    close: async () => {},
  };
}

/** The scopes of several lists as one, or undefined if there are none. */
export function scopeUnion(...scopes: readonly (string | undefined)[]): string | undefined {
  return [...new Set(scopes.flatMap((scope) => scope?.match(/\S+/g) ?? []))].join(" ") || undefined;
}
