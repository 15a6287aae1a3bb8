/** Null is an empty cell. Text stays text in a spreadsheet, whatever it looks like. */
export type CellValue = string | number | null;

export type SheetRow<Column extends string> = Partial<Record<Column, CellValue>>;

export interface Sheet<Column extends string = string> {
  columns: readonly Column[];
  /** The columns into which a person types numbers. */
  numberColumns: readonly Column[];
  batches: Iterable<SheetRow<Column>[]> | AsyncIterable<SheetRow<Column>[]>;
}
