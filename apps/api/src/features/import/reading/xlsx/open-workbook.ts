import { REQUIRED_COLUMNS } from '../../source-row';
import { quote } from '../../understanding/cell-reader';
import type { ReadRows } from '../open-source';
import { assertWorksheetRowLimit } from '../row-limit';
import { MAX_TITLE_ROWS, missingColumns } from '../sheet-header';
import { isBlank, type Line, sheetRows } from '../sheet-rows';
import { UnusableFile } from '../unusable-file';
import { fillMerges, findMerges } from './merged-cells';
import { readWorkbook } from './read-workbook';
import { openParts, type WorkbookParts } from './workbook-parts';
import { worksheetLines } from './worksheet-lines';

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
      yield* sheetRows(fillMerges(worksheetLines(parts.text(sheet.part), workbook), merges));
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
    sheets.push({ ...sheet, missingCount: await fewestMissingColumns(lines) });
  }
  const [sheet, ...rest] = sheets.sort((a, b) => a.missingCount - b.missingCount);
  if (!sheet) throw new UnusableFile('has no visible sheet');
  await assertWorksheetRowLimit(parts.text(sheet.part));
  const others = rest.filter(({ missingCount }) => missingCount <= REQUIRED_COLUMNS.length / 2);
  return { workbook, sheet, others, merges: await findMerges(parts.text(sheet.part)) };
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
