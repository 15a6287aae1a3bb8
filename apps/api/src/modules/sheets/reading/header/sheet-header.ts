import { cutText, type SheetLayout } from '@synchronia/domain';
import { quote } from '../../../catalogue';
import { type Choices, IGNORE } from '../../choices';
import { INPUT_COLUMNS, type InputColumn, isDealColumn, type SourceRow } from '../../source-row';
import { isShillings } from '../../values/amounts';
import { MAX_COLUMNS, tooManyColumns } from '../limits';
import type { Line } from '../line';
import { headColumns, type Headed } from './headed-columns';
import { assertUsable } from './header-checks';
import { handleOf } from './header-refusal';
import { meaningOf } from './meanings';
import { settleRivals, type Tie } from './rivals';
import { isUsed, linkedText, rowCells, type UsedColumn } from './row-cells';

/** How a file is to be read. */
export interface Reading {
  choices: Choices;
  /** The workbook's sheet. */
  sheetName?: string;
  /** Hears what each header was taken for, also when the file is then refused. */
  onLayout?(layout: SheetLayout): void;
}

/** How many rows under a header help to tell what its columns hold. */
export const SAMPLE_ROWS = 100;

const EXAMPLE_LENGTH = 60;
const DETAILS: InputColumn[] = ['city', 'address', 'landmark', 'whatsapp', 'hours', 'logo'];

export type SheetHeader = ReturnType<typeof sheetHeader>;

/** Names the cells of a table by its titles. `row` is absent for the keys of JSON objects. */
export function sheetHeader(
  { texts, row }: { texts: string[]; row?: number },
  samples: Line[],
  { choices, sheetName, onLayout }: Reading,
) {
  if (texts.findLastIndex((title) => title.trim()) >= MAX_COLUMNS) throw tooManyColumns();
  const titles = texts.slice(0, MAX_COLUMNS);
  const rows = samples.map((line) => titles.map((_, index) => linkedSample(line, index, titles)));
  const { columns, hasDeals, prices } = headColumns(titles, rows, choices);
  const ties = settleRivals(columns, rows);
  const has = (column: InputColumn) =>
    column in choices.set || columns.some(({ heading }) => heading === column);

  const discount = columns.find(({ heading }) => heading === 'discount');
  if (discount && !has('regular_price')) {
    Object.assign(discount, { heading: undefined, note: 'has no regular price beside it' });
  }
  const used = columns.filter(isUsed);
  const { required, unplaced } = missingColumns(has, hasDeals);
  const lacking = [...new Set([...required, ...unplaced])];
  const missing = required.length ? lacking : [];
  onLayout?.({
    ...layoutOf(columns, ties, sheetName),
    missing: lacking,
    isIncomplete: required.length > 0 && !ties.length,
  });

  assertUsable({
    row,
    sheetName,
    choices,
    columns,
    prices,
    ties,
    required,
    missing,
    isPlaced: !unplaced.length,
  });

  const currency = used.some(({ heading }) => heading.includes('price'))
    ? columns.find(({ heading }) => heading === 'currency')
    : undefined;

  return {
    titles: texts,
    hasDeals,
    isMapped: (index: number) => Boolean(columns[index]?.isMapped),
    warnings: [...columns.flatMap(warningAbout), ...warningsAboutSet(choices, used, hasDeals)],
    cellsOf: (line: Line) => rowCells(line, used, choices.set).cells,
    rowsOf(line: Line): SourceRow[] {
      const { cells, warnings } = rowCells(line, used, choices.set);
      const unit = (currency && line.texts[currency.index]) ?? '';
      if (!isShillings(unit)) {
        const rejection = `its currency is ${quote(unit)}, but prices must be in shillings`;
        return [{ row: line.row, cells, rejection }];
      }
      return [
        ...warnings.map((warning) => ({ row: line.row, warning })),
        { row: line.row, cells, ...(!hasDeals && { isPlace: true }) },
      ];
    },
  };
}

/** A name that leads to its map is still a name. */
function linkedSample(line: Line, index: number, titles: string[]) {
  const isName =
    line.links?.[index] && /^(business|name)$/.test(meaningOf(titles[index] ?? '')?.heading ?? '');
  return isName ? (line.texts[index] ?? '') : linkedText(line, index);
}

/** A deal, or a detail, can do without a position where its business is known. */
function missingColumns(has: (column: InputColumn) => boolean, hasDeals: boolean) {
  const halves = (['latitude', 'longitude'] as const).filter((column) => !has(column));
  const unplaced: InputColumn[] = has('location') ? [] : halves.length > 1 ? ['location'] : halves;
  const isPriced = has('discount') && has('regular_price');
  const needed: InputColumn[] = hasDeals ? ['business', 'deal', 'category', 'price'] : ['business'];
  const required = needed.filter((column) => !has(column) && !(column === 'price' && isPriced));
  const needsPosition = unplaced[0] !== 'location' || (!hasDeals && !DETAILS.some(has));
  return { required: needsPosition ? [...required, ...unplaced] : required, unplaced };
}

function warningAbout({ title, heading, note, isMapped }: Headed) {
  if (heading) return note ? `the column ${quote(title)} ${note}` : [];
  if (!title.trim() || (isMapped && !note)) return [];
  return `the column ${quote(title)} ${note ?? 'is not understood'}, so it was left out`;
}

const warningsAboutSet = ({ set }: Choices, used: UsedColumn[], hasDeals: boolean) =>
  Object.keys(set).flatMap((column) => {
    if (!hasDeals && isDealColumn(column)) {
      return `--set ${column} belongs to deals, and this is a list of places, so it was left out`;
    }
    const own = used.find(({ heading }) => heading === column);
    return own ? `--set ${column} only fills the gaps of the column ${quote(own.title)}` : [];
  });

const shown = (text: string) => cutText(text, EXAMPLE_LENGTH).replace(/\p{Cc}/gu, ' ');

/** Both headers of a tie show its column, so that there is a choice to make. */
const headingShown = (column: Headed, ties: Tie[]) =>
  (ties.find(({ loser }) => loser === column)?.winner ?? column).heading;

const layoutOf = (columns: Headed[], ties: Tie[], sheet: string | undefined) => ({
  sheet: sheet ?? null,
  columns: [...INPUT_COLUMNS],
  headers: columns
    .filter(({ title, samples }) => title.trim() || samples.length)
    .map((column) => ({
      header: handleOf(column, columns),
      title: shown(column.title),
      example: shown(column.samples[0] ?? ''),
      column: INPUT_COLUMNS.find((known) => known === headingShown(column, ties)) ?? IGNORE,
    })),
});
