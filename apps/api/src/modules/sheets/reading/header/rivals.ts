import { quote } from '../../../catalogue';
import type { Headed } from './headed-columns';
import { keyOf } from './meanings';

export type Tie = Record<'winner' | 'loser', Headed>;

/** Leaves each heading to its plainest header. Returns the pairs between which nothing decides. */
export function settleRivals(columns: Headed[], rows: string[][]) {
  const winners = new Map<string, Headed>();
  const ties: Tie[] = [];
  for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
    if (!column.heading || column.heading === 'figure') continue;
    const winner = winners.get(column.heading);
    if (!winner) winners.set(column.heading, column);
    if (!winner || (winner.isPart && column.isPart)) continue;
    const isTie = column.heading === 'price' || keyOf(winner.title) === keyOf(column.title);
    if (isTie && !winner.isMapped && !isCopy(winner, column, rows))
      ties.push({ winner, loser: column });
    Object.assign(column, { heading: undefined, note: `means the same as ${quote(winner.title)}` });
  }
  return ties;
}

const gist = (cell = '') => cell.replace(/[^\p{L}\d.]|kshs?\.?|kes\.?/giu, '');

/** A copy of a column, such as a scraper's raw one, is no rival. Sums under the table may be in one alone. */
function isCopy(winner: Headed, other: Headed, rows: string[][]) {
  const isPrice = winner.heading?.includes('price');
  const pairs = rows
    .map((row) => [gist(row[winner.index]), gist(row[other.index])])
    .filter((pair) => pair.every((cell) => cell && (/\d/.test(cell) || !isPrice)));
  return pairs.length > 0 && pairs.every(([own, copied]) => own === copied);
}
