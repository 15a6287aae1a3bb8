import type { Deal } from '@synchronia/domain';
import { type Expression, sql } from 'kysely';
import { type Actor, shopperIdOf } from '../../../platform/actor';
import { keptQuery, type Slots } from '../../../platform/database/kept-query';
import { PREPARED, unseen } from '../../../platform/database/prepared-statements';
import { isAmong, type Store } from '../../../platform/database/store';
import { isOutside, pictureUrl } from '../../../platform/files/picture-urls';
import { categoryCover, dealImage, isOnOffer, isUnended, isVisible } from '../../catalogue';
import {
  findOpenSeats,
  isSoldOut,
  mayHaveOpenSeats,
  type OpenSeats,
  stockLeft,
} from '../../redemption';

export const LIKER_IDS_SHOWN = 20;
/** More than so many are not few, and a card does not count them. */
const FEW = 5;

export type DealRow = Awaited<ReturnType<ReturnType<typeof selectDeals>['execute']>>[number];

/** Visible deals, with all that the wire says of one. Every list of deals narrows this query. */
function selectDeals(store: Store, viewerId: string | Expression<string> = '') {
  const likes = sql`likes where likes.deal_id = deals.id`;
  const shown = sql.lit(LIKER_IDS_SHOWN);
  // Most deals have fewer likers than are shown, and their likes are then read only once.
  const areAll = sql`cardinality(liked.ids) < ${shown}`;
  const isViewerAmong = sql`${viewerId} = any(liked.ids)
    or not ${areAll} and exists (select from ${likes} and user_id = ${viewerId} offset 0)`;
  const hasGroups = store.features.includes('groups');
  const left = sql.ref<number | null>('units.remaining');
  return store.db
    .selectFrom('deals')
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .leftJoin('businessRatings', 'businessRatings.businessId', 'deals.businessId')
    .crossJoinLateral(sql`(select ${stockLeft(store)} as remaining offset 0)`.as('units'))
    .crossJoinLateral(
      sql`(select array(select user_id from ${likes} order by user_id limit ${shown}) as ids offset 0)`.as(
        'liked',
      ),
    )
    .where(isVisible(store))
    .select([
      'deals.id',
      'deals.businessId',
      'deals.headline',
      'deals.description',
      'deals.conditions',
      'deals.valid',
      'deals.category',
      'deals.price',
      'deals.regularPrice',
      'deals.participants',
      'deals.pricePerParticipant',
      'deals.images',
      'deals.endsAt',
      'deals.latitude',
      'deals.longitude',
      'businesses.name as businessName',
      'businesses.city',
      'businesses.logo',
      sql<boolean>`not ${isUnended(store)}`.as('hasEnded'),
      isSoldOut(store, left).as('soldOut'),
      'businessRatings.reviewCount',
      'businessRatings.ratingSum',
      // Without vouchers and groups nothing takes from the stock, and no seat can be had.
      (hasGroups ? left : sql<null>`null::integer`).as('stockLeft'),
      (hasGroups ? mayHaveOpenSeats : sql<boolean>`false`).as('mayHaveOpenSeats'),
      sql<number>`case when ${areAll} then cardinality(liked.ids) else (select count(*) from ${likes}) end`.as(
        'likeCount',
      ),
      // The viewer comes first, so that the limit never cuts them off.
      sql<string[]>`case when ${isViewerAmong}
        then (array_prepend(${viewerId}, array_remove(liked.ids, ${viewerId})))[1:${shown}]
        else liked.ids end`.as('likerIds'),
    ]);
}

export const findDeal = (store: Store, id: string, viewerId?: string) =>
  selectDeals(store, viewerId).where('deals.id', '=', id).executeTakeFirst();

const findAmong = keptQuery((store, given: Slots<{ ids: string[]; viewerId: string }>) =>
  selectDeals(store, given.viewerId)
    .where(isAmong('deals.id', sql`${unseen(given.ids, 'text[]')}`))
    .modifyEnd(PREPARED),
);

