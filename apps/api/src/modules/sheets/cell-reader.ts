import { cleanText } from '@synchronia/domain';
import { Fault, type Read, readTyped } from '../catalogue';
import type { Cells, InputColumn as Column } from './source-row';

const SPREADSHEET_ERROR =
  /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|UNCALCULATED)!|#{4,})$/;

export type CellReader = ReturnType<typeof cellReader>;

/** Reads the cells of one row, and collects what is wrong with them. */
export function cellReader(cells: Cells) {
  const faults: string[] = [];
  const warnings: string[] = [];
  const brokenCell = new Fault("is a spreadsheet's error, where a value should be");

  function valueOf<Value>(column: Column, read: Read<Value>, complain: (reason: string) => void) {
    if (cells[column] === undefined) return undefined;
    const readCell: Read<Value> = (text, warn) =>
      SPREADSHEET_ERROR.test(text) ? brokenCell : read(text, warn);
    const value = readTyped(column, cells[column], readCell, ({ reason }) => warnings.push(reason));
    if (!(value instanceof Fault)) return value;
    complain(value.reason);
    return null;
  }

  const isFilled = (column: Column) => cleanText(cells[column] ?? '') !== '';
  /** May be empty, but costs the row when it is unreadable. */
  const exact = <Value>(column: Column, read: Read<Value>) =>
    valueOf(column, read, (reason) => faults.push(reason));

  return {
    faults,
    warnings,
    exact,
    isFilled,
    textOf: (column: Column) => cells[column] ?? '',
    /** Undefined when the column is absent, and null when the cell is empty or unreadable. */
    optional: <Value>(column: Column, read: Read<Value>) =>
      valueOf(column, read, (reason) => warnings.push(`${reason}, so it was left out`)),
    required<Value>(column: Column, read: Read<Value>, meaning: string = column) {
      if (!isFilled(column)) faults.push(`${meaning} is missing`);
      return exact(column, read) ?? undefined;
    },
  };
}
