// Apostrophes count too: without that, a text that already starts with '= would lose one.
const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;

/** Text for a CSV cell, which a spreadsheet will show and never run as a formula. */
export const guardFormula = (text: string) => (LIKE_A_FORMULA.test(text) ? `'${text}` : text);

/** The exact inverse of `guardFormula`. */
export const unguardFormula = (cell: string) =>
  cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
