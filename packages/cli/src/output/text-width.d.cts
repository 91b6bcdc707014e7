/** How many columns of a terminal a text takes. */
export function textWidth(text: string): number;
