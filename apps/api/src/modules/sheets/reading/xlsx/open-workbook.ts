import { REQUIRED_COLUMNS } from '../../source-row';
import { quote } from '../../understanding/cell-reader';
import type { ReadRows } from '../open-source';
import { assertRowLimit } from '../row-limit';
import { MAX_TITLE_ROWS, missingColumns } from '../sheet-header';
import { isBlank, type Line, sheetRows } from '../sheet-rows';
import { MAX_FILE_BYTES, MAX_ROW_LENGTH, UnusableFile } from '../unusable-file';
import { fillMerges, findMerges } from './merged-cells';
import { readWorkbook } from './read-workbook';
import { openParts, type WorkbookParts } from './workbook-parts';
import { worksheetLines } from './worksheet-lines';
import { worksheetRowCounts } from './worksheet-row-counts';

/** Reads the first visible sheet with a header, and names any other that seems to hold deals. */
export async function openWorkbook(path: string): Promise<ReadRows> {
  const surveyed = await openParts(path);
  const { workbook, sheet, merges, others } = await survey(surveyed).finally(surveyed.close);

  return async function* () {
    for (const { name } of others) {
      const warning = `only the sheet ${quote(sheet.name)} was read: save ${quote(name)} as a file of its own`;
      yield { row: 1, warning };
    }
    const parts = await openParts(path);
    try {
      const lines = worksheetLines(parts.text(sheet.part), workbook);
      yield* sheetRows(withinTextLimits(fillMerges(lines, merges)));
    } finally {
      parts.close();
    }
  };
}

async function survey(parts: WorkbookParts) {
  const workbook = await readWorkbook(parts);
  const sheets = [];
  for (const sheet of workbook.sheets) {
    const lines = worksheetLines(parts.text(sheet.part), workbook);
    sheets.push({ ...sheet, missingCount: await fewestMissingColumns(withinTextLimits(lines)) });
  }
  const [sheet, ...rest] = sheets.sort((a, b) => a.missingCount - b.missingCount);
  if (!sheet) throw new UnusableFile('has no visible sheet');
  const xml = () => parts.text(sheet.part);
  await assertRowLimit(worksheetRowCounts(xml()), () => worksheetLines(xml(), workbook));
  const others = rest.filter(({ missingCount }) => missingCount <= REQUIRED_COLUMNS.length / 2);
  return { workbook, sheet, others, merges: await findMerges(xml()) };
}

/** A shared or merged text is saved once, and may fill any number of cells. */
async function* withinTextLimits(lines: AsyncIterable<Line>) {
  let total = 0;
  for await (const line of lines) {
    // Each cell counts one more, as its separator would in a CSV.
    const length = line.texts.reduce((sum, text) => sum + text.length + 1, 0);
    if (length > MAX_ROW_LENGTH) throw new UnusableFile(`has over 1 MB in row ${line.row}`);
    total += length;
    if (total > MAX_FILE_BYTES) {
      throw new UnusableFile(`has more than ${MAX_FILE_BYTES / 2 ** 20} MB of text in its cells`);
    }
    yield line;
  }
}

async function fewestMissingColumns(lines: AsyncIterable<Line>) {
  let fewest = REQUIRED_COLUMNS.length + 1;
  let count = 0;
  for await (const line of lines) {
    if (isBlank(line)) continue;
    fewest = Math.min(fewest, missingColumns(line.texts).length);
    if (!fewest || ++count > MAX_TITLE_ROWS) break;
  }
  return fewest;
}
