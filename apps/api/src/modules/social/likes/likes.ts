import { nairobiDay } from '@synchronia/domain';
import { type Expression, type Insertable, sql } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import { keptQuery, type Slots } from '../../../platform/database/kept-query';
import { PREPARED } from '../../../platform/database/prepared-statements';
import {
  inTransaction,
  lookUpByIndex,
  type Store,
  type Tables,
} from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import { isOnOffer, isVisible, type PriceDrop } from '../../catalogue';
import { notify } from '../../notifications';
import { isSwitchedOn } from '../alerts/alerts';

const NOTICE_MS = 24 * 3_600_000;

const visibleDeal = (store: Store, dealId: string | Expression<string>) =>
  store.db.selectFrom('deals').select('id').where('id', '=', dealId).where(isVisible(store));

const dealNotFound = () => notFound((say) => say.dealNotFound);

/** Finds no row for a deal that shoppers cannot see. */
const writeLike = keptQuery(
  (store, given: Slots<{ dealId: string; userId: string }>, isLiked: boolean) => {
    const write = isLiked
      ? sql`insert into likes (deal_id, user_id, liked_at)
      select id, ${given.userId}::text, ${store.clock()}::timestamptz from deal on conflict do nothing`
      : sql`delete from likes where deal_id = (select id from deal) and user_id = ${given.userId}`;
    return sql`with deal as ${visibleDeal(store, given.dealId)}, written as (${write}) select from deal ${PREPARED}`;
  },
);

export async function setLiked(store: Store, actor: Shopper, dealId: string, isLiked: boolean) {
  const found = await writeLike(store, { dealId, userId: actor.id }, isLiked);
  if (!found.length) throw dealNotFound();
}

export const addLikes = ({ db }: Store, likes: Insertable<Tables['likes']>[]) =>
  db
    .insertInto('likes')
    .values(likes)
    .onConflict((conflict) => conflict.doNothing())
    .execute();

/** Counts once for each user, deal and day. */
export async function recordView(store: Store, actor: Shopper, dealId: string) {
  await visibleDeal(store, dealId).executeTakeFirstOrThrow(dealNotFound);
  await addViews(store, [{ dealId, userId: actor.id, day: nairobiDay(store.clock()) }]);
}

export const addViews = ({ db }: Store, views: Insertable<Tables['dealViews']>[]) =>
  db
    .insertInto('dealViews')
    .values(views)
    .onConflict((conflict) => conflict.doNothing())
    .execute();

export async function tellOfPriceDrops(store: Store, { drops }: { drops: PriceDrop[] }) {
  await lookUpByIndex(store.db);
  const byDeal = new Map(drops.map(({ dealId, ...details }) => [dealId, details]));
  const { rows } = await sql<{ userId: string; dealId: string }>`
    select liker.user_id, dropped.deal_id from unnest(${[...byDeal.keys()]}::text[]) as dropped (deal_id),
      lateral (select user_id from likes where deal_id = dropped.deal_id offset 0) as liker
    where ${isSwitchedOn('liker.user_id', sql`'price-drop'`)}`.execute(store.db);
  const notices = rows.flatMap((liker) => {
    const details = byDeal.get(liker.dealId);
    return details ? { ...liker, details } : [];
  });
  await notify(store, 'price-drop', notices);
}

/** Tells each liker once that a deal ends within a day, and again only if it gets a later end. */
export const remindOfEndingDeals = (outer: Store) =>
  inTransaction(outer, async (store) => {
    await lookUpByIndex(store.db);
    const { rows } = await sql<{ userId: string; dealId: string; endsAt: Date }>`
      with reminded as (
        insert into ending_reminders (deal_id, user_id, ends_at)
        select deals.id, liker.user_id, deals.ends_at
        from deals,
          lateral (select user_id from likes where deal_id = deals.id offset 0) as liker,
          lateral (select from users where id = liker.user_id for key share) as account
        where ${isOnOffer(store)} and deals.ends_at <= ${new Date(+store.clock() + NOTICE_MS)}
        on conflict (deal_id, user_id) do update set ends_at = excluded.ends_at
          where ending_reminders.ends_at < excluded.ends_at
        returning deal_id, user_id, ends_at)
      select * from reminded where ${isSwitchedOn('reminded.user_id', sql`'deal-ending'`)}`.execute(
      store.db,
    );
    const notices = rows.map(({ endsAt, ...liker }) => ({
      ...liker,
      details: { endsAt: endsAt.toISOString() },
    }));
    await notify(store, 'deal-ending', notices);
  });
