import { randomUUID } from 'node:crypto';

/** Shaped like the database's `new_id()`. Staged rows refer to each other before they are stored. */
export function newId(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-12);
}
