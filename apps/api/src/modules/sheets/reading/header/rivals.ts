import { quote } from '../../../catalogue';
import type { Headed } from './headed-columns';
import { keyOf } from './meanings';

export type Tie = Record<'winner' | 'loser', Headed>;

/** Leaves each heading to its plainest header. Returns the pairs between which nothing decides. */
export function settleRivals(columns: Headed[]) {
  const winners = new Map<string, Headed>();
  const ties: Tie[] = [];
  for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
    if (!column.heading || column.heading === 'figure') continue;
    const winner = winners.get(column.heading);
    if (!winner) winners.set(column.heading, column);
    if (!winner || (winner.isPart && column.isPart)) continue;
    const isTie = column.heading === 'price' || keyOf(winner.title) === keyOf(column.title);
    if (isTie && !winner.isMapped && isOwnValue(winner, column))
      ties.push({ winner, loser: column });
    Object.assign(column, { heading: undefined, note: `means the same as ${quote(winner.title)}` });
  }
  return ties;
}

const gist = ({ samples }: Headed) => String(samples).replace(/[^\p{L}\d]|ksh|kes/giu, '');

/** A copy of a column, such as a scraper's raw one, is no rival. */
const isOwnValue = (winner: Headed, other: Headed) => !gist(other) || gist(winner) !== gist(other);
