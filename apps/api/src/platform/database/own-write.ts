import { sql } from 'kysely';
import type { Database } from './store';

/** Until the transaction ends, what it changes in the stock is not remembered as a person's edit. */
export const markAsOwnWrite = (transaction: Database) =>
  sql`select set_config('synchronia.own_write', 'on', true)`.execute(transaction);
