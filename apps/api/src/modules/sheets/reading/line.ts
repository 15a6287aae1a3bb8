/** One row of a table, in any format. */
export interface Line {
  row: number;
  texts: string[];
  /** A hole in `texts` is then an absent column, as in JSON, and not an empty cell. */
  isSparse?: boolean;
  /** Set at the index of each text that was saved as a number: `whole` if it is shown without cents. */
  numbers?: (boolean | 'whole')[];
  /** Where a workbook's cell leads, at its index. */
  links?: string[];
  /** Where a separator typed inside a value moves every later cell. */
  separator?: string;
  warning?: string;
  /** It has text past the last column allowed, which `texts` leaves out. */
  isTooWide?: boolean;
}

export const isBlank = ({ texts }: Line) => texts.every((text) => !text.trim());
