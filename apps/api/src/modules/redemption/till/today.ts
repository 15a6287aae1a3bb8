import { endOfNairobiDay, nairobiDay, type Today } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { groupEndsAt, isOpenGroup, memberCount, voucherStatus } from '../lapse-conditions';

const MAX_LISTED = 50;

const count = sql<number>`count(*)`;
/** Of the whole list, before its limit. */
const listLength = sql<number>`count(*) over ()`.as('listLength');

/** Counts alone: nothing here tells one shopper, voucher or group from another. */
export async function findToday(store: Store, businessId: string): Promise<Today> {
  const { db } = store;
  const day = nairobiDay(store.clock());

  const unused = db
    .selectFrom('vouchers')
    .innerJoin('deals', 'deals.id', 'vouchers.dealId')
    .where('deals.businessId', '=', businessId)
    .where('vouchers.status', '=', 'active')
    .where(sql<boolean>`${voucherStatus(store)} = 'active'`);
  const sums = [
    count.as('count'),
    sql<number>`coalesce(sum(vouchers.price), 0)`.as('worth'),
    sql<number>`count(*) filter (where vouchers.ends_at <= ${endOfNairobiDay(day)})`.as(
      'endingToday',
    ),
  ] as const;
  const outstanding = await unused.select(sums).executeTakeFirstOrThrow();
  const promised = ['vouchers.dealId', 'vouchers.headline', 'vouchers.valid'] as const;
  const vouchers = await unused
    .select([...promised, ...sums, listLength])
    .groupBy(promised)
    .orderBy(sql`count(*) desc, vouchers.headline`)
    .limit(MAX_LISTED)
    .execute();

  const terms = ['groups.dealId', 'groups.headline', 'groups.seats'] as const;
  const due = await unused
    .innerJoin('groups', 'groups.id', 'vouchers.groupId')
    .select([...terms, count.as('unused'), listLength])
    .select(({ fn }) => [
      fn.min('vouchers.price').as('price'),
      fn.min('vouchers.endsAt').as('endsAt'),
    ])
    .groupBy('groups.id')
    .orderBy(sql`min(vouchers.ends_at), groups.id`)
    .limit(MAX_LISTED)
    .execute();

  const filling = await db
    .selectFrom('groups')
    .innerJoin('deals', 'deals.id', 'groups.dealId')
    .where('deals.businessId', '=', businessId)
    .where(isOpenGroup(store))
    .select([...terms, 'groups.price', memberCount.as('seatsTaken'), groupEndsAt.as('endsAt')])
    .select(listLength)
    .orderBy(sql`groups.seats - ${memberCount}, groups.ends_at`)
    .limit(MAX_LISTED)
    .execute();

  const redeemed = await db
    .selectFrom('dealTallies')
    .where('businessId', '=', businessId)
    .where('day', '=', day)
    .where('measure', '=', 'redeemed')
    .select(sql<number>`coalesce(sum(count), 0)`.as('count'))
    .select(sql<number>`coalesce(sum(shillings), 0)`.as('revenue'))
    .executeTakeFirstOrThrow();

  const toGroup = <Row extends { endsAt: Date; listLength: number }>({
    listLength: _,
    endsAt,
    ...group
  }: Row) => ({ ...group, endsAt: endsAt.toISOString() });
  return {
    redeemed,
    outstanding,
    vouchers: vouchers.map(({ listLength: _, ...row }) => row),
    filling: filling.map(toGroup),
    due: due.map(toGroup),
    totals: {
      vouchers: vouchers[0]?.listLength ?? 0,
      filling: filling[0]?.listLength ?? 0,
      due: due[0]?.listLength ?? 0,
    },
  };
}
