import { pipeline } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import type { Choices } from '../choices';
import { MAX_TITLE_ROWS, namedColumns } from './header/find-header';
import { MAX_ROW_LENGTH, UnusableFile } from './limits';
import type { Line } from './line';
import type { RowCounts } from './sheet-rows';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_HINT = /^"?sep=([^\r\n])"?[,;\t]*[\r\n]/i;
const BAD_QUOTE = 'has a quote (") that is misplaced or never closes';
const TOO_LONG = 'is over 1 MB long, or opens a quote that never closes';
const ROWS: Options = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
};

/** One line for each row that a spreadsheet would show. `head` is the start of `text`. */
export async function* csvLines(
  text: AsyncIterable<string>,
  head: string,
  separator: string,
): AsyncGenerator<Line> {
  const parser = parse({
    ...ROWS,
    delimiter: separator,
    max_record_size: MAX_ROW_LENGTH,
    relax_quotes: true,
    raw: true,
  });
  // A spreadsheet does not show the line with the hint.
  const hiddenCount = SEPARATOR_HINT.test(head) ? 1 : 0;
  const nextRow = () => parser.info.records + 1 - hiddenCount;

  // The parser's own limit leaves out separators, so a row of nothing else could fill the memory.
  async function* boundedText() {
    let length = 0;
    for await (const piece of text) {
      const before = nextRow();
      yield piece;
      length = nextRow() === before ? length + piece.length : 0;
      if (length > MAX_ROW_LENGTH) throw notCsv(before, TOO_LONG);
    }
  }
  // An error on either side also ends the loop below, where it is handled.
  pipeline(boundedText(), parser, () => undefined);
  let row = -hiddenCount;
  try {
    for await (const { record, raw } of parser as AsyncIterable<{
      record: string[];
      raw: string;
    }>) {
      if (++row === 0) continue;
      const texts = record.some((cell) => cell.includes('"')) ? requoted(raw, separator) : record;
      if (!texts && record.some((cell) => /[\r\n]/.test(cell))) throw notCsv(row, BAD_QUOTE);
      yield { row, separator, texts: (texts ?? record).map(cellText) };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw notCsv(nextRow(), error.code === 'CSV_MAX_RECORD_SIZE' ? TOO_LONG : BAD_QUOTE);
  }
}

const notCsv = (row: number, fault: string) =>
  new UnusableFile(`is not valid CSV: row ${row} ${fault}`);

export const csvSeparator = (head: string, choices: Choices) =>
  SEPARATOR_HINT.exec(head)?.[1] ?? likeliestSeparator(head, choices);

/** The one that makes the best header: counting them would be misled by decimal commas. */
function likeliestSeparator(head: string, choices: Choices): string {
  const lines = head.split(/[\r\n]+/, 2 * MAX_TITLE_ROWS);
  const scores = SEPARATORS.map((separator) => {
    // A title that wraps inside its quotes spreads the header over several lines.
    const rows = lines.map((line) => line.split(separator)).filter((row) => row.length > 1);
    const [first = ''] = lines;
    // Between equals, the one that divides the first line most.
    return namedColumns(rows.flat(), choices).size + 1 - 1 / first.split(separator).length;
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/**
 * Reads a row with quotes by each strict style in turn. Where none fits, a quote is a typed one,
 * as in `12" pizza`, unless it has swallowed the rows after it.
 */
function requoted(raw: string, delimiter: string): string[] | undefined {
  for (const style of [{}, { trim: true }, { escape: '\\' }]) {
    try {
      return parseAtOnce(raw, { ...ROWS, ...style, delimiter })[0];
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
  }
  return undefined;
}

/** `="0712"` is how some programs make Excel keep a leading zero. */
const cellText = (cell: string) => /^="([^"]*)"$/.exec(cell)?.[1] ?? unguardFormula(cell);

const [QUOTE, LF, CR, SPACE] = [34, 10, 13, 32];

/** Counts filled rows. As in the parser, a quote opens only at the start of a cell. */
export async function* csvRowCounts(text: AsyncIterable<string>, separator: string): RowCounts {
  const state = { isQuoted: false, mayOpen: true, isFilled: false };

  function countIn(piece: string) {
    const separatorCode = separator.charCodeAt(0);
    let { isQuoted, mayOpen, isFilled } = state;
    let count = 0;
    for (let index = 0; index < piece.length; index++) {
      const code = piece.charCodeAt(index);
      if (code === QUOTE && (isQuoted || mayOpen)) {
        // A doubled quote closes, and opens again.
        isQuoted = !isQuoted;
        mayOpen = true;
      } else if (!isQuoted && (code === LF || code === CR)) {
        if (isFilled) count++;
        isFilled = false;
        mayOpen = true;
      } else {
        mayOpen = !isQuoted && code === separatorCode;
        isFilled ||= !mayOpen && code > SPACE && (code < 127 || piece.charAt(index).trim() !== '');
      }
    }
    Object.assign(state, { isQuoted, mayOpen, isFilled });
    return count;
  }

  let isFirst = true;
  for await (const piece of text) {
    yield countIn(isFirst ? piece.replace(/^"?sep=.*/i, '') : piece);
    isFirst = false;
  }
  yield countIn('\n');
}

// Apostrophes count too: without that, a text that already starts with '= would lose one.
const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;

/** Text for a CSV cell, which a spreadsheet will show and never run as a formula. */
export const guardFormula = (text: string) => (LIKE_A_FORMULA.test(text) ? `'${text}` : text);

/** The exact inverse of `guardFormula`. */
export const unguardFormula = (cell: string) =>
  cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