/** In the order of `ids`. */
export async function findDeals(store: Store, ids: string[], viewerId = '') {
  const rows = ids.length ? await findAmong(store, { ids, viewerId }) : [];
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** The same, as the wire has them. */
export async function dealCards(
  store: Store,
  { actor, origin }: { actor: Actor; origin: string },
  ids: string[],
) {
  const viewerId = shopperIdOf(actor);
  const rows = await findDeals(store, ids, viewerId);
  const openGroupOf = await findOpenGroups(store, rows, () => (viewerId ? [viewerId] : []));
  return rows.map((row) => toDeal(origin, row, viewerId, openGroupOf(row.id, viewerId)));
}

/** Each viewer's `openGroup` of each deal, by one query, or none where no deal has a public group. */
export async function findOpenGroups(
  store: Store,
  rows: DealRow[],
  viewersOf: (dealId: string) => string[],
) {
  const sightings = rows
    .filter((row) => row.mayHaveOpenSeats)
    .flatMap((row) =>
      viewersOf(row.id).map((viewerId) => ({ dealId: row.id, viewerId, stockLeft: row.stockLeft })),
    );
  const toWire = ({ seatsLeft, meetAt, endsAt }: OpenSeats) => ({
    seatsLeft,
    meetAt: meetAt && store.features.includes('friends') ? meetAt.toISOString() : null,
    endsAt: endsAt.toISOString(),
  });
  const found = await findOpenSeats(store, sightings);
  const groups = new Map(found.map((row) => [`${row.dealId} ${row.viewerId}`, toWire(row)]));
  return (dealId: string, viewerId?: string) => groups.get(`${dealId} ${viewerId}`) ?? null;
}

/** The best that are on offer, of all or of one business. */
export const findBestDeals = (store: Store, limit: number, businessId?: string) =>
  selectDeals(store)
    .where(isOnOffer(store))
    .where(businessId ? sql<boolean>`deals.business_id = ${businessId}` : sql<boolean>`true`)
    .orderBy('deals.score', 'desc')
    .orderBy('deals.id', 'desc')
    .limit(limit)
    .execute();

export function toDeal(
  origin: string,
  row: DealRow,
  viewerId: string | undefined,
  openGroup: Deal['openGroup'] = null,
): Deal {
  const { ratingSum, reviewCount, stockLeft: left } = row;
  const own = row.images.filter((picture) => !isOutside(picture));
  const pictures = own.length ? own : [categoryCover(row)];
  return {
    _id: row.id,
    bsnId: row.businessId,
    title: row.businessName,
    logo: pictureUrl(origin, row.logo),
    images: pictures.map((picture) => dealImage(origin, picture)),
    dealLocation: row.city,
    dealLocationCoordinates: { latitude: row.latitude, longitude: row.longitude },
    adTitle: row.headline,
    dealDescription: row.description,
    conditions: row.conditions,
    valid: row.valid,
    category: row.category,
    price: row.price,
    regularPrice: row.regularPrice,
    isgroupBuy: row.participants > 1 ? 1 : 0,
    noOfParticipants: row.participants,
    pricePerParticipants: row.pricePerParticipant,
    endsAt: row.endsAt?.toISOString() ?? null,
    hasEnded: row.hasEnded,
    soldOut: row.soldOut,
    rating: ratingSum && reviewCount ? Math.round((ratingSum / reviewCount) * 100) / 100 : null,
    reviewCount: reviewCount ?? 0,
    fewLeft: left && left <= FEW && !row.soldOut && !row.hasEnded ? left : null,
    openGroup,
    isLikeCount: viewerId === undefined ? [] : row.likerIds,
    likeCount: row.likeCount,
    likedByMe: viewerId !== undefined && row.likerIds.includes(viewerId),
  };
}
