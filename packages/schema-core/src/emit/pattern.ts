// An escape, a character class or one character, and then a `*` or `+` if it has one.
const atoms = /(\\.|\[(?:\\.|[^\]\\])*\]|.)([*+]?)/gs;
const matchesHalfACharacter = /^\.$|^\[\^|^(?:\[.*)?\\[DSW]/s;
const needsUnicodeMode = /\\[pP]\{|\\u\{|\\u[dD][89a-fA-F]|[\uD800-\uDFFF]/;

/** The loss from showing a regular expression as a `pattern`, which has no flags and reads whole characters. */
export function patternLoss({ source, flags }: { source: string; flags: string }): string | undefined {
  const dropped = flags.replace(/[dgu]/g, "");
  if (dropped !== "") return `A pattern has no flags, so /${source}/${flags} is shown without "${dropped}".`;
  if (flags.includes("u") || meansTheSameInUnicodeMode(source)) return undefined;
  return `A pattern is read in Unicode mode, which /${source}/ may not agree with. Give it the "u" flag.`;
}

function meansTheSameInUnicodeMode(source: string): boolean {
  try {
    new RegExp(source, "u");
  } catch {
    return false;
  }
  return (
    !needsUnicodeMode.test(source) &&
    [...source.matchAll(atoms)].every(([, atom = "", run]) => run !== "" || !matchesHalfACharacter.test(atom))
  );
}
