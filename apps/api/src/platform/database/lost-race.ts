import { NoResultError } from 'kysely';

const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';

/** Whether work failed because another transaction deleted, or held, a row that it relied on. */
export function isLostRace(error: unknown) {
  const { code } = error as { code?: string };
  return error instanceof NoResultError || code === FOREIGN_KEY_VIOLATION || code === DEADLOCK;
}
