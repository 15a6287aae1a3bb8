import { OperatorError } from '../../../operator-error';

export const MAX_FILE_BYTES = 200 * 1024 * 1024;
export const MAX_ROWS = 1_000_000;

/** Its reason finishes a sentence that starts with "The file". */
export class UnusableFile extends OperatorError {
  constructor(reason: string) {
    super(`The file ${reason}. Nothing was imported.`, 2);
  }
}

export const tooManyRows = () =>
  new UnusableFile(`has more than ${MAX_ROWS.toLocaleString('en')} rows`);
