import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '../import-report';

// Cloned, because a driver's dates and parsed JSON may come from another realm, as under Jest.
export const isSame = (a: unknown, b: unknown) =>
  a === b || isDeepStrictEqual(structuredClone(a), structuredClone(b));

/** What storing `values` would do. Only the fields that `values` has are compared. */
export function outcomeOf<Values extends object>(
  stored: Values | undefined,
  values: Values,
): Outcome {
  if (!stored) return 'created';
  const names = Object.keys(values) as (keyof Values)[];
  return names.every((name) => isSame(stored[name], values[name])) ? 'unchanged' : 'updated';
}
