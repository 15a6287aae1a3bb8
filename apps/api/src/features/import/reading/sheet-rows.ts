import {
  type Cells,
  COLUMNS,
  FIGURE_COLUMNS,
  REQUIRED_COLUMNS,
  type SourceRow,
} from '../source-row';
import { quote } from '../understanding/cell-reader';
import { MAX_ROWS, tooManyRows, UnusableFile } from './unusable-file';

const isBlank = (line: string[]) => line.every((cell) => !cell.trim());

/** Names the cells of a table by its header. `lines` holds every row, the empty ones too. */
export async function* sheetRows(lines: AsyncIterable<string[]>): AsyncGenerator<SourceRow> {
  let header: ReturnType<typeof readHeader> | undefined;
  let row = 0;
  for await (const line of lines) {
    if (++row - (header?.row ?? 0) > MAX_ROWS) throw tooManyRows();
    if (isBlank(line)) continue;
    if (!header) {
      header = readHeader(line, row);
      for (const title of header.unknownTitles) {
        yield { row, warning: `the column ${quote(title)} is not understood, so it was left out` };
      }
      continue;
    }
    const { columns, titles } = header;
    const cells: Cells = {};
    for (const [index, column] of columns.entries()) if (column) cells[column] = line[index] ?? '';
    // A stray comma moves every later cell, so none of them can be trusted.
    const hasStrayCell = line.some((cell, index) => !titles[index] && cell.trim());
    yield hasStrayCell
      ? { row, cells, rejection: 'it has a cell under no heading: is a comma missing its quotes?' }
      : { row, cells };
  }
  if (!header) throw new UnusableFile('is empty');
}

function readHeader(line: string[], row: number) {
  const titles = line.map((title) => title.trim());
  const columns = titles.map((title) =>
    COLUMNS.find((column) => column === title.toLowerCase().replace(/[\s-]+/g, '_')),
  );
  const missing = REQUIRED_COLUMNS.filter((column) => !columns.includes(column));
  if (missing.length) {
    throw new UnusableFile(
      `has no ${missing.join(', ')} column in row ${row}, which must be a header with commas between the names`,
    );
  }
  const repeated = COLUMNS.find((column) => columns.indexOf(column) < columns.lastIndexOf(column));
  if (repeated) throw new UnusableFile(`has the column ${repeated} twice`);
  const unknownTitles = titles.filter(
    (title, index) =>
      title && !columns[index] && !FIGURE_COLUMNS.some((figure) => figure === title.toLowerCase()),
  );
  return { row, titles, columns, unknownTitles };
}
