// Control codes, line separators, half characters, and all that Unicode draws as nothing: direction marks, joiners,
// variation selectors and the tag characters in which a whole sentence can hide.
const unseen = /[\p{Cc}\p{Surrogate}\p{Default_Ignorable_Code_Point}\u2028\u2029\ufff9-\ufffb]/gu;

/** The uses that a reader does see, at the position tried. */
const inPlace = new RegExp(
  [
    // An emoji's style, a keycap, and a joined emoji.
    String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    // Persian and the scripts of India spell words with joiners.
    String.raw`(?<=[\u0620-\u0dff])[\u200c\u200d](?=[\u0620-\u0dff])`,
  ].join("|"),
  "uy",
);

/** Text with each character that a reader would not see replaced. */
function withInvisible(text: string, replace: (character: string) => string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(unseen, (character, index: number) => {
    inPlace.lastIndex = index;
    return character > "\u00ff" && inPlace.test(text) ? character : replace(character);
  });
}

/** Text with its invisible characters spelled out as `\u200b` or `\u{e0041}`, apart from those in `keep`. */
export function visible(text: string, keep = ""): string {
  return withInvisible(text, (character) => {
    if (keep.includes(character)) return character;
    const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
  });
}

const shortEscapes: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** CI runners obey `##[`, `##vso[` and the like in any log, whatever format was asked for. */
function withoutLogCommands(text: string): string {
  return text.replace(/##(?=[a-z]*\[)/gi, "#\\u0023");
}

/** Outside text as one harmless line. A tool's name or message goes through this before it gets colour. */
export function printable(text: string): string {
  const line = visible(text.replace(/[\n\r\t]/g, (character) => shortEscapes[character] ?? character));
  return withoutCommands(line);
}

/** A line in which a CI runner finds no command. */
export function withoutCommands(line: string): string {
  return withoutLogCommands(line).replace(/^(\s*):(?=:)/, "$1\\u003a");
}

/** JSON text with each invisible character as an escape, which leaves its value the same. */
export function visibleJson(json: string): string {
  if (!/[^\n -~]/.test(json)) return json;
  return withInvisible(json, (character) =>
    character === "\n"
      ? character
      : character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

/** A result as JSON, with the characters that a terminal or a CI runner would act on escaped. */
export function jsonText(value: unknown, indent = 2): string {
  return withoutLogCommands(visibleJson(JSON.stringify(value, null, indent)));
}
