import { sql } from 'kysely';
import type { Store } from '../../database/store';
import { isUnended, isVisible } from '../deals/deal-conditions';
import { groupStatus, lastMoment, voucherStatus } from './lapse-conditions';

export function settlementRepository(store: Store) {
  const { db } = store;
  const lapsedGroup = () =>
    sql`deals.id = groups.deal_id and groups.is_open and ${groupStatus(store)} <> 'open'`;
  const lapsedVoucher = () =>
    sql`deals.id = vouchers.deal_id and vouchers.status = 'active' and ${voucherStatus(store)} <> 'active'`;

  return {
    /** Holds the deal until the transaction ends. Likes and views do not wait for it. */
    lockDeal: (id: string) =>
      db
        .selectFrom('deals')
        .innerJoin('businesses', 'businesses.id', 'deals.businessId')
        .select([
          'deals.id',
          'headline',
          'price',
          'participants',
          'pricePerParticipant',
          'stock',
          'businesses.name as businessName',
        ])
        .select([isVisible(store).as('isVisible'), isUnended(store).as('isUnended')])
        .where('deals.id', '=', id)
        .forNoKeyUpdate('deals')
        .executeTakeFirst(),

    /** Resolves to the ids of the groups that it closed. */
    async closeLapsed(dealId: string) {
      await sql`
        update vouchers set status = ${voucherStatus(store)}, ends_at = ${lastMoment('vouchers')}
        from deals where deals.id = ${dealId} and ${lapsedVoucher()}`.execute(db);
      const { rows } = await sql<{ id: string }>`
        update groups set status = ${groupStatus(store)}, ends_at = ${lastMoment('groups')}
        from deals where deals.id = ${dealId} and ${lapsedGroup()}
        returning groups.id`.execute(db);
      return rows.map(({ id }) => id);
    },

    async findUnsettledDealIds() {
      const { rows } = await sql<{ id: string }>`
        select deals.id from groups, deals where ${lapsedGroup()}
        union select deals.id from vouchers, deals where ${lapsedVoucher()}`.execute(db);
      return rows.map(({ id }) => id);
    },

    /** Null for a deal with no limit. An open group holds all of its seats, taken or not. */
    async stockLeft(dealId: string) {
      const { rows } = await sql<{ remaining: number }>`
        select greatest(0, stock
          - (select count(*) from vouchers
            where deal_id = deals.id and ${voucherStatus(store)} in ('active', 'redeemed'))
          - (select coalesce(sum(seats), 0) from groups
            where deal_id = deals.id and is_open and ${groupStatus(store)} = 'open')) as remaining
        from deals where id = ${dealId} and stock is not null`.execute(db);
      return rows[0]?.remaining ?? null;
    },
  };
}
