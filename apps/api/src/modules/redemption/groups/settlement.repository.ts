import type { Group } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isUnended, isVisible } from '../../catalogue/deal-conditions';
import { groupCause, groupEndsAt, groupStatus, voucherStatus } from './lapse-conditions';

export type OfferedDeal = NonNullable<
  Awaited<ReturnType<ReturnType<typeof settlementRepository>['findDeal']>>
>;

// The price for a larger group is another offer, so it does not reach a smaller one.
const priceFor = (seats: ReturnType<typeof sql>) => sql`least(deals.price,
  case when deals.participants <= ${seats} then deals.price_per_participant end)`;
const groupPrice = priceFor(sql`groups.seats`);
const voucherPrice = priceFor(
  sql`coalesce((select seats from groups where id = vouchers.group_id), 1)`,
);

const disabledMember = sql`group_members.is_open
  and (select disabled_at from users where id = group_members.user_id) is not null`;

/** Brings what is stored of a deal's groups and vouchers in line with the clock and the deal. */
export function settlementRepository(store: Store) {
  const { db } = store;
  const openGroup = sql`deals.id = groups.deal_id and groups.is_open`;
  const activeVoucher = sql`deals.id = vouchers.deal_id and vouchers.status = 'active'`;
  const selectDeal = (id: string) =>
    db
      .selectFrom('deals')
      .innerJoin('businesses', 'businesses.id', 'deals.businessId')
      .select(['deals.id', 'headline', 'price', 'participants', 'pricePerParticipant', 'stock'])
      .select(['endsAt', 'businesses.name as businessName'])
      .select([isVisible(store).as('isVisible'), isUnended(store).as('isUnended')])
      .where('deals.id', '=', id);

  return {
    findDeal: (id: string) => selectDeal(id).executeTakeFirst(),

    /** Holds the deal until the transaction ends. Likes and views do not wait for it. */
    lockDeal: (id: string) => selectDeal(id).forNoKeyUpdate('deals').executeTakeFirst(),

    unseatDisabled: (dealId: string) =>
      sql`delete from group_members where deal_id = ${dealId} and ${disabledMember}`.execute(db),

    /** Closes those that have run out, and gives the others a lower price. */
    settleVouchers: (dealId: string) =>
      sql`
        update vouchers set status = ${voucherStatus(store)},
          price = case when ${voucherStatus(store)} = 'active'
            then least(vouchers.price, ${voucherPrice}) else vouchers.price end
        from deals where deals.id = ${dealId} and ${activeVoucher}
          and (${voucherStatus(store)} <> 'active' or vouchers.price > ${voucherPrice})`.execute(
        db,
      ),

    /** The same for groups. Resolves to those that it changed, with a `cause` where it closed one. */
    async settleGroups(dealId: string) {
      const { rows } = await sql<{ id: string; headline: string; cause: Group['cause'] }>`
        update groups set status = ${groupStatus(store)}, cause = ${groupCause(store)},
          ends_at = case when ${groupCause(store)} is null then groups.ends_at else ${groupEndsAt} end,
          price = least(groups.price, ${groupPrice})
        from deals where deals.id = ${dealId} and ${openGroup}
          and (${groupCause(store)} is not null or groups.price > ${groupPrice})
        returning groups.id, groups.headline, groups.cause`.execute(db);
      return rows;
    },

    /** In one order for everyone, since a transaction may go on to lock them all. */
    async findUnsettledDealIds(among?: string[]) {
      const isWanted = among ? sql`deal_id = any(${among}::text[])` : sql`true`;
      const { rows } = await sql<{ dealId: string }>`
        select deal_id from groups, deals where ${isWanted} and ${openGroup}
          and (${groupCause(store)} is not null or groups.price > ${groupPrice})
        union select deal_id from vouchers, deals where ${isWanted} and ${activeVoucher}
          and (${voucherStatus(store)} <> 'active' or vouchers.price > ${voucherPrice})
        union select deal_id from group_members where ${isWanted} and ${disabledMember}
        order by 1`.execute(db);
      return rows.map(({ dealId }) => dealId);
    },
  };
}
