// Which of its own variables a client hands to the programs that it starts.
import { isIssuedKey } from "@capture-schemas/schema-core/internal";

/** Proxies and certificates count too, since a CI machine may reach no registry without them. */
export function isBasic(name: string): boolean {
  return (
    /^(?:HOME|LOGNAME|PATH|SHELL|USER|LANG|LC_ALL|TERM|TMPDIR|TZ|__CF_\w+)$/.test(name) ||
    /^(?:\w+_PROXY|SSL_CERT_\w+|NODE_EXTRA_CA_CERTS)$/i.test(name) ||
    (process.platform === "win32" &&
      /^(?:PATH|PATHEXT|COMSPEC|TE?MP|(?:SYSTEM|USER|HOME|PROGRAM).*|(?:LOCAL)?APPDATA)$/i.test(name))
  );
}

/** Whether a variable passes a client that withholds whatever looks secret. */
export function isNoSecret(name: string, value: string): boolean {
  return (
    isBasic(name) ||
    !(
      /token|secret|passw(?:or)?d|key|auth|cred(?:ential|s)|private|cert/i.test(name) ||
      /:\/\/[^:\s/]+:[^@\s]+@/.test(value) ||
      isIssuedKey(value)
    )
  );
}

export function variablesWhere(
  env: NodeJS.ProcessEnv,
  passes: (name: string, value: string) => boolean,
): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name, value = ""]) => passes(name, value)));
}
