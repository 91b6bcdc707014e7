/** What stands for a secret in a file or a message. */
export const redacted = "<redacted>";

// These are matched against a name in snake case.
const certainName =
  /(?:password|passwd|passphrase|secrets?|token|(?:api|access|secret|private|license)_?keys?|authorization|(?:db|sql|pg|redis|mongo|smtp|imap|mail|admin|root|user)_?pass|(?:^|_)(?:pwd|pat|bearer|jwt))$/;
const likelyName = /(?:keys?|(?:^|_)(?:pass|passcode|pw|pin|otp|credentials?|creds|cookies?|sig|signature))$/;
const possibleName =
  /(?:auth|sess(?:ion)?(?:_?id)?|(?:^|_)sid|tokens)$|(?:^|_)(?:secret|token|password|api_key)_/;
/** Names that only speak of a credential, or of another kind of key or session. */
const otherName =
  /(?:^|_)(?:sort|primary|foreign|partition|cache|project|space|issue|public)_keys?$|(?:desktop_|gdm)session$|max_|_(?:file|path|dir|ur[il]|endpoint|env|var|name|type|mode|method|header|limit|ttl|expiry|command|provider)$/;
/** What follows a name without changing what it holds, as in `API_KEY_2` and `GITHUB_TOKEN_PROD`. */
const qualifier = /(?:_(?:v?\d+|value|string|b64|base64|json|dev|test|staging|prod|production|live))+$/;
/** Names of values that look random and are public. */
const publicName = /(?:^|_)(?:id|sha|sha256|commit|rev|ref|digest|hash|version|model|tenant)$/;

const issuedKey =
  /^(?:[sr]k[-_](?=.*\d)|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|AIza|A[KS]IA|ya29\.|eyJ)[\w.+/=-]{16,}$|^(?:hf_|npm_|ntn_|secret_|lin_api_|figd_|sbp_|gsk_|r8_|shpat_|xai-|pplx-|tvly-|pypi-|ATATT)[A-Za-z\d]{20}[\w=-]*$|^-----BEGIN [A-Z ]*PRIVATE KEY/;
const randomRun = /(?=[a-z]{0,63}\d)(?=\d{0,63}[a-z])[a-z\d]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const path =
  /^(?![A-Za-z\d+/]{40}$|\/[A-Za-z\d]{20,}$|[\w/]*[+=])(?:~|\.{0,2}|[A-Za-z]:)[\\/]|\.(?:json|pem|key|txt|ya?ml|toml|env|[cm]?[jt]s|py|jar)$/;
/** A digest, a commit, or an image or package at some version. */
const pinnedThing = /sha\d+[:-]|[@#][\da-f]{40}|\/[\w.-]+:[\da-f]{7,40}$|@(?:latest|\d+\.\d+(?:\.\d+)?)$/;
const placeholder =
  /^(?:|true|false|none|null|yes|no|on|off|oauth2|api[-_]key|client[-_]credentials|\d{1,3}|(?:\w+ )?\$(?:\{[^}]*\}|[A-Z_]+))$/;

/** A word such as `postgres` may be a password, but may as well be a tool's name or an enum's value. */
export function isPlainWord(text: string): boolean {
  return /^(?:[A-Za-z][a-z]{0,11}|[A-Z]{0,12})$/.test(text);
}

/** These names are ASCII, and a short command would notice the Unicode patterns of `nameWords`. */
function snakeCase(name: string): string {
  return name
    .slice(-100)
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\W_]+/g, "_")
    .replace(/_+$/, "")
    .toLowerCase();
}

/** How surely a name is that of a credential. */
function certaintyOf(name: string): "certain" | "likely" | "possible" | undefined {
  if (name === "") return undefined;
  const words = snakeCase(name).replace(qualifier, "");
  if (certainName.test(words)) return "certain";
  if (otherName.test(words)) return undefined;
  return likelyName.test(words) ? "likely" : possibleName.test(words) ? "possible" : undefined;
}

/** Whether a variable, header, flag or field is named like one that holds a credential, whatever its value. */
export function isSecretName(name: string): boolean {
  const certainty = certaintyOf(name);
  return certainty === "certain" || certainty === "likely";
}

/** Whether a name could be that of a credential, even remotely. */
export function speaksOfSecret(name: string): boolean {
  return certaintyOf(name) !== undefined;
}

export function isPublicName(name: string): boolean {
  return publicName.test(snakeCase(name));
}

/** Whether a value only switches something, or stands for another. */
export function isPlaceholder(value: string): boolean {
  return placeholder.test(value);
}

export function isPath(text: string): boolean {
  return path.test(text);
}

/** Whether its name gives a value away as a credential. A plain word or a count needs a name that leaves no doubt. */
export function isSecretByName(name: string, value: string): boolean {
  const certainty = certaintyOf(name);
  if (certainty === undefined) return false;
  if (placeholder.test(value)) return /pass(?:word|wd)$/i.test(name) && /^\d{2,}$/.test(value);
  // A key may be given as its file, but a password can be anything.
  if (path.test(value) && !/password$/i.test(name)) return false;
  return certainty === "certain" || !(isPlainWord(value) || /^\d{1,7}$/.test(value));
}

/** A quick test that passes all that names or issued keys give away, and every URL. Most of an environment fails it. */
export function mayHoldSecret(text: string): boolean {
  return /key|token|secret|pass|pw|pat\b|pat_|cred|auth|cookie|sess|si[dg]|jwt|bearer|:\/\/|@|[sr]k[-_]|gh._|glpat|xox|xapp|AIza|A[KS]IA|ya29|eyJ|(?:hf|npm|ntn|api|figd|sbp|r8|xai|pplx|tvly|pypi)[_-]\w{20}|ATATT/i.test(
    text,
  );
}

/** Whether a value has the form of a key that a well-known service issues. */
export function isIssuedKey(value: string): boolean {
  return issuedKey.test(value);
}

/** Whether a value, taken whole, is likely a credential: by its name, which may be empty, or by its form. */
export function looksSecret(name: string, value: string): boolean {
  return (
    isSecretByName(name, value) ||
    isIssuedKey(value) ||
    (randomRun.test(value) &&
      !/\s|:\/\//.test(value) &&
      !pinnedThing.test(value) &&
      !path.test(value) &&
      !isPublicName(name))
  );
}
