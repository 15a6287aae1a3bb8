import { JSONParser } from '@streamparser/json';
import type { SourceRow } from '../source-row';
import { MAX_ROWS, tooManyRows, UnusableFile } from './unusable-file';

const MAX_ENTRY_LENGTH = 1_000_000;

/** The entries of a JSON list, one at a time. */
export async function* placeRows(text: AsyncIterable<string>): AsyncGenerator<SourceRow> {
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false });
  const entries: unknown[] = [];
  parser.onValue = ({ value }) => void entries.push(value);
  let row = 0;
  let entryLength = 0;

  const broken = () => new UnusableFile(`is not valid JSON after entry ${row + entries.length}`);
  for await (const piece of text) {
    try {
      parser.write(piece);
    } catch {
      throw broken();
    }
    entryLength = entries.length ? 0 : entryLength + piece.length;
    if (entryLength > MAX_ENTRY_LENGTH) throw new UnusableFile(`has over 1 MB in entry ${row + 1}`);
    for (const place of entries.splice(0)) {
      if (++row > MAX_ROWS) throw tooManyRows();
      if (Object.hasOwn(Object(place), 'deal')) {
        throw new UnusableFile('is a JSON list of deals: save the deal sheet as CSV');
      }
      yield { row, place };
    }
  }
  if (!parser.isEnded) throw broken();
}
