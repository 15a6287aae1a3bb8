import type { ApiClient } from '@synchronia/testing';
import { percentile } from '../../rig/measures';

export interface Plan {
  /** The folder with the copy of the build. */
  product: string;
  seed: string;
  isShort: boolean;
}

/** A case passes when it has no faults. */
export interface Findings {
  faults: string[];
  figures: Record<string, string | number>;
}

/** Two calls may race for a last seat or for a voucher, and the loser is rightly refused. */
const ALWAYS_FINE = ['200', '409 group-full', '409 already-in-group', '409 already-redeemed'];

/** Counts calls by outcome. One that is neither usual nor among `expected` is a fault. */
export function judgeAnswers({ timings }: Pick<ApiClient, 'timings'>, expected: string[] = []) {
  const counts = [...timings].map(([outcome, { length }]) => ({ outcome, length }));
  return {
    answers: counts.map(({ outcome, length }) => `${length} × ${outcome}`).join(', '),
    faults: counts
      .filter(({ outcome }) => ![...ALWAYS_FINE, ...expected].includes(outcome))
      .map(({ outcome, length }) => `${length} calls ended in: ${outcome}`),
  };
}

export const MAX_GROWTH = 0.05;

/**
 * The median of each quarter of the samples. Memory has levelled off when the last is at most 5%
 * above the second: the first quarter is warm-up, and a median ignores the collector's sawtooth.
 */
export function memoryGrowth(samples: number[]) {
  const edge = (quarter: number) => Math.round((quarter * samples.length) / 4);
  const quarters = [0, 1, 2, 3].map((at) => percentile(samples.slice(edge(at), edge(at + 1)), 0.5));
  const growth = (quarters[3] ?? NaN) / (quarters[1] ?? NaN) - 1;
  return { quarters, growth, hasLevelled: growth <= MAX_GROWTH };
}
