import { quote } from '../../../catalogue';
import { type Choices, IGNORE } from '../../choices';
import { type InputColumn, isDealColumn } from '../../source-row';
import { type Headed, indexOfHeader, isInOtherUnit } from './headed-columns';
import { HeaderRefusal, mapFlag, type Remedy, supplying } from './header-refusal';
import type { Tie } from './rivals';
import { isUsed } from './row-cells';

const MONTH_FIRST = /\bmm?\W+dd?\W+yy/i;

interface Findings {
  row?: number;
  sheetName?: string;
  choices: Choices;
  columns: Headed[];
  /** The columns that hold a deal's prices. */
  prices: Headed[];
  ties: Tie[];
  /** What the file cannot do without. */
  required: InputColumn[];
  /** Those, and a position, without which only known businesses would go in. */
  missing: InputColumn[];
  isPlaced: boolean;
}

/** Refuses a header that lacks a column or leaves one in doubt, with the flags that would mend it. */
export function assertUsable(findings: Findings) {
  const { row, sheetName, choices, columns, prices, ties, required, missing, isPlaced } = findings;
  const inSheet = sheetName === undefined ? '' : ` of the sheet ${quote(sheetName)}`;
  const where = row ? `row ${row}${inSheet}` : 'its entries';
  const refusal = (cause: string, ...remedies: Remedy[]) =>
    new HeaderRefusal(cause, where, columns, remedies);

  for (const header of choices.map.keys()) {
    if (
      indexOfHeader(
        columns.map(({ title }) => title),
        header,
      ) < 0
    ) {
      throw refusal(`has no header ${quote(header)}, which --map names`);
    }
  }
  for (const column of columns.filter(isUsed).filter(({ isMapped }) => !isMapped)) {
    const title = quote(column.title);
    if (column.heading.includes('price') && isInOtherUnit(column)) {
      const flags = [mapFlag(column, columns, column.heading)];
      const remedy = { purpose: 'If it does hold shillings, add', flags };
      throw refusal(`has the column ${title}, but prices must be in shillings`, remedy);
    }
    if (MONTH_FIRST.test(column.title)) {
      throw refusal(`has the column ${title}, but dates must have the day first`);
    }
  }
  const [tie] = ties;
  if (tie) {
    const { heading, title } = tie.winner;
    const others = columns.filter((it) => ties.every(({ loser }) => loser !== it));
    const { purpose, flags } = supplying(missing, others, `To read ${quote(title)} alone`);
    throw refusal(
      `has the column ${heading} twice, as ${quote(title)} and ${quote(tie.loser.title)}`,
      { purpose, flags: [...ties.map(({ loser }) => mapFlag(loser, columns, IGNORE)), ...flags] },
    );
  }
  if (required.length) {
    const named = required.join(', ');
    const dealish = columns.filter((it) => it.heading === 'deal' || prices.includes(it));
    const mayBePlaces =
      isPlaced &&
      !required.includes('business') &&
      (required.includes('deal') || required.includes('price')) &&
      !dealish.some(({ isMapped }) => isMapped) &&
      !Object.keys(choices.set).some(isDealColumn);
    const asPlaces = {
      purpose: 'To import only its businesses, as places, add',
      flags: dealish.map((column) => mapFlag(column, columns, IGNORE)),
    };
    throw refusal(
      row
        ? `has no ${named} column in its header (${where})`
        : `has no ${named} key in its entries`,
      supplying(missing, columns),
      ...(mayBePlaces ? [asPlaces] : []),
    );
  }
}
