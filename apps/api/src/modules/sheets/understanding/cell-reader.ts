import { cleanText, cutText } from '@synchronia/domain';
import type { Cells, Column } from '../source-row';
import { Fault, type Warn } from './records';

type Read<Value> = (text: string, warn: Warn) => Value | Fault;

const QUOTED_LENGTH = 60;
const SPREADSHEET_ERROR =
  /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|UNCALCULATED)!|#{4,})$/;
const NOTHING = /^([-–—]+|n\/?a|none|nil|null)$/i;

/** What else people type for an empty cell. Free text is taken at its word, and "none" may be a stock of 0. */
const EMPTY_WORDS: Partial<Record<Column, RegExp>> = {
  whatsapp: NOTHING,
  hours: NOTHING,
  logo: NOTHING,
  images: NOTHING,
  participants: NOTHING,
  price_per_participant: NOTHING,
  regular_price: NOTHING,
  starts: NOTHING,
  ends: new RegExp(`${NOTHING.source}|^(never|ongoing|no end( date)?|no expiry)$`, 'i'),
  stock: /^(n\/?a|null|unlimited|no limit)$/i,
};

/** A user's text inside a message: on one line, short, and with nothing that a terminal obeys. */
export const quote = (text: string) =>
  `"${cutText(text, QUOTED_LENGTH).replace(/\p{Cc}/gu, ' ')}${text.length > QUOTED_LENGTH ? '…' : ''}"`;

export type CellReader = ReturnType<typeof cellReader>;

/** Reads the cells of one row, and collects what is wrong with them. */
export function cellReader(cells: Cells) {
  const faults: string[] = [];
  const warnings: string[] = [];

  function valueOf<Value>(column: Column, read: Read<Value>, complain: (reason: string) => void) {
    if (cells[column] === undefined) return undefined;
    const text = cleanText(cells[column]);
    if (!text) return null;
    if (EMPTY_WORDS[column]?.test(text)) return null;
    const value = SPREADSHEET_ERROR.test(text)
      ? new Fault("is a spreadsheet's error, where a value should be")
      : read(text, (reason) => warnings.push(`${column} ${quote(text)} ${reason}`));
    if (!(value instanceof Fault)) return value;
    complain(`${column} ${quote(text)} ${value.reason}`);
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

    /** Undefined when the column is absent, and null when the cell is empty or unreadable. */
    optional: <Value>(column: Column, read: Read<Value>) =>
      valueOf(column, read, (reason) => warnings.push(`${reason}, so it was left out`)),

    required<Value>(column: Column, read: Read<Value>, meaning: string = column) {
      if (!isFilled(column)) faults.push(`${meaning} is missing`);
      return exact(column, read) ?? undefined;
    },
  };
}
