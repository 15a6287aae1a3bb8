import { OperatorError } from '../../../platform/errors';

export const MAX_FILE_BYTES = 200 * 1024 * 1024;
export const MAX_ROWS = 1_000_000;
export const MAX_COLUMNS = 1000;
/** In characters, for a row of a sheet or an entry of JSON. */
export const MAX_ROW_LENGTH = 1_000_000;

/** Its reason finishes a sentence that starts with "The file". */
export class UnusableFile extends OperatorError {
  constructor(reason: string) {
    super(`The file ${reason}. Nothing was imported.`, 'unusable');
  }
}

export const tooMany = (limit: number, things: string) =>
  new UnusableFile(`has more than ${limit.toLocaleString('en')} ${things}`);

export const tooManyRows = () => tooMany(MAX_ROWS, 'rows');
export const tooManyColumns = () => tooMany(MAX_COLUMNS, 'columns');
