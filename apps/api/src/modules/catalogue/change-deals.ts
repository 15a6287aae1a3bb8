import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../platform/actor';
import { inTransaction, type Store } from '../../platform/database/store';
import { dealsChanged, dealWithdrawn } from './events';

/** No import or partner call writes this column, so none of them can undo it. False for no such deal. */
export function setDealHidden(outer: Store, actor: Actor, id: string, isHidden: boolean) {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    const { numUpdatedRows } = await store.db
      .updateTable('deals')
      .set({ hiddenAt: isHidden ? sql`coalesce(hidden_at, ${store.clock()})` : null })
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await dealsChanged.raise(store, { dealIds: [id] });
    return numUpdatedRows > 0;
  });
}

/** Ends a deal, and cancels its unused vouchers and open groups. Resolves to how many of each. */
export const withdrawDeal = (outer: Store, dealId: string, reason: string) =>
  inTransaction(outer, async (store) => {
    const countIn = (table: string) => sql<number>`(
      select count(*) from ${sql.table(table)} where deal_id = deals.id and withdrawal_reason is not null)`;
    const countWithdrawn = () =>
      store.db
        .selectFrom('deals')
        .select([countIn('vouchers').as('vouchers'), countIn('groups').as('groups')])
        .where('id', '=', dealId)
        .forNoKeyUpdate()
        .executeTakeFirstOrThrow();
    const before = await countWithdrawn();
    await dealWithdrawn.raise(store, { dealId, reason });
    // Also where a sync or a removal had ended it, since a sheet or a restore undoes those.
    await store.db
      .updateTable('deals')
      .set({ endedAt: store.clock(), endedByRemoval: false })
      .where('id', '=', dealId)
      .execute();
    const after = await countWithdrawn();
    return {
      voucherCount: after.vouchers - before.vouchers,
      groupCount: after.groups - before.groups,
    };
  });

export async function setScores({ db }: Store, scores: { id: string; score: number }[]) {
  await sql`
    update deals set score = fresh.score
    from jsonb_to_recordset(${JSON.stringify(scores)}::jsonb) as fresh (id text, score integer)
    where deals.id = fresh.id`.execute(db);
}

/** Queries already leave these out by date. Marking them also keeps the feed's indexes small. */
export async function endPastDeals({ db, clock }: Store) {
  await db
    .updateTable('deals')
    .set({ endedAt: (deal) => deal.ref('endsAt') })
    .where('endedAt', 'is', null)
    .where('endsAt', '<', clock())
    .execute();
}
