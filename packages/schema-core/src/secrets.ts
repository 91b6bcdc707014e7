const secretName = /key|token|secret|pass|credential|auth|cookie|session|sig/i;
const randomRun = /(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/**
 * Whether a variable, header or URL parameter is likely a credential. A short word is not, even as a password:
 * `postgres` or `disabled` may also be a tool's name or an enum's value.
 */
export function looksSecret(name: string, value: string): boolean {
  if (/^[a-z]{0,12}$/i.test(value)) return false;
  return (
    secretName.test(name) ||
    /:\/\/[^/]*:[^/]*@/.test(value) ||
    (!value.startsWith("/") && randomRun.test(value))
  );
}
