import type { ApiClient } from '../../rig/api-client';

/** Two shoppers may race for a last seat, and the loser is rightly refused. */
const ALWAYS_FINE = ['200', '409 group-full', '409 already-in-group'];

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
