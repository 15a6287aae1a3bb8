import { quote } from '../../catalogue';
import { NO_CHOICES } from '../choices';
import type { SourceRow } from '../source-row';
import { findHeader, LEAST_SCORE, MAX_TITLE_ROWS } from './header/find-header';
import { type Reading, SAMPLE_ROWS, sheetHeader } from './header/sheet-header';
import { MAX_ROWS, tooManyColumns, tooManyRows, UnusableFile } from './limits';
import { isBlank, type Line } from './line';

async function* filledLines(lines: AsyncIterable<Line>) {
  for await (const line of lines) {
    // Empty rows are not counted, but a file of nothing else must end too.
    if (line.row > 2 * MAX_ROWS) throw tooManyRows();
    if (line.isTooWide) throw tooManyColumns();
    if (!isBlank(line)) yield line;
  }
}

/** The first filled lines, among which the header is. */
export async function topLines(lines: AsyncIterable<Line>) {
  const top: Line[] = [];
  for await (const line of filledLines(lines)) if (top.push(line) > MAX_TITLE_ROWS) break;
  return top;
}

/** Finds a table's header below any titles, and names the cells of the rows under it. */
export async function* sheetRows(
  lines: AsyncIterable<Line>,
  reading: Reading = { choices: NO_CHOICES },
): AsyncGenerator<SourceRow> {
  const top: Line[] = [];
  let rowsOf: ReturnType<typeof rowReader> | undefined;

  function* begin() {
    const { index } = findHeader(top, reading.choices);
    const [titles, ...below] = top.slice(index);
    if (!titles) throw new UnusableFile('is empty');
    const samples = below.filter((line) => !repeats(titles.texts, line));
    const header = sheetHeader(titles, samples, reading);
    yield* header.warnings.map((warning) => ({ row: titles.row, warning }));
    rowsOf = rowReader(header);
    for (const line of samples) yield* rowsOf(line);
  }

  for await (const line of filledLines(lines)) {
    if (rowsOf) yield* rowsOf(line);
    else if (top.push(line) > SAMPLE_ROWS) yield* begin();
  }
  if (!rowsOf) yield* begin();
}

const repeats = (titles: string[], { texts }: Line) =>
  titles.every((title, index) => title.trim() === (texts[index] ?? '').trim());

function rowReader(header: ReturnType<typeof sheetHeader>) {
  const { titles } = header;
  const untitled = new Set<number>();
  let count = 0;
  let lastWidth = 0;

  return function* (line: Line): Generator<SourceRow> {
    const { row, texts, warning } = line;
    if (repeats(titles, line)) return;
    if (++count > MAX_ROWS) throw tooManyRows();
    if (warning) yield { row, warning };

    if (hasMovedCells(line, titles.length)) {
      const rejection = `it has a cell under no heading: does a value with ${quote(line.separator ?? '')} lack its quotes?`;
      return yield { row, cells: header.cellsOf(line), rejection };
    }
    // Some programs leave out every empty last cell, so a run of short rows is named once.
    if (line.separator && texts.length < titles.length && lastWidth >= titles.length) {
      const shortfall = `${texts.length} cells under ${titles.length} headings`;
      yield { row, warning: `it has ${shortfall}: check that none is missing or cut off` };
    }
    lastWidth = texts.length;
    for (const [index, text] of texts.entries()) {
      if (!text.trim() || titles[index]?.trim() || untitled.has(index)) continue;
      untitled.add(index);
      if (header.isMapped(index)) continue;
      yield {
        row,
        warning: `column ${index + 1} (${quote(text)}) has no heading, so it was left out`,
      };
    }
    yield* header.rowsOf(line);
  };
}

function hasMovedCells({ texts, separator }: Line, width: number) {
  if (!separator || texts.length <= width) return false;
  // An unquoted 1,500 may push nothing but an empty cell past the last heading.
  const splitsNumber = (text: string, index: number) =>
    /^(k[a-z.]+ ?)?\d\d?$/i.test(text) && /^\d{3}(?!\d)/.test(texts[index + 1] ?? '');
  return texts.slice(width).some((text) => text.trim()) || texts.some(splitsNumber);
}

/** How many rows end in each piece of a file. Such a search is far quicker than a parse. */
export type RowCounts = AsyncIterable<number>;

/**
 * Refuses an overlong file before it is parsed. A table gives its `lines`, whose titles and header
 * are not rows. A count that is too low only costs time, since the parse counts again.
 */
export async function assertRowLimit(
  counts: RowCounts,
  lines: (() => AsyncIterable<Line>) | undefined,
  { choices }: Reading,
) {
  let total = 0;
  let depth = 0;
  for await (const count of counts) {
    total += count;
    if (total <= MAX_ROWS) continue;
    if (lines && !depth) {
      const { index, score } = findHeader(await topLines(lines()), choices);
      // The parse names a missing header at once.
      if (score < LEAST_SCORE) return;
      depth = index + 1;
    }
    if (total - depth > MAX_ROWS) throw tooManyRows();
  }
}
