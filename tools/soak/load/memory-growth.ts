import { percentile } from '../../rig/percentile';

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
