import { quote } from '../../catalogue';
import type { SourceRow } from '../source-row';
import { MAX_ROWS, tooManyColumns, tooManyRows, UnusableFile } from './limits';
import { MAX_TITLE_ROWS, missingColumns, type SheetHeader, sheetHeader } from './sheet-header';

export interface Line {
  row: number;
  texts: string[];
  /** True at the index of each text that was saved as a number. */
  numbers?: boolean[];
  /** Where a separator typed inside a value moves every later cell. */
  separator?: string;
  warning?: string;
  /** It has text past the last column allowed, which `texts` leaves out. */
  isTooWide?: boolean;
}

export const isBlank = ({ texts }: Line) => texts.every((text) => !text.trim());

/** Finds a table's header below any titles, and names the cells of the rows under it. */
export async function* sheetRows(lines: AsyncIterable<Line>): AsyncGenerator<SourceRow> {
  const above: Line[] = [];
  const untitled = new Set<number>();
  let header: SheetHeader | undefined;
  let count = 0;
  let lastWidth = 0;

  for await (const line of lines) {
    const { row, texts, warning } = line;
    // Empty rows are not counted, but a file of nothing else must end too.
    if (row > 2 * MAX_ROWS) throw tooManyRows();
    if (line.isTooWide) throw tooManyColumns();
    if (isBlank(line)) continue;
    if (!header) {
      if (missingColumns(texts).length) {
        if (above.push(line) > MAX_TITLE_ROWS) break;
        continue;
      }
      header = sheetHeader(texts);
      yield* header.warnings.map((reason) => ({ row, warning: reason }));
      continue;
    }
    const { titles } = header;
    if (titles.every((title, index) => title.trim() === (texts[index] ?? '').trim())) continue;
    if (++count > MAX_ROWS) throw tooManyRows();
    if (warning) yield { row, warning };

    const cells = header.cellsOf(texts, line.numbers);
    if (hasMovedCells(line, titles.length)) {
      const rejection = `it has a cell under no heading: does a value with ${quote(line.separator ?? '')} lack its quotes?`;
      yield { row, cells, rejection };
      continue;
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
      yield {
        row,
        warning: `column ${index + 1} (${quote(text)}) has no heading, so it was left out`,
      };
    }
    yield { row, cells };
  }
  if (!header) throw noHeader(above);
}

/** How many filled rows there are down to the header, or undefined when there is no header. */
async function headerDepth(lines: AsyncIterable<Line>) {
  let depth = 0;
  for await (const line of lines) {
    if (line.row > 2 * MAX_ROWS) break;
    if (isBlank(line)) continue;
    if (!missingColumns(line.texts).length) return depth + 1;
    if (++depth > MAX_TITLE_ROWS) break;
  }
  return undefined;
}

function hasMovedCells({ texts, separator }: Line, width: number) {
  if (!separator || texts.length <= width) return false;
  // An unquoted 1,500 may push nothing but an empty cell past the last heading.
  const splitsNumber = (text: string, index: number) =>
    /^(k[a-z.]+ ?)?\d\d?$/i.test(text) && /^\d{3}(?!\d)/.test(texts[index + 1] ?? '');
  return texts.slice(width).some((text) => text.trim()) || texts.some(splitsNumber);
}

function noHeader(lines: Line[]) {
  const [likeliest] = lines
    .map(({ row, texts }) => ({ row, missing: missingColumns(texts) }))
    .sort((a, b) => a.missing.length - b.missing.length);
  if (!likeliest) return new UnusableFile('is empty');
  return new UnusableFile(
    `has no ${likeliest.missing.join(', ')} column in its header (row ${likeliest.row})`,
  );
}

/** How many rows end in each piece of a file. Such a search is far quicker than a parse. */
export type RowCounts = AsyncIterable<number>;

/**
 * Refuses an overlong file before it is parsed. A table gives its `lines`, whose titles and header
 * are not rows. A count that is too low only costs time, since the parse counts again.
 */
export async function assertRowLimit(counts: RowCounts, lines?: () => AsyncIterable<Line>) {
  let total = 0;
  let depth = lines ? undefined : 0;
  for await (const count of counts) {
    total += count;
    if (total <= MAX_ROWS) continue;
    if (lines) depth ??= await headerDepth(lines());
    // The parse names a missing header at once.
    if (depth === undefined) return;
    if (total - depth > MAX_ROWS) throw tooManyRows();
  }
}
