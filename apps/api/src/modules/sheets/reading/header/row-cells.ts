import { quote } from '../../../catalogue';
import { type Cells, INPUT_COLUMNS, type InputColumn } from '../../source-row';
import { readTrade } from '../../values/trades';
import type { Line } from '../line';
import { type Headed, holdsPosition, readsAs } from './headed-columns';

export type UsedColumn = Headed & { heading: InputColumn };

export const isUsed = (column: Headed): column is UsedColumn =>
  INPUT_COLUMNS.some((known) => known === column.heading);

const IN_PERCENT = /%|percent|pct|asilimia/i;
const isTrade = readsAs(readTrade);

/** A cell that says "Map" is its link. A typed position wins, because an edit leaves the old link behind. */
export function linkedText({ texts, links }: Line, index: number) {
  const [text = '', link] = [texts[index], links?.[index]];
  return link && !holdsPosition(text) ? link : text;
}

/** Names the cells of one row. `set` fills what it lacks. */
export function rowCells(line: Line, columns: UsedColumn[], set: Cells) {
  const cells: Cells = {};
  const warnings: string[] = [];

  function amount(heading: string, text: string, isWhole: boolean) {
    const exact = Number(text);
    const shown = Math.round(Number(exact.toPrecision(15)));
    // Typed, `1.500` may have a mark of thousands. A saved number's point is a decimal one.
    if (!isWhole || !(Math.abs(shown - exact) > 1e-6)) return text.replace(/^\d+\.\d{3}$/, '$&0');
    warnings.push(`${heading} ${quote(text)} was rounded to ${shown}, as the sheet shows it`);
    return String(shown);
  }

  for (const { heading, index, title, isPart } of columns) {
    if (line.isSparse && !(index in line.texts)) continue;
    const [text, number] = [line.texts[index] ?? '', line.numbers?.[index]];
    if (isPart && cells[heading]) cells[heading] += `${heading === 'images' ? '|' : ' '}${text}`;
    else if (heading === 'location') cells.location = linkedText(line, index);
    else if (number && heading.includes('price')) {
      cells[heading] = amount(heading, text, number === 'whole');
    } else if (heading === 'discount' && IN_PERCENT.test(title)) {
      // Even there, 0.2 may be a fifth.
      cells.discount = text.replace(/^\s*-?[1-9]\d*([.,]\d+)?\s*$/, '$&%');
    } else cells[heading] = text;
  }

  if (set.category && cells.category?.trim() && !isTrade(cells.category)) {
    warnings.push(
      `category ${quote(cells.category)} is not known, so ${quote(set.category)} was set`,
    );
    cells.category = '';
  }
  return { cells: withSet(cells, set), warnings };
}

/** The row's own value always wins, also where it gives its position or its price in another way. */
export function withSet(cells: Cells, set: Cells) {
  const has = (column: InputColumn) => Boolean(cells[column]?.trim());
  const isGiven: Partial<Record<InputColumn, boolean>> = {
    location: has('latitude'),
    latitude: has('location'),
    longitude: has('location'),
    price: has('discount') && has('regular_price'),
  };
  for (const column of Object.keys(set) as InputColumn[]) {
    if (!has(column) && !isGiven[column]) cells[column] = set[column];
  }
  return cells;
}
