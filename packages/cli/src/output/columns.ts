import stringWidth from "fast-string-width";

// One very long cell would otherwise push every row off the screen.
const widestColumn = 48;

/** Rows of printable, perhaps coloured, cells as lines with their columns aligned. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const measured = rows.map((row) =>
    row.map((text, index) => ({ text, width: index < row.length - 1 ? stringWidth(text) : 0 })),
  );
  const widths: number[] = [];
  for (const row of measured) {
    for (const [index, { width }] of row.entries()) {
      if (width <= widestColumn) widths[index] = Math.max(widths[index] ?? 0, width);
    }
  }
  return measured.map((row) =>
    row
      .map(({ text, width }, index) => text + " ".repeat(Math.max(0, (widths[index] ?? 0) - width)))
      .join("  ")
      .trimEnd(),
  );
}
