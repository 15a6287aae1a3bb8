import type { Cells, Column } from '../source-row';
import { Fault } from './records';

type Read<Value> = (text: string) => Value | Fault;

const QUOTED_LENGTH = 60;

/** A user's text inside a message: on one line, short, and with nothing that a terminal obeys. */
export const quote = (text: string) =>
  `"${text.slice(0, QUOTED_LENGTH).replace(/\p{Cc}/gu, ' ')}${text.length > QUOTED_LENGTH ? '…' : ''}"`;

export type CellReader = ReturnType<typeof cellReader>;

/** Reads the cells of one row, and collects what is wrong with them. */
export function cellReader(cells: Cells) {
  const faults: string[] = [];
  const warnings: string[] = [];

  function valueOf<Value>(column: Column, read: Read<Value>, complain: (reason: string) => void) {
    const text = cells[column]?.trim();
    if (!text) return text === undefined ? undefined : null;
    const value = read(text);
    if (!(value instanceof Fault)) return value;
    complain(`${column} ${quote(text)} ${value.reason}`);
    return null;
  }

  /** May be empty, but costs the row when it is unreadable. */
  const exact = <Value>(column: Column, read: Read<Value>) =>
    valueOf(column, read, (reason) => faults.push(reason));

  return {
    faults,
    warnings,
    exact,
    isFilled: (column: Column) => Boolean(cells[column]?.trim()),

    /** Undefined when the column is absent, and null when the cell is empty or unreadable. */
    optional: <Value>(column: Column, read: Read<Value>) =>
      valueOf(column, read, (reason) => warnings.push(`${reason}, so it was left out`)),

    required<Value>(column: Column, read: Read<Value>, meaning: string = column) {
      if (!cells[column]?.trim()) faults.push(`${meaning} is missing`);
      return exact(column, read) ?? undefined;
    },
  };
}
