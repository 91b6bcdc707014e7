/** What a server says with a 401 or a 403. */
export type Challenge = {
  readonly status: number;
  readonly scope?: string | undefined;
  readonly resourceMetadataUrl?: URL | undefined;
  readonly error?: string | undefined;
  readonly errorDescription?: string | undefined;
};

/** Where a server's bearer tokens come from. None of them asks the user. */
export type Tokens = {
  readonly current: () => Promise<string | undefined>;
  /** Another token to try in place of one that the server refused. */
  readonly renew?: (refused: string | undefined, challenge: Challenge) => Promise<string | undefined>;
  /** Why there was no other, as a sentence. */
  readonly obstacle?: () => string | undefined;
};
