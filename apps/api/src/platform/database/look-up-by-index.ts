import { sql } from 'kysely';
import type { Database } from '../../schema/tables';

/**
 * For a transaction that writes a row for each of many users. Statistics from when a table was
 * small would have it scanned once for each of them, also by the plans that the connection keeps
 * for foreign keys and triggers. Join with `lateral (… offset 0)`, which leaves the planner no
 * other order, and the cost is linear whatever the statistics say.
 */
export async function lookUpByIndex(transaction: Database) {
  await sql`set local enable_seqscan = off; set local jit = off; discard plans`.execute(
    transaction,
  );
}
